// What is said of tapping a name, and of coming back on another device.
import { translations } from "../../i18n/language.ts";
import { refusalsFrom } from "../../tables/model/refusal.ts";

export const doorMessages = translations(
  {
    tapName: "Toca tu nombre",
    isIn: "ya está dentro",
    notListed: "No estoy en la lista",
    nobody: "Nadie",
    alreadyIn: (names: string) => `Ya hay alguien dentro con este nombre: ${names}`,
    itsMe: "Soy yo, en otro dispositivo",
    someoneElse: "Soy otra persona con el mismo nombre",
    otherName: "Elegir otro nombre",
    wasIn: "Ya estaba jugando en otro dispositivo",
    askBack: "Pedir mi sitio",
    notInYet: "Todavía no había entrado",
    notIn: "No hay nadie dentro con ese nombre. Escríbelo como la primera vez.",
    differentGroups: "Esos nombres juegan en grupos distintos, y cada grupo necesita su dispositivo.",
    showTag: "Enseña este número a tu profe, para que te devuelva tu sitio.",
    declined: "Tu profe no ha dado permiso. Comprueba el nombre y prueba otra vez.",
    asksBack: (names: string, tag: string) => `${names}: pide seguir en otro dispositivo, que muestra el ${tag}.`,
    allow: "Permitir",
    decline: "No permitir",
    wrongName: "¿Alguien tocó un nombre que no es el suyo?",
    wrongNameHint:
      "Toca ese nombre para dejarlo libre. Quien lo tenía vuelve a elegir, y lo que haya respondido no cuenta.",
    free: (name: string) => `Dejar libre ${name}`,
    missing: (names: string) => `Faltan por entrar: ${names}.`,
  },
  {
    tapName: "Tap your name",
    isIn: "is in already",
    notListed: "I am not on the list",
    nobody: "Nobody",
    alreadyIn: (names) => `Somebody is already in with this name: ${names}`,
    itsMe: "It is me, on another device",
    someoneElse: "I am somebody else with the same name",
    otherName: "Choose another name",
    wasIn: "I was playing on another device",
    askBack: "Ask for my seat",
    notInYet: "I had not come in yet",
    notIn: "Nobody with that name is in. Type it as you did the first time.",
    differentGroups: "Those names play in different groups, and each group needs its own device.",
    showTag: "Show your teacher this number, to get your seat back.",
    declined: "Your teacher has not allowed it. Check the name and try again.",
    asksBack: (names, tag) => `${names}: asks to go on with another device, which shows ${tag}.`,
    allow: "Allow",
    decline: "Do not allow",
    wrongName: "Did somebody tap the wrong name?",
    wrongNameHint: "Tap that name to free it. Whoever had it chooses again, and what they answered does not count.",
    free: (name) => `Free ${name}`,
    missing: (names) => `Not in yet: ${names}.`,
  },
);

export const doorRefusal = refusalsFrom(doorMessages);
