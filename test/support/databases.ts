import { afterAll } from "vitest";
import { findPostgres, startCluster } from "./cluster.ts";
import { scratch } from "./scratch.ts";

let started: ReturnType<typeof startCluster> | undefined;

afterAll(async () => (await started)?.destroy());

/** Each test file has a PostgreSQL of its own, which it may stop. */
export function cluster() {
  started ??= startCluster();
  return started;
}

/** `create` gives what `--db` takes, for an empty database. */
export const sqlite = { name: "SQLite", missing: false, create: async () => scratch("ludoteca.db") };
export const postgres = {
  name: "PostgreSQL",
  missing: !findPostgres(),
  create: async () => (await cluster()).newDatabase(),
};
