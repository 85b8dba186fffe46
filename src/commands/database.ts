import { join } from "node:path";
import envPaths from "env-paths";
import { type Store, StoreError } from "../store/store.ts";

/** Opens the store that `--db` names or, by default, a file in the user's data folder. */
export async function openStore(named = ""): Promise<Store> {
  const db = named.trim();
  if (/^postgres(ql)?:\/\//i.test(db)) return (await import("../store/postgres.ts")).openPostgres(db);
  // Taken for a path, a mistyped URL would become a folder with a password in its name.
  if (/^[a-z][\w+]+:|\b(host|dbname|password)=/i.test(db))
    throw new StoreError("unavailable", "a URL must start with postgres://");
  const { openSqlite } = await import("../store/sqlite.ts");
  return openSqlite(db || join(envPaths("ludoteca", { suffix: "" }).data, "ludoteca.db"));
}
