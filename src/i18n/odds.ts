// Live odds, in the words that the games and both surfaces share.
import { formatPercent } from "./format.ts";
import { regionalTranslations } from "./language.ts";

export interface WinChance {
  name: string;
  chance: number;
  /** Absent for an outcome that is nobody's, such as a tie. */
  seat?: number;
}

export const oddsMessages = regionalTranslations(
  (lang) => ({
    odds: "Probabilidades",
    working: "Calculando…",
    unknown: "No se pueden calcular.",
    margin: (margin: number) => `Por simulación: ±${formatPercent(lang, margin)}.`,
    needsScript: "Para verlas hace falta JavaScript.",
  }),
  (lang) => ({
    odds: "Odds",
    working: "Working it out…",
    unknown: "They cannot be worked out.",
    margin: (margin) => `By simulation: ±${formatPercent(lang, margin)}.`,
    needsScript: "They need JavaScript.",
  }),
);
