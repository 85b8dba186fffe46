import { refuse } from "../engine/result.ts";
import type { Lang } from "../i18n/language.ts";
import type { Refusable, RefusalCode } from "../tables/model/refusal.ts";

/** Gives a function that refuses with one of these messages, in the language of whoever comes to read it. */
export function refusalsFrom<Text>(messages: (lang: Lang) => Text) {
  return (code: RefusalCode, pick: (text: Text) => string): Refusable<never> =>
    refuse({ code, message: (lang) => pick(messages(lang)) });
}
