// The ready-made sets that there are, and their names. The code that makes them is in make.ts.
import { type Lang, languageOf, translations } from "../../i18n/language.ts";

export const kinds = [
  "count",
  "add",
  "subtract",
  "times",
  "divide",
  "fractions",
  "clock",
  "accents",
  "capitals",
] as const;
export const levels = [1, 2, 3] as const;
export const timesTables = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

export type Kind = (typeof kinds)[number];
export type Level = (typeof levels)[number];

/** The accents are Spanish, and are offered to those who read it. */
export function kindsIn(lang: Lang): Kind[] {
  return kinds.filter((kind) => kind !== "accents" || languageOf(lang) === "es");
}

interface KindName {
  name: string;
  /** What each level asks. */
  levels: Record<Level, string>;
}

const named = (name: string, first: string, second: string, third: string): KindName => ({
  name,
  levels: { 1: first, 2: second, 3: third },
});

export const kindNames = translations<Record<Kind, KindName>>(
  {
    count: named("Contar", "hasta 5", "hasta 10", "hasta 20"),
    add: named("Sumar", "hasta 10", "hasta 20", "dos cifras, llevando"),
    subtract: named("Restar", "hasta 10", "hasta 20", "dos cifras, llevando"),
    times: named("Multiplicar", "tablas del 2, 5 y 10", "tablas del 3 al 9", "hasta el 12, con huecos"),
    divide: named("Dividir", "entre 2, 5 y 10", "entre una cifra", "con resto"),
    fractions: named("Fracciones", "hasta cuartos", "hasta octavos", "simplificar"),
    clock: named("El reloj", "en punto y media", "con cuartos", "cada 5 minutos"),
    accents: named("Tildes", "agudas", "llanas y esdrújulas", "hiatos y monosílabos"),
    capitals: named("Capitales", "las más conocidas", "de América", "de Europa"),
  },
  {
    count: named("Counting", "up to 5", "up to 10", "up to 20"),
    add: named("Adding", "up to 10", "up to 20", "two digits, carrying"),
    subtract: named("Subtracting", "up to 10", "up to 20", "two digits, borrowing"),
    times: named("Times tables", "2, 5 and 10", "3 to 9", "up to 12, with gaps"),
    divide: named("Dividing", "by 2, 5 and 10", "by one digit", "with a remainder"),
    fractions: named("Fractions", "up to quarters", "up to eighths", "simplifying"),
    clock: named("The clock", "o'clock and half past", "with quarters", "to 5 minutes"),
    accents: named("Spanish accents", "last syllable", "earlier syllables", "hiatus and short words"),
    capitals: named("Capitals", "the best known", "of the Americas", "of Europe"),
  },
);
