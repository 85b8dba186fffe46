import { translations } from "../../../i18n/language.ts";

export const tokenMessages = translations(
  {
    names: {
      circle: "círculo",
      square: "cuadrado",
      diamond: "rombo",
      star: "estrella",
      heart: "corazón",
      cat: "gato",
      rabbit: "conejo",
      bear: "oso",
      fish: "pez",
      dinosaur: "dinosaurio",
      rocket: "cohete",
      ghost: "fantasma",
    },
    tokenOf: (name: string) => `Ficha de ${name}`,
    change: "Cambiar de ficha",
  },
  {
    names: {
      circle: "circle",
      square: "square",
      diamond: "diamond",
      star: "star",
      heart: "heart",
      cat: "cat",
      rabbit: "rabbit",
      bear: "bear",
      fish: "fish",
      dinosaur: "dinosaur",
      rocket: "rocket",
      ghost: "ghost",
    },
    tokenOf: (name) => `${name}'s token`,
    change: "Change token",
  },
);
