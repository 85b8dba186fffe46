import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { type WebSocket, WebSocketServer } from "ws";
import { listensEverywhere } from "../http/addresses.ts";
import type { Env } from "../http/context.ts";
import { MAX_BODY_KB } from "../http/guards.ts";
import { upgrades, WebSocketUpgradesOnly } from "./socket/upgrade.ts";

const HEARTBEAT_MS = 30_000;
/** How long requests that are under way may take to finish when the server closes. */
const GRACE_MS = 1000;

export interface Listening {
  url: string;
  port: number;
  close(): Promise<void>;
}

export async function listen(app: Hono<Env>, host: string, port: number): Promise<Listening> {
  // A message a little too large is answered with the limit. A far larger one closes its socket unread.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 16 * MAX_BODY_KB * 1024 });
  sockets.on("connection", dropWhenSilent);
  const server = createServer({ IncomingMessage: WebSocketUpgradesOnly }, getRequestListener(app.fetch));
  server.on("upgrade", upgrades(app, sockets));
  await once(server.listen(port, host), "listening");

  const address = server.address();
  const bound = typeof address === "object" && address ? address.port : port;
  const name = listensEverywhere(host) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${name}:${bound}`,
    port: bound,
    async close() {
      sockets.close();
      for (const socket of sockets.clients) socket.close(1001);
      const forceClose = setTimeout(() => {
        for (const socket of sockets.clients) socket.terminate();
        server.closeAllConnections();
      }, GRACE_MS);
      await once(server.close(), "close");
      clearTimeout(forceClose);
    },
  };
}

/** Each socket has its own timer: pinging ten thousand at once would hold up every move. */
function dropWhenSilent(socket: WebSocket): void {
  let silent = false;
  const heartbeat = setInterval(() => {
    if (silent) socket.terminate();
    else socket.ping();
    silent = true;
  }, HEARTBEAT_MS);
  socket.on("pong", () => {
    silent = false;
  });
  socket.on("close", () => clearInterval(heartbeat));
}
