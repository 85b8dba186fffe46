import { translations } from "../i18n/language.ts";

export const messages = translations(
  {
    title: "¿A qué jugamos?",
    unfinished: "Partidas sin terminar",
    more: (count: number) => `Ver ${count} más`,
    dismiss: (match: string) => `Quitar de la lista: ${match}`,
    typeCode: "El código tiene seis letras o números.",
    replay: (game: string) => `Repaso: ${game}`,
    replayControls: "Pasos de la partida",
    stepOf: (step: number, total: number) => `${step} de ${total}`,
    first: "Al principio",
    previous: "Anterior",
    next: "Siguiente",
    last: "Al final",
    backToTable: "Volver",
  },
  {
    title: "What shall we play?",
    unfinished: "Unfinished matches",
    more: (count) => `Show ${count} more`,
    dismiss: (match) => `Remove from the list: ${match}`,
    typeCode: "The code has six letters or digits.",
    replay: (game) => `Replay: ${game}`,
    replayControls: "Steps of the match",
    stepOf: (step, total) => `${step} of ${total}`,
    first: "To the start",
    previous: "Previous",
    next: "Next",
    last: "To the end",
    backToTable: "Back",
  },
);
