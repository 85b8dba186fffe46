// What only the server says. The words of a match, which the browser needs too, are in match-messages.ts.
import { translations } from "../i18n/language.ts";

export const messages = translations(
  {
    language: "Español",
    home: "Ludoteca: inicio",
    play: "Jugar",
    options: "Opciones",
    oops: "¡Vaya!",
    back: "Volver",
    backHome: "Volver al inicio",
    noPage: "Esta página no existe.",
    noMatch: "No encuentro esa partida. Puede que el enlace esté incompleto.",
    badForm: "El formulario llegó incompleto o con campos repetidos.",
    badJson: "El mensaje no es JSON válido.",
    foreignHost: (name: string) =>
      `Este servidor no responde al nombre ${name}. Si es suyo, arráncalo con --public-url.`,
    foreignSite: "Esta petición viene de otro sitio web, así que no se ha hecho nada.",
    largeFile: (megabytes: number) => `El archivo es demasiado grande: el límite es de ${megabytes} MB.`,
    tooLarge: (kilobytes: number) => `El mensaje es demasiado grande: el límite es de ${kilobytes} kB.`,
    tooManyMatches: (limit: number) =>
      `Desde una dirección se pueden empezar ${limit} partidas por minuto. Espera un poco.`,
    tooManyCodes: (limit: number) => `Se han probado más de ${limit} códigos equivocados en un minuto. Espera un poco.`,
    tooManyMoves: (limit: number) => `Hay más de ${limit} jugadas esperando respuesta.`,
    unavailable: "Ahora mismo no se puede guardar. Tu partida sigue como estaba: inténtalo de nuevo en un momento.",
  },
  {
    language: "English",
    home: "Ludoteca: home",
    play: "Play",
    options: "Options",
    oops: "Oh no!",
    back: "Go back",
    backHome: "Back to the home page",
    noPage: "This page does not exist.",
    noMatch: "That match cannot be found. The link may be incomplete.",
    badForm: "The form arrived incomplete, or with repeated fields.",
    badJson: "The message is not valid JSON.",
    foreignHost: (name) => `This server does not answer to the name ${name}. If it should, start it with --public-url.`,
    foreignSite: "This request comes from another website, so nothing was done.",
    largeFile: (megabytes) => `The file is too large: the limit is ${megabytes} MB.`,
    tooLarge: (kilobytes) => `The message is too large: the limit is ${kilobytes} kB.`,
    tooManyMatches: (limit) => `One address can start ${limit} matches a minute. Wait a little.`,
    tooManyCodes: (limit) => `More than ${limit} wrong codes were tried in a minute. Wait a little.`,
    tooManyMoves: (limit) => `More than ${limit} moves are waiting for an answer.`,
    unavailable: "Nothing can be saved right now. Your match is as it was: try again in a moment.",
  },
);
