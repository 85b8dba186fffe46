import type { Localized } from "../i18n/language.ts";
import type { Arrangement } from "../tables/table.ts";
import type { Screen } from "./screen.ts";
import type { Page, Terminal } from "./terminal.ts";

/** A flag of `ludoteca play GAME`, such as `--bots <n>`. */
export interface Flag {
  name: string;
  help: Localized;
  choices?: readonly (string | number)[];
  conflicts?: string;
}

export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** What a game is given to run in. */
export interface Room {
  terminal: Terminal;
  title: string;
  flags: Flags;
  /** Opens a table and plays until the player leaves it. Gives the reason if the options are refused. */
  play(options: object, seats?: Arrangement["seats"]): Promise<string | null>;
}

/** A game's side of the terminal. */
export interface TerminalGame {
  screen: Screen;
  /** Shown once, before the first match is set up. */
  introduction?(room: Room): Page;
  /** Sets matches up and plays them, until the player has had enough. */
  run(room: Room): Promise<void>;
}
