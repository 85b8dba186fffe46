import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findPostgres } from "./cluster.ts";

export default function setup(): void {
  const debianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (!findPostgres() && !process.env.LUDOTECA_POSTGRES && debianRoot) {
    const command = "apt-get update -qq && apt-get install -y -qq postgresql";
    console.log(`PostgreSQL was not found. Installing it: ${command}`);
    execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (findPostgres()) return;
  const advice = "Install it, or set LUDOTECA_POSTGRES to the folder that holds initdb.";
  if (process.env.CI) throw new Error(`PostgreSQL was not found, and CI may not skip its tests. ${advice}`);
  console.warn(`PostgreSQL was not found: test/postgres, and its half of test/faults, are SKIPPED. ${advice}`);
}
