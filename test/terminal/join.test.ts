import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { serve } from "../support/cli.ts";
import { CTRL_C, ENTER, expectRestored, terminal } from "../support/pty.ts";
import { scratch } from "../support/scratch.ts";
import { createTable } from "../support/site.ts";

describe.each([
  { mode: "on the full screen", flags: [], confirm: "" },
  { mode: "in plain mode", flags: ["--plain"], confirm: ENTER },
])("with the server down, $mode", ({ flags, confirm }) => {
  async function rollThriceOffline() {
    const db = ["--db", scratch("ludoteca.db")];
    const server = await serve(...db);
    const { host, code, path } = await createTable(server.url, "dice");
    await host.call("PATCH", path, { seats: { 1: "open" } });
    const game = terminal(["join", `${server.url}/mesa/${code}`, "--name", "Eva", ...flags]);
    await game.shows(/b[\]:] .*Eva/);
    await server.kill();
    await game.shows("Reconectando");
    game.type(`b${confirm}`.repeat(3));
    await game.shows("Enviando tu jugada");
    const rollsLeft = async () => (await host.call("GET", path)).body.state.rollsLeft;
    return { game, rollsLeft, port: server.port, restart: () => serve(...db, "--port", server.port) };
  }

  test("three presses make one roll when it returns", async () => {
    const { game, rollsLeft, restart } = await rollThriceOffline();
    await restart();
    await game.shows("Eva saca");
    game.type(`q${confirm}`);
    expect(await game.exited).toBe(0);
    expect(await rollsLeft()).toEqual([10, 9]);
  });

  test("q quits, even while a call to it hangs", async () => {
    const { game, port } = await rollThriceOffline();
    let hanging = false;
    // A refused socket makes the terminal ask whether the table is still there, and that is never answered.
    const silent = createServer(() => (hanging = true)).on("upgrade", (_, socket) => socket.destroy());
    silent.listen(Number(port), "127.0.0.1");
    onTestFinished(() => void silent.close());
    await expect.poll(() => hanging).toBe(true);
    game.type(`q${confirm}`);
    expect(await game.exited).toBe(0);
  });
});

test("while the request for a seat is unanswered it says so, and Ctrl+C quits", async () => {
  let hanging = false;
  const silent = createServer((request, response) => {
    if (request.method === "POST") hanging = true;
    else response.end(JSON.stringify({ game: "dice", seats: [{ kind: "open" }] }));
  });
  await once(silent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void silent.close());
  const { port } = silent.address() as AddressInfo;
  const game = terminal(["join", `http://127.0.0.1:${port}/mesa/BCDFGH`, "--name", "Eva"]);
  await expect.poll(() => hanging).toBe(true);
  await game.shows("Pidiendo un asiento…");
  game.type(CTRL_C);
  // Waiting for the request to time out would end in a failure.
  await expectRestored(game);
});
