import type { Lang } from "../../../i18n/language.ts";
import type { Prompt, Reply } from "../../../questions/deck.ts";
import { mayMove, nameOf, type Scene } from "../../../tables/model/table.ts";
import type { Intent, Offer } from "../../../terminal/match-screen.ts";
import type { Snakes } from "../rules/rules.ts";
import { LETTERS, messages } from "../text/messages.ts";
import { whyAsked } from "../text/narration.ts";
import { narrator } from "../text/narrator.ts";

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
