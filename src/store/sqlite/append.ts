import { type Append, spanOf } from "../store.ts";
import type { SqliteFile } from "./file.ts";

/** Call it in a transaction. Gives false, with nothing written, for the loser of a race and for a removed log. */
export function writeAppend(file: SqliteFile, append: Append): boolean {
  const { code, game, rows, opened, over, played, at, members, uses } = append;
  if (spanOf(append).follows === 0) {
    const create = "insert into tables values (?, ?, null, 0, 0, 0, 0, ?, ?) on conflict do nothing";
    file.run(create, [code, game, at, uses ?? null]);
  }
  for (const { version, match, body } of rows) {
    // Optimistic concurrency: the entry goes in only if the log is still at the version before it.
    const add = "insert into entries select null, last, version + 1, ?, ? from tables where code = ? and version = ?";
    if (file.run(add, [match, body, code, version - 1]) === 0) return false;
    file.run(
      `update tables set last = last_insert_rowid(), version = ?, opened = ?, over = ?, played = played or ?, active_at = ?
       where code = ?`,
      [version, opened, Number(over), Number(played), at, code],
    );
  }
  if (members) file.run("delete from members where code = ?", [code]);
  for (const { person, host } of members ?? []) {
    file.run("insert into members values (?, ?, ?)", [code, person, Number(host)]);
  }
  return true;
}
