import type { Lang } from "../../../i18n/language.ts";
import type { Errors } from "../../../ui/form-schema.ts";
import type { Fields } from "../../../ui/match/view.ts";
import type { Analysis } from "../analysis/analysis.ts";
import type { Draft } from "./draft.ts";

export interface WorkshopProps {
  draft: Draft;
  lang: Lang;
  /** Where the link to share leads. */
  origin: string;
  /** Whether that is a loopback address, because nobody else can reach the server. */
  localOnly: boolean;
  /** Whether the reason is that the server's machine is on no network. */
  noNetwork?: boolean;
  canInvite: boolean;
  canMakePdf: boolean;
  analysis?: Analysis;
  /** The form that was just refused: what was typed, and what to change. */
  refused?: { fields: Fields; errors: Errors };
  /** What only a script can offer. `cursor` is the one square that Tab stops on, and `searching` is for a length. */
  live?: { cursor: number; busy: boolean; searching: boolean; undo?: () => void };
}
