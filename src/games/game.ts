import type { Rules } from "../engine/rules.ts";
import type { Localized } from "../i18n/language.ts";
import type { Narrator } from "../tables/table.ts";
import type { Flag, TerminalGame } from "../terminal/game.ts";
import type { Pages } from "../web/site.ts";

/** A game's folder, as the rest of the product sees it. Each part is loaded only when it is asked for. */
export interface Game {
  /** Its name in the API, in records and on the command line; also the name of its folder. */
  id: string;
  /** Its Spanish name on the command line, and the path of its page. */
  alias: string;
  title: Localized;
  flags: readonly Flag[];
  rules(): Promise<{ rules: Rules }>;
  narrator(): Promise<{ narrator: Narrator }>;
  pages(): Promise<{ pages: Pages }>;
  terminal(): Promise<{ terminal: TerminalGame }>;
}
