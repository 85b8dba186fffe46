import type { Shape } from "../engine/rules.ts";
import { formatPercent } from "../i18n/format.ts";
import type { Lang } from "../i18n/language.ts";
import { type Chance, oddsMessages } from "../i18n/odds.ts";
import type { Table } from "../tables/table.ts";
import type { Screen } from "./screen.ts";

/** Null if they cannot be worked out. A margin marks them as simulated. */
type Reckon<G extends Shape> = (table: Table<G>, lang: Lang) => { chances: Chance[]; margin?: number } | null;

const keys = { es: ["p", "o"], en: ["o", "p"] };

/** Gives a screen a key that turns live odds on and off. What works them out is loaded on the first press. */
export function withOdds<G extends Shape>(
  screen: Screen<G>,
  load: () => Promise<Reckon<G>>,
  hasOdds = (_: Table<G>) => true,
): Screen<G> {
  let reckon: Reckon<G> | undefined;
  // Every frame of an animation asks again about the same table.
  const said = new WeakMap<Table<G>, string>();
  const run = async () => {
    reckon = reckon ? undefined : await load();
    return null;
  };
  return {
    ...screen,
    offer(scene, lang) {
      const { table } = scene;
      const offer = screen.offer(scene, lang);
      if (table.winners || !hasOdds(table)) return offer;
      if (reckon && !said.has(table)) said.set(table, describe(reckon(table, lang), lang));
      return {
        ...offer,
        question: reckon ? `${offer.question} · ${said.get(table)}` : offer.question,
        controls: [
          ...offer.controls,
          { keys: keys[lang], label: oddsMessages[lang].odds, command: { type: "do", run } },
        ],
      };
    },
  };
}

function describe(odds: ReturnType<Reckon<Shape>>, lang: Lang): string {
  const text = oddsMessages[lang];
  if (!odds) return `${text.odds}: ${text.unknown}`;
  const chances = odds.chances.map(({ name, chance }) => `${name} ${formatPercent(lang, chance)}`).join(" · ");
  return `${text.odds}: ${chances}${odds.margin ? ` (±${formatPercent(lang, odds.margin)})` : ""}`;
}
