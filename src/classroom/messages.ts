// What pupils and the projector are told. The teacher's own pages speak through teacher-messages.ts.
import { refuse } from "../engine/result.ts";
import { formatCount } from "../i18n/format.ts";
import { localize, translations } from "../i18n/language.ts";
import type { Answer, RefusalCode } from "../tables/refusal.ts";

export const messages = translations(
  {
    title: (code: string) => `Clase ${code}`,
    noClass: "No hay ninguna clase con ese código.",
    teacherOnly: "Esta página es solo para quien creó la clase. Entra con tu enlace privado.",
    notOpen: "Esta clase todavía no está abierta.",
    over: "Esta clase ya terminó.",
    full: (limit: number) => `La clase está completa: el límite es de ${limit} alumnos.`,
    nobodyYet: "Todavía no ha entrado nadie.",
    typeName: "Escribe tu nombre.",
    yourName: "¿Cómo te llamas?",
    sharing: "Somos varios en este dispositivo",
    otherName: (number: number) => `Nombre ${number}`,
    enter: "Entrar",
    welcome: (names: string) => `¡Hola, ${names}!`,
    waiting: "Ya estás dentro. El juego empezará aquí mismo cuando toda la clase esté lista.",
    changeName: "Cambiar el nombre",
    refresh: "Actualizar",
    goTo: "Escanea el código, o entra en",
    andType: "y escribe",
    qr: "Código QR para entrar en la clase",
    unreachable:
      "Los alumnos no podrán entrar: ahora la ludoteca solo se abre en este equipo. Ciérrala y arráncala con uno de estos comandos; no se pierde nada.",
    present: (count: number) => formatCount("es", count, "alumno dentro", "alumnos dentro"),
    lasts: (minutes: number) => `Las partidas durarán unos ${minutes} minutos.`,
    group: (number: number) => `Grupo ${number}`,
    progress: (group: string) => `Avance del ${group}`,
    finished: "¡Meta!",
    remove: (name: string) => `Quitar a ${name}`,
    shuffle: "Mezclar los grupos",
    start: "Empezar",
    end: "Terminar todas las partidas",
    seeResults: "Los resultados están en tu enlace privado, que también tienes en la página de inicio.",
  },
  {
    title: (code) => `Class ${code}`,
    noClass: "There is no class with that code.",
    teacherOnly: "This page is only for whoever made the class. Use your private link.",
    notOpen: "This class is not open yet.",
    over: "This class is over.",
    full: (limit) => `The class is full: the limit is ${limit} pupils.`,
    nobodyYet: "Nobody has come in yet.",
    typeName: "Type your name.",
    yourName: "What is your name?",
    sharing: "Several of us share this device",
    otherName: (number) => `Name ${number}`,
    enter: "Go in",
    welcome: (names) => `Hello, ${names}!`,
    waiting: "You are in. The game will start right here when the whole class is ready.",
    changeName: "Change the name",
    refresh: "Refresh",
    goTo: "Scan the code, or go to",
    andType: "and type",
    qr: "QR code to enter the class",
    unreachable:
      "Pupils will not be able to get in: for now the games room opens only on this computer. Close it and start it with one of these commands; nothing is lost.",
    present: (count) => formatCount("en", count, "pupil is in", "pupils are in"),
    lasts: (minutes) => `The matches will last about ${minutes} minutes.`,
    group: (number) => `Group ${number}`,
    progress: (group) => `Progress of ${group}`,
    finished: "Finished!",
    remove: (name) => `Remove ${name}`,
    shuffle: "Shuffle the groups",
    start: "Start",
    end: "End all the matches",
    seeResults: "The results are on your private link, which is also on your home page.",
  },
);

export function classRefusal(code: RefusalCode, pick: (text: typeof messages.es) => string): Answer<never> {
  return refuse({ code, message: localize((lang) => pick(messages[lang])) });
}
