// A throwaway PostgreSQL on loopback, for the tests and the benchmarks.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { Client } from "pg";

export const PASSWORD = "s3cret-word";

/** The folder that holds `initdb` and `pg_ctl`. Debian keeps it off the PATH. */
export function findPostgres(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const { LUDOTECA_POSTGRES, PATH = "" } = process.env;
  const versions = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, "bin")) : [];
  const folders = LUDOTECA_POSTGRES ? [LUDOTECA_POSTGRES] : [...PATH.split(delimiter), ...versions];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  return typeof address === "object" && address ? address.port : 0;
}

/** Runs one statement on a connection of its own. */
export async function query(url: string, sql: string): Promise<unknown[]> {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "ludoteca-postgres-"));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(findPostgres() ?? "", program), ["-D", "data", ...args], { cwd: folder, ...user });

  const port = await freePort();
  const urlOf = (database: string) => `postgres://ludoteca:${PASSWORD}@127.0.0.1:${port}/${database}`;
  const start = () => run("pg_ctl", "start", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`);
  /** The mode `immediate` is a crash: the next start recovers from the write-ahead log. */
  const stop = (mode: "fast" | "immediate") => run("pg_ctl", "stop", "-m", mode);

  writeFileSync(join(folder, "password"), PASSWORD);
  await run("initdb", "-U", "ludoteca", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale", "-N");
  await start();

  let databases = 0;
  return {
    start,
    stop,
    /** Gives the URL of an empty database. */
    async newDatabase(): Promise<string> {
      const name = `test${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async destroy(): Promise<void> {
      await stop("immediate").catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
