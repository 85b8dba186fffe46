import { join } from "node:path";
import envPaths from "env-paths";
import { openSqlite } from "../store/sqlite.ts";
import type { Store } from "../store/store.ts";

/** Opens the store that `--db` names or, by default, a file in the user's data folder. */
export function openStore(db?: string): Promise<Store> {
  return openSqlite(db || join(envPaths("ludoteca", { suffix: "" }).data, "ludoteca.db"));
}
