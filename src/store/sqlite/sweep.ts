import type { DocumentKey } from "../documents.ts";
import type { Expiry } from "../store.ts";
import type { Removed } from "../subscribers.ts";
import { removeDocument } from "./documents.ts";
import type { SqliteFile } from "./file.ts";
import { removeLog } from "./logs.ts";

/** Few enough not to hold the event loop. */
const LOGS_PER_SWEEP = 25;

/** Null, and so not true, for a played log when there is no `:played`. */
const LOG_HAS_EXPIRED = "(active_at < iif(played, :played, :unplayed))";

/** Removes a few expired logs or, when there is none, one expired document with its logs. Call it in a transaction. */
export function removeExpired(file: SqliteFile, { played, unplayed }: Expiry): Removed {
  const times = { played: played ?? null, unplayed };
  const logs = file.column(
    `select code from tables
     where ${LOG_HAS_EXPIRED} and not exists (select 1 from document_logs where code = tables.code)
     limit ${LOGS_PER_SWEEP}`,
    times,
  );
  for (const code of logs) removeLog(file, code);
  if (logs.length > 0) return { logs, documents: [] };

  const [key] = file.all<DocumentKey>(
    `select kind, id from documents
     where at < case expires when 'asPlayed' then :played when 'asUnplayed' then :unplayed end
       and not exists (select 1 from document_logs join tables using (code)
                       where kind = documents.kind and id = documents.id and ${LOG_HAS_EXPIRED} is not true)
     limit 1`,
    times,
  );
  return key ? removeDocument(file, { ...key }) : { logs: [], documents: [] };
}
