import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { serve } from "../support/cli.ts";
import { postgres, sqlite } from "../support/databases.ts";
import { gather } from "./crowd.ts";

const KILLS = Number(process.env.LUDOTECA_KILLS ?? 3);

describe.for([sqlite, postgres])("on $name", ({ name, create, missing }) => {
  const options = { skip: missing, timeout: 30_000 * (KILLS + 1) };

  test(`${KILLS} kills under load lose no move that anyone saw, and double none`, options, async () => {
    const db = await create();
    let server = await serve("--db", db, "--no-rate-limit");

    const crowd = await gather([server.url], 20);
    for (let kills = 0; kills < KILLS; kills++) {
      await crowd.playsOn();
      await setTimeout(randomInt(200));
      expect(await server.kill("SIGKILL")).toEqual([null, "SIGKILL"]);
      server = await serve("--db", db, "--no-rate-limit", "--port", server.port);
    }
    await crowd.playsOn();
    console.log(`${name}: ${await crowd.audit(db)} moves through ${KILLS} kills`);
  });

  test("a shutdown under load exits 0 and loses nothing", options, async () => {
    const db = await create();
    const server = await serve("--db", db, "--no-rate-limit");
    const crowd = await gather([server.url], 20);
    await crowd.playsOn();
    expect(await server.kill("SIGTERM")).toEqual([0, null]);
    expect(server.log()).toContain('"event":"stopping"');
    expect(server.log()).not.toContain('"level":"error"');
    await crowd.audit(db);
  });
});
