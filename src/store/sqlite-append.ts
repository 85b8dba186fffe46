// Writing a batch of appends. Most are one move in the middle of a match, for which a call to the driver, and each
// value bound, costs more than SQLite's own work. Those go many to a statement, through a view that takes few values.
import type { SqliteFile, Value } from "./sqlite-file.ts";
import type { Append } from "./store.ts";

const MOVES_A_STATEMENT = 25;
const STALE = "a move does not follow its log";

/** Temporary, and so no part of the file's format. */
export const MOVES_VIEW = `
  create temp view moves (code, version, match, body, at) as values (null, null, null, null, null);

  create temp trigger add_move instead of insert on moves begin
    insert into entries values (
      null,
      coalesce((select last from tables where code = new.code and version = new.version - 1), raise(abort, '${STALE}')),
      new.version, new.match, new.body
    );
    update tables set last = last_insert_rowid(), version = new.version, over = 0, played = 1, active_at = new.at
    where code = new.code;
  end`;

/** Gives whether each one was written. Call it in a transaction. */
export function writeAll(file: SqliteFile, appends: readonly Append[]): boolean[] {
  const written = new Set<Append>();
  const moves = appends.filter(isPlainMove);
  while (moves.length > 0) {
    const some = moves.splice(0, MOVES_A_STATEMENT);
    if (writeMoves(file, some)) for (const move of some) written.add(move);
  }
  return appends.map((append) => written.has(append) || writeOne(file, append));
}

function isPlainMove({ rows, opened, over, played, members }: Append): boolean {
  return rows.length === 1 && rows[0]?.version !== opened && played && !over && !members;
}

/** Writes all of them or, if any has lost a race, none. */
function writeMoves(file: SqliteFile, moves: readonly Append[]): boolean {
  const values: Value[] = [];
  for (const { code, rows, at } of moves) {
    for (const { version, match, body } of rows) values.push(code, version, match, body, at);
  }
  const places = moves.map(() => "(?, ?, ?, ?, ?)").join(", ");
  try {
    file.run(`insert into moves values ${places}`, values);
    return true;
  } catch (error) {
    if (String(error).includes(STALE)) return false;
    throw error;
  }
}

/** Fails, at its first row, for the loser of a race and for a log that has been removed. */
function writeOne(file: SqliteFile, append: Append): boolean {
  const { code, game, rows, opened, over, played, at, members, uses } = append;
  if (rows[0]?.version === 1) {
    const create = "insert into tables values (?, ?, null, 0, 0, 0, 0, ?, ?) on conflict do nothing";
    file.run(create, [code, game, at, uses ?? null]);
  }
  for (const { version, match, body } of rows) {
    const add = "insert into entries select null, last, ?1, ?2, ?3 from tables where code = ?4 and version = ?1 - 1";
    if (file.run(add, [version, match, body, code]) === 0) return false;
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
