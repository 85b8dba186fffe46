import { execFileSync, spawn, spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { loadDriver } from "../../src/store/sqlite/driver.ts";
import { CLI, environment, ready, serve } from "../support/cli.ts";
import { PASSWORD, query } from "../support/cluster.ts";
import { cluster, postgres, sqlite } from "../support/databases.ts";
import { createTable, program, roll } from "../support/site.ts";
import { gather } from "./crowd.ts";

/** A move gets 503 and is told to nobody while a fault lasts. Once it is mended, the same move counts once. */
async function expectToOutlive(url: string, fault: () => unknown, mend: () => unknown): Promise<void> {
  const { host, code, path, table } = await createTable(url, "dice");
  const { heard, hears, send } = await host.live(code);
  const move = () => host.call("POST", `${path}/moves`, roll(table, 0));

  await fault();
  expect(await move()).toMatchObject({ status: 503, body: { error: { code: "unavailable" } } });
  send(roll(table, 0));
  await hears({ type: "error", error: { code: "unavailable" } });

  await mend();
  expect(await move()).toMatchObject({ status: 200, body: { version: 2 } });
  expect(await move()).toMatchObject({ status: 409 });
  await hears({ type: "step" });
  expect(heard.map(({ type }) => type)).toEqual(["table", "error", "step"]);
}

describe("SQLite", () => {
  // A limit on the size of files fails writes as a full disk does, and needs no root.
  test("outlives a disk that takes no more", {
    skip: spawnSync("prlimit").status !== 0 && !process.env.CI,
  }, async () => {
    const child = spawn(process.execPath, [CLI, "serve", "--port", "0"], { env: environment() });
    const server = await ready(child);
    const limit = (bytes: string) => () => execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    await expectToOutlive(server.url, limit("0"), limit("unlimited"));
    expect(server.log()).toContain('"event":"store"');
  });

  test("outlives a lock that another program holds too long", async () => {
    const db = await sqlite.create();
    const { url } = await serve("--db", db);
    const other = (await loadDriver())(db);
    await expectToOutlive(
      url,
      () => other.exec("begin immediate"),
      () => other.exec("rollback"),
    );
  });
});

describe.skipIf(postgres.missing)("PostgreSQL", () => {
  async function busyServers() {
    const db = await postgres.create();
    const servers = await Promise.all([1, 2].map(() => serve("--db", db, "--no-rate-limit")));
    const crowd = await gather(
      servers.map(({ url }) => url),
      10,
    );
    await crowd.playsOn();
    return { db, crowd };
  }

  test("outlives a database that is away, and says so at /healthz", async () => {
    const { start, stop } = await cluster();
    const { url, log } = await serve("--db", await postgres.create());
    const expectHealth = async (status: number) => expect((await fetch(`${url}/healthz`)).status).toBe(status);
    await expectToOutlive(
      url,
      () => stop("fast").then(() => expectHealth(503)),
      () => start().then(() => expectHealth(200)),
    );
    expect(log()).toContain('"event":"store"');
    expect(log()).not.toContain(PASSWORD);
  });

  test.for(["fast", "immediate"] as const)("play on two servers goes on after a stop in %s mode", async (mode) => {
    const { start, stop } = await cluster();
    const { db, crowd } = await busyServers();
    await stop(mode);
    await start();
    await crowd.playsOn();
    await crowd.audit(db);
    expect(new Set(crowd.players.map((player) => player.connections))).toEqual(new Set([1]));
  });

  test("a watcher hears of a move made while its server's listener was cut", async () => {
    const db = await postgres.create();
    const [one, other] = await Promise.all([serve("--db", db), serve("--db", db)]);
    const { host, code, path, table } = await createTable(one.url, "dice");
    const watcher = await program(other.url, host.token).live(code);
    const listeners = "pg_stat_activity where application_name = 'ludoteca listener' and datname = current_database()";
    await expect.poll(() => query(db, `select from ${listeners}`)).toHaveLength(2);

    await query(db, `select pg_terminate_backend(pid, 5000) from ${listeners}`);
    await host.call("POST", `${path}/moves`, roll(table, 0));
    await watcher.hears({ type: "step", step: { version: 2 } });
    await expect.poll(() => query(db, `select from ${listeners}`)).toHaveLength(2);
  });

  test("play on two servers goes on after every connection is cut, again and again", async () => {
    const { db, crowd } = await busyServers();
    for (let cuts = 0; cuts < 3; cuts++) {
      await query(db, "select pg_terminate_backend(pid) from pg_stat_activity where application_name like 'ludoteca%'");
      await crowd.playsOn();
    }
    await crowd.audit(db);
  });
});
