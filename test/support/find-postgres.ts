import { findPostgres } from "./cluster.ts";
import { provide } from "./programs.ts";

export default function setup(): void {
  provide({
    name: "PostgreSQL",
    find: findPostgres,
    variable: "LUDOTECA_POSTGRES",
    holds: "the folder that holds initdb",
    debianPackages: "postgresql",
    tests: "test/postgres, and its half of test/faults",
  });
}
