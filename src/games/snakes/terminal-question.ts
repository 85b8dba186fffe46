import type { Lang } from "../../i18n/language.ts";
import { mayMove, nameOf, type Scene } from "../../tables/table.ts";
import type { Intent, Offer } from "../../terminal/screen.ts";
import { LETTERS, messages } from "./messages.ts";
import { narrator } from "./narrator.ts";
import type { Prompt, Reply } from "./quiz.ts";
import type { Snakes } from "./rules.ts";
import { whyAsked } from "./voice.ts";

/** A question's options are lettered controls. With none, the answer is typed. */
export function offerQuestion(scene: Scene<Snakes>, { text, options }: Prompt, lang: Lang): Offer<Snakes> {
  const { table } = scene;
  const seat = table.state.turn;
  const question = `${messages(lang).turn(nameOf(table, seat))}. ${whyAsked(table, lang)} ${text}`;
  const mine = mayMove(scene, seat);
  const reply = (reply: Reply): Intent<Snakes> =>
    mine ? { type: "move", seat, move: { type: "answer", ...reply } } : { type: "say", text: messages(lang).wait };
  if (options) {
    // An option's number picks it too, unless some option is itself a digit.
    const numbersWork = !options.some((label) => /^\d$/.test(label));
    const controls = options.map((label, option) => ({
      keys: [LETTERS.charAt(option), ...(numbersWork ? [`${option + 1}`] : [])],
      label,
      intent: reply({ option }),
    }));
    return { question, controls, mustBeRead: true };
  }
  const fallback = (typed: string): Intent<Snakes> =>
    typed.trim() ? reply({ text: typed }) : { type: "say", text: narrator.explain({ code: "bad_answer" }, lang) };
  return { question, controls: [], fallback, typing: mine, mustBeRead: true };
}
