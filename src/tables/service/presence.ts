// Tells a player who has gone from one who is slow, by leases: each sign of life counts for a while.
// They are kept in the store, since a table's players may be connected to different servers.
import { moversOf } from "../../engine/match.ts";
import type { Seat } from "../../engine/rules.ts";
import type { Documents } from "../../store/documents.ts";
import type { Snapshot } from "../log/fold.ts";
import { isLongAgo, startOfWait } from "../log/wait.ts";
import type { Person } from "../model/identity.ts";
import { PATIENCE_SECONDS } from "../model/table.ts";
import type { TableCache } from "./table-cache.ts";
import type { Watchers } from "./watchers.ts";

const KIND = "presence";
/** A socket pings every 10 seconds, so several pings may be lost before this runs out. */
const SOCKET_LEASE_MS = PATIENCE_SECONDS * 1000;
/** A page with no script gives no sign between one load and the next, however long its player thinks. */
const PAGE_LEASE_MS = 10 * 60_000;
/** Nobody is asked after until a wait is long, so brisk play writes no lease. This leaves time for two more pings. */
const QUIET_SECONDS = PATIENCE_SECONDS / 3;

interface Visitor {
  code: string;
  person: Person | null;
}

export class Presence {
  readonly #documents: Documents;
  readonly #cache: TableCache;
  readonly #watchers: Watchers;

  constructor(documents: Documents, cache: TableCache, watchers: Watchers) {
    this.#documents = documents;
    this.#cache = cache;
    this.#watchers = watchers;
  }

  /** A socket has opened or pinged. */
  async heartbeat({ code, person }: Visitor): Promise<void> {
    const present = this.#cache.peek(code);
    if (!person || !present?.seating.managed || !isLongAgo(startOfWait(present).at, QUIET_SECONDS)) return;
    if (awaited(present).some((mover) => mover.person === person)) await this.#renew(code, person, SOCKET_LEASE_MS);
  }

  /** A page that has no socket has been loaded. */
  async pageSeen({ code, person }: Visitor): Promise<void> {
    if (person && this.#cache.peek(code)?.seating.managed) await this.#renew(code, person, PAGE_LEASE_MS);
  }

  /** The seats that have kept a table waiting for long, with no socket on this server and no lease from any. */
  async goneSeats(present: Snapshot): Promise<Seat[]> {
    if (!isLongAgo(startOfWait(present).at)) return [];
    const gone: Seat[] = [];
    for (const { seat, person } of awaited(present)) {
      const isHere =
        this.#watchers.includes(present.code, person) || (await this.#lease(present.code, person)).left > 0;
      // Rules with no way of going on without a slow player leave only the bot.
      if (!isHere || !present.rules.lateMoves) gone.push(seat);
    }
    return gone;
  }

  /** Writes only once half of the lease is spent. If another server writes first, its lease does as well. */
  async #renew(code: string, person: Person, length: number): Promise<void> {
    const { id, version, left } = await this.#lease(code, person);
    if (left > length / 2) return;
    await this.#documents.save({
      kind: KIND,
      id,
      owner: person,
      version: version + 1,
      at: new Date().toISOString(),
      summary: "",
      body: JSON.stringify({ until: Date.now() + length }),
      expires: "asUnplayed",
      blobs: [],
      logs: [],
    });
  }

  async #lease(code: string, person: Person): Promise<{ id: string; version: number; left: number }> {
    const id = `${code}-${person}`;
    const stored = await this.#documents.read(KIND, id);
    return { id, version: stored?.version ?? 0, left: stored ? JSON.parse(stored.body).until - Date.now() : 0 };
  }
}

/** The guests whose move the table is waiting for. */
function awaited({ rules, match, seating }: Snapshot): { seat: Seat; person: Person }[] {
  return moversOf(rules, match).flatMap((seat) => {
    const guest = seating.chairs[seat]?.guest;
    return guest ? [{ seat, person: guest.person }] : [];
  });
}
