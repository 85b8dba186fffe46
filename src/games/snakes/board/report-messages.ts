import { formatDecimal, formatNumber, formatPercent } from "../../../i18n/format.ts";
import { translations } from "../../../i18n/language.ts";

export const reportMessages = translations(
  {
    winnable: "Se puede ganar desde cualquier casilla a la que llegue una ficha.",
    length: (minutes: number, turns: number) =>
      `Una partida dura ${formatDecimal("es", minutes)} min de media (${formatDecimal("es", turns)} turnos entre todos).`,
    tooLong: "Las partidas son tan largas que no se ha calculado su duración.",
    solo: (mean: number, min: number) =>
      `Turnos de una ficha sola: ${formatDecimal("es", mean)} de media, y ${formatNumber("es", min)} como mínimo.`,
    spread: (median: number, p95: number) =>
      `La mitad de las veces llega en ${formatNumber("es", median)} o menos; 19 de cada 20, en ${formatNumber("es", p95)} o menos.`,
    simulated: (turns: number, chance: number) =>
      `Partidas simuladas: el margen es de ±${formatDecimal("es", turns)} turnos y ±${formatPercent("es", chance)}.`,
    chances: "Probabilidad de ganar",
    lengths: "Cuántos turnos duran las partidas",
  },
  {
    winnable: "It can be won from every square that a token can reach.",
    length: (minutes, turns) =>
      `A match lasts ${formatDecimal("en", minutes)} min on average (${formatDecimal("en", turns)} turns in all).`,
    tooLong: "Matches are so long that their length was not worked out.",
    solo: (mean, min) =>
      `A lone token's turns: ${formatDecimal("en", mean)} on average, and ${formatNumber("en", min)} at the least.`,
    spread: (median, p95) =>
      `Half the time it finishes within ${formatNumber("en", median)}; 19 times in 20, within ${formatNumber("en", p95)}.`,
    simulated: (turns, chance) =>
      `Simulated matches: the margin is ±${formatDecimal("en", turns)} turns and ±${formatPercent("en", chance)}.`,
    chances: "Chance of winning",
    lengths: "How many turns matches last",
  },
);
