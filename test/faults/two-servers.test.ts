import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { SHUT_OUT } from "../../src/tables/connection/remote.ts";
import { serve } from "../support/cli.ts";
import { postgres, sqlite } from "../support/databases.ts";
import { storeAt } from "../support/logs.ts";
import { createTable, program, roll } from "../support/site.ts";
import { gather } from "./crowd.ts";

describe.for([sqlite, postgres])("two servers on $name", ({ create, missing: skip }) => {
  async function twoServers() {
    const db = await create();
    const [one, other] = await Promise.all([1, 2].map(() => serve("--db", db, "--no-rate-limit")));
    return { db, one, other };
  }

  test("players on different servers see every move in order, and play on when one is killed", { skip }, async () => {
    const { db, one, other } = await twoServers();
    const crowd = await gather([one.url, other.url], 10);
    await crowd.playsOn();
    await crowd.playsOn();
    expect(new Set(crowd.players.map((player) => player.connections))).toEqual(new Set([1]));
    await one.kill();
    await crowd.playsOn();
    await crowd.audit(db);
  });

  test("a read on one shows a move just made on the other, and a ticket sent to both counts once", {
    skip,
  }, async () => {
    const { one, other } = await twoServers();
    const { host, path, table: opening } = await createTable(one.url, "dice");
    const hosts = [host, program(other.url, host.token)];
    let table = opening;
    for (let turn = 0; turn < 5; turn++) {
      const moved = await hosts[turn % 2].call("POST", `${path}/moves`, roll(table, 0));
      table = (await hosts[1 - (turn % 2)].call("GET", path)).body;
      expect(moved.body).toMatchObject(table);
    }
    const twice = await Promise.all(hosts.map((each) => each.call("POST", `${path}/moves`, roll(table, 1))));
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("a removed table is gone from both, watched or only cached", { skip }, async () => {
    const { db, one, other } = await twoServers();
    const { host, code, path, table } = await createTable(one.url, "dice");
    const elsewhere = program(other.url, host.token);
    const closed = once((await elsewhere.live(code)).socket, "close");
    const store = await storeAt(db);
    await store.logs.remove([code]);

    expect((await host.call("POST", `${path}/moves`, roll(table, 0))).status).toBe(404);
    expect((await closed)[0]).toBe(SHUT_OUT);
    for (const each of [host, elsewhere]) expect((await each.call("GET", path)).status).toBe(404);
    expect(await store.logs.read(code, 0)).toEqual([]);
  });
});
