import { setTimeout } from "node:timers/promises";
import { Client, type ClientConfig } from "pg";
import type { ChangeListeners } from "../change-listeners.ts";

/** Each notification is a log's head: its version, a space and its code. */
export const CHANNEL = "ludoteca";

const HEARTBEAT_MS = 5000;
const RECONNECT_MS = 500;

/** Passes on PostgreSQL's notifications, over one connection after another, until the signal aborts. */
export async function listenForChanges(
  config: ClientConfig,
  listeners: ChangeListeners,
  closing: AbortSignal,
): Promise<void> {
  while (!closing.aborted) {
    await listenUntilDisconnected(new Client(config), listeners, closing).catch(() => {});
    await setTimeout(RECONNECT_MS, undefined, { signal: closing }).catch(() => {});
  }
}

async function listenUntilDisconnected(
  client: Client,
  listeners: ChangeListeners,
  closing: AbortSignal,
): Promise<void> {
  const cut = new AbortController();
  const stop = () => cut.abort();
  closing.addEventListener("abort", stop);
  client.on("error", stop).on("notification", ({ payload = "" }) => {
    const space = payload.indexOf(" ");
    listeners.notify({ version: Number(payload.slice(0, space)), code: payload.slice(space + 1) });
  });
  try {
    await client.connect();
    while (true) {
      // Repeated as a heartbeat: only a query detects a connection that died in silence.
      await client.query(`listen ${CHANNEL}`);
      // Notifications are lost between connections, and a read that one prompted may have failed.
      await listeners.notify();
      await setTimeout(HEARTBEAT_MS, undefined, { signal: cut.signal });
    }
  } finally {
    closing.removeEventListener("abort", stop);
    await client.end();
  }
}
