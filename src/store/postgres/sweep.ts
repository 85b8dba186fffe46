import type { DocumentKey } from "../documents.ts";
import type { Expiry } from "../store.ts";
import type { Removed } from "../subscribers.ts";
import type { Query } from "./database.ts";
import { removeDocument } from "./documents.ts";
import { removeLogs } from "./logs.ts";

const LOGS_PER_SWEEP = 200;

/** Null, and so not true, for a played log when `$1` is null. */
const LOG_HAS_EXPIRED = "(active_at < (case when played then $1::text else $2::text end)::timestamptz)";

/** Removes some expired logs or, when there is none, one expired document with its logs. Call it in a transaction. */
export async function removeExpired(query: Query, { played, unplayed }: Expiry): Promise<Removed> {
  const expired = await query<{ code: string }>(
    `select code from tables
     where ${LOG_HAS_EXPIRED} and not exists (select from documents where logs @> array[code collate "default"])
     limit ${LOGS_PER_SWEEP} for update skip locked`,
    [played, unplayed],
  );
  const codes = expired.map(({ code }) => code);
  if (codes.length > 0) return { logs: await removeLogs(query, codes), documents: [] };

  const [key] = await query<DocumentKey>(
    `select kind, id from documents
     where at < case expires when 'asPlayed' then $1::text when 'asUnplayed' then $2::text end
       and not exists (select from tables where code = any (logs) and ${LOG_HAS_EXPIRED} is not true)
     limit 1 for update skip locked`,
    [played, unplayed],
  );
  return key ? removeDocument(query, key) : { logs: [], documents: [] };
}
