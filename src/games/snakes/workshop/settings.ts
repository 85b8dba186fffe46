// The workshop's form for a board's name, size and rules.
import * as v from "valibot";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Lang } from "../../../i18n/language.ts";
import { printable } from "../../../i18n/printable.ts";
import { isLongName } from "../../../tables/model/names.ts";
import { type Errors, errorsOf, oneOf, parseFields } from "../../../ui/form-schema.ts";
import type { Fields } from "../../../ui/match/view.ts";
import type { Board } from "../board/board.ts";
import { parseRuleFields } from "../web/setup/rule-fields.tsx";
import { workshopMessages } from "./messages.ts";

export const playerCounts = [2, 3, 4];

export interface Settings extends Pick<Board, "squares" | "rules"> {
  name: string;
  /** How many the figures are worked out for. */
  players: number;
}

export function parseSettings(fields: Fields, lang: Lang): Result<Settings, Errors> {
  const schema = v.object({
    nombre: v.pipe(
      v.optional(v.string(), ""),
      v.transform((typed) => printable(typed).normalize()),
      v.check((name) => !isLongName(name), workshopMessages(lang).problems.long_name),
    ),
    jugadores: v.optional(oneOf(playerCounts), "2"),
  });
  const form = parseFields(schema, fields, lang);
  const ruled = parseRuleFields(fields, lang);
  if (!form.ok || !ruled.ok) return refuse(errorsOf(form, ruled));
  return ok({ name: form.value.nombre, players: form.value.jugadores, ...ruled.value });
}
