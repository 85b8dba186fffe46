import type { Lang } from "../../../i18n/language.ts";
import type { Fields } from "../../../web/view.ts";
import type { Analysis } from "../board/analysis.ts";
import type { Draft } from "./draft.ts";

export interface WorkshopProps {
  draft: Draft;
  lang: Lang;
  /** Where others can reach the server. */
  origin: string;
  analysis?: Analysis;
  /** The form that was just refused: what was typed, and what to change. */
  refused?: { fields: Fields; message: string };
  /** What only a script can offer. `cursor` is the one square that Tab stops on. */
  live?: { cursor: number; busy: boolean; undo?: () => void };
}
