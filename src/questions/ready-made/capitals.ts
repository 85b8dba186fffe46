// The capitals of the Americas and of Europe.
import { type Language, translations } from "../../i18n/language.ts";
import { choices, type QuestionMaker, sample } from "./choice.ts";
import { americas, bestKnown, type Country, europe } from "./countries.ts";

const messages = translations(
  {
    question: (country: string) => `¿Cuál es la capital de ${country}?`.replace(" de el ", " del "),
    notTheCapital: (city: string, capital: string) => `${city} está en ese país, pero su capital es ${capital}.`,
  },
  {
    question: (country) => `What is the capital of ${country}?`,
    notTheCapital: (city, capital) => `${city} is in that country, but its capital is ${capital}.`,
  },
);

function nameIn(language: Language, names: string): string {
  const [spanish = "", english = spanish] = names.split("|");
  return language === "es" ? spanish : english;
}

const isWellKnown = ([, capital]: Country) => bestKnown.includes(nameIn("es", capital));

const REGIONS = { 1: [americas.filter(isWellKnown), europe.filter(isWellKnown)], 2: [americas], 3: [europe] };

export const capitals: QuestionMaker = ({ level, language, draw }) => {
  const text = messages(language);
  const questions = REGIONS[level].flatMap((region) =>
    region.map((country) => {
      const [name = "", capital = "", city] = country.map((names = "") => nameIn(language, names));
      const ofNeighbours = sample(region, draw).map(([, names]) => nameIn(language, names));
      return {
        question: text.question(name),
        ...choices(capital, city ? [city, ...ofNeighbours] : ofNeighbours, draw),
        ...(city && { explanation: text.notTheCapital(city, capital).replace(/\.\.$/, ".") }),
      };
    }),
  );
  return sample(questions, draw, questions.length);
};
