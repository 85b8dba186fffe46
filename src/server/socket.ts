// The WebSocket of a table: updates go out, and moves come in through the same door as any other.
import { Hono } from "hono";
import * as v from "valibot";
import type { WebSocket } from "ws";
import type { Lang } from "../i18n/language.ts";
import type { Refusal } from "../tables/refusal.ts";
import { SHUT_OUT } from "../tables/remote.ts";
import type { Tables, Visit } from "../tables/tables.ts";
import { MAX_BODY_KB, tooLarge } from "../web/guards.ts";
import { answerRefusal, refusalFor, webRefusal } from "../web/refusals.tsx";
import { visitOf } from "../web/session.ts";
import type { Env } from "../web/site.ts";
import { parseJson, schemas } from "./json.ts";

/** A client with this much still to read is dropped. It gets the present state when it comes back. */
const MAX_UNREAD_BYTES = 512 * 1024;
const MAX_WAITING_MOVES = 64;
const TRY_AGAIN_LATER = 1013;

const messageSchema = v.variant("type", [
  v.object({ type: v.literal("ping") }),
  v.object({ type: v.optional(v.literal("move")), ...schemas.move.entries }),
]);

export const socket = new Hono<Env>().get("/:code/live", async (c, next) => {
  const { lang, site } = c.var;
  const visit = visitOf(c);
  const seen = await site.tables.table(visit);
  if (!seen.ok) return answerRefusal(c, seen.why);
  if (!c.env?.upgrade) return next();
  c.env.upgrade((client) => attend(client, site.tables, visit, lang));
  return c.body(null);
});

let lastSent = { message: {}, bytes: Buffer.from("{}") };

/** A step goes to each of a table's sockets in a row, and is encoded for the first. */
function encode(message: object): Buffer {
  if (message !== lastSent.message) lastSent = { message, bytes: Buffer.from(JSON.stringify(message)) };
  return lastSent.bytes;
}

function attend(client: WebSocket, tables: Tables, visit: Visit, lang: Lang): void {
  const send = (message: object) => {
    if (client.bufferedAmount > MAX_UNREAD_BYTES) client.terminate();
    else client.send(encode(message), { binary: false });
  };
  const refuse = ({ code, message }: Refusal, ticket?: string | null) =>
    send({ type: "error", error: { code, message: message[lang] }, ticket });
  const failed = (error: unknown) => ({ ok: false, why: refusalFor(error) }) as const;

  const watching = tables.watch(visit, { update: send, shutOut: () => client.close(SHUT_OUT) }).catch(failed);
  watching.then((watched) => {
    if (watched.ok) return;
    refuse(watched.why);
    client.close(watched.why.code === "not_found" ? SHUT_OUT : TRY_AGAIN_LATER);
  });
  client.on("close", () => watching.then((watched) => watched.ok && watched.value()));

  let waiting = 0;
  client.on("message", async (data: Buffer) => {
    if (data.length > MAX_BODY_KB * 1024) return refuse(tooLarge());
    const message = parseJson(messageSchema, data.toString());
    if (!message.ok) return refuse(message.why);
    if (message.value.type === "ping") return send({ type: "pong" });
    const { ticket } = message.value;
    if (waiting >= MAX_WAITING_MOVES) {
      return refuse(
        webRefusal("slow_down", (text) => text.tooManyMoves(MAX_WAITING_MOVES)),
        ticket,
      );
    }
    waiting++;
    const moved = await tables.move(visit, message.value).catch(failed);
    waiting--;
    if (!moved.ok) refuse(moved.why, ticket);
  });
}
