import { formatCount } from "../../i18n/format.ts";
import { regionalTranslations } from "../../i18n/language.ts";

export const messages = regionalTranslations(
  (lang) => ({
    pitch: "Dos jugadores, diez tiradas. Iguala el dado de tu rival y llévate la corona.",
    rules:
      "Cada jugador tiene diez tiradas, en el orden que quiera. Si tu dado iguala al otro, ganas un punto. La corona llega en cuanto ya no puedes perder.",
    rows: { crown: "Corona", player: "Jugador", die: "Dado", rolls: "Tiradas", points: "Puntos" },
    rolls: (name: string, value: number) => `${name} saca un ${value}.`,
    scores: (name: string, value: number) => `${name} saca un ${value}, igual que el otro dado: ¡punto!`,
    crowned: (name: string) => `¡Corona para ${name}!`,
    standing: (name: string, die: number, points: number, rolls: number) =>
      `${name}: un ${die} en el dado, ${formatCount(lang, points, "punto", "puntos")} y ${formatCount(lang, rolls, "tirada", "tiradas")}.`,
    wins: (name: string, points: number, rival: number) => `¡Gana ${name} por ${points} a ${rival}!`,
    tie: (points: number) => `¡Empate a ${points}! Corona para los dos.`,
    aTie: "Empate",
    roll: (name: string) => `Tirar el dado de ${name}`,
    shows: (value: number) => `muestra un ${value}`,
    hint: "Toca un dado para tirarlo. Si iguala al otro, ¡punto!",
    whoRolls: "¿Quién tira?",
    howToPlay: "Cómo se juega",
    noRolls: (name: string) => `${name} ya no tiene tiradas.`,
    restart: "Volver a empezar",
    againstBot: "Jugar contra el robot",
    againstPerson: "Jugar entre dos personas",
    score: (a: string, pointsOfA: number, b: string, pointsOfB: number) =>
      `Marcador: ${a} ${pointsOfA}, ${b} ${pointsOfB}.`,
    oddsInWords: (a: string, winsOfA: number, b: string, winsOfB: number, ties: number) =>
      `Una de cada seis tiradas da un punto, así que, de cada 100 partidas que van como esta, más o menos, ${a} gana ${winsOfA}, ${b} gana ${winsOfB} y hay empate en ${ties}.`,
    whoPlays: "Nombres y caras",
    nameOf: (seat: number) => `¿Quién tira el dado ${seat === 0 ? "rojo" : "azul"}?`,
    faceOf: (seat: number) => `La cara del dado ${seat === 0 ? "rojo" : "azul"}`,
    fromNextMatch: "Valen desde la próxima partida.",
    save: "¡Listo!",
    laboratory: "Laboratorio de dados",
  }),
  (lang) => ({
    pitch: "Two players, ten rolls each. Match your rival's die and take the crown.",
    rules:
      "Each player has ten rolls, to use in any order. If your die matches the other one, you score a point. The crown comes as soon as you cannot lose.",
    rows: { crown: "Crown", player: "Player", die: "Die", rolls: "Rolls", points: "Points" },
    rolls: (name, value) => `${name} rolls a ${value}.`,
    scores: (name, value) => `${name} rolls a ${value}, the same as the other die: a point!`,
    crowned: (name) => `A crown for ${name}!`,
    standing: (name, die, points, rolls) =>
      `${name}: a ${die} on the die, ${formatCount(lang, points, "point", "points")} and ${formatCount(lang, rolls, "roll", "rolls")} left.`,
    wins: (name, points, rival) => `${name} wins by ${points} to ${rival}!`,
    tie: (points) => `A tie at ${points}! Both wear a crown.`,
    aTie: "Tie",
    roll: (name) => `Roll ${name}'s die`,
    shows: (value) => `it shows a ${value}`,
    hint: "Tap a die to roll it. Match the other one to score!",
    whoRolls: "Who rolls?",
    howToPlay: "How to play",
    noRolls: (name) => `${name} has no rolls left.`,
    restart: "Start again",
    againstBot: "Play against the bot",
    againstPerson: "Play with two people",
    score: (a, pointsOfA, b, pointsOfB) => `Score: ${a} ${pointsOfA}, ${b} ${pointsOfB}.`,
    oddsInWords: (a, winsOfA, b, winsOfB, ties) =>
      `One roll in six scores, so out of 100 matches that stand like this one, ${a} wins about ${winsOfA}, ${b} wins about ${winsOfB} and about ${ties} are ties.`,
    whoPlays: "Names and faces",
    nameOf: (seat) => `Who rolls the ${seat === 0 ? "red" : "blue"} die?`,
    faceOf: (seat) => `The face for the ${seat === 0 ? "red" : "blue"} die`,
    fromNextMatch: "They apply from the next match.",
    save: "Done!",
    laboratory: "Dice laboratory",
  }),
);
