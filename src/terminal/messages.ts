import { translations } from "../i18n/language.ts";

export const messages = translations(
  {
    anyKey: "Pulsa cualquier tecla para continuar",
    enterToGoOn: "Pulsa Intro para continuar.",
    enter: "Intro",
    menuKeys: "Elige con un número, o con las flechas e Intro · q para salir",
    chooseOption: (count: number) => `Elige una opción (1-${count}):`,
    badOption: (count: number) => `Esa opción no existe: escribe un número del 1 al ${count}.`,
    notUnderstood: "No entiendo eso. Escribe una de las opciones, o ? para saber cómo va la partida.",
    quit: "Salir",
    newMatch: "Empieza una partida.",
    seats: (names: string) => `En la mesa: ${names}.`,
    waiting: "Esperando a los demás…",
    lost: "Se perdió la conexión. Reconectando…",
    closed: "Esta mesa ya no está compartida.",
  },
  {
    anyKey: "Press any key to go on",
    enterToGoOn: "Press Enter to go on.",
    enter: "Enter",
    menuKeys: "Choose with a number, or with the arrows and Enter · q to quit",
    chooseOption: (count) => `Choose an option (1-${count}):`,
    badOption: (count) => `There is no such option: type a number from 1 to ${count}.`,
    notUnderstood: "I did not understand that. Type one of the options, or ? to hear how things stand.",
    quit: "Quit",
    newMatch: "A match begins.",
    seats: (names) => `At the table: ${names}.`,
    waiting: "Waiting for the others…",
    lost: "The connection was lost. Reconnecting…",
    closed: "This table is no longer shared.",
  },
);
