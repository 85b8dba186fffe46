// The terminal's introduction and its menu of six options.
import { ok, type Result, refuse } from "../../engine/result.ts";
import { messages as tableMessages } from "../../tables/messages.ts";
import { parseName, tellApart } from "../../tables/names.ts";
import type { Room } from "../../terminal/game.ts";
import { coloured, colours } from "../../terminal/ink.ts";
import type { Page } from "../../terminal/terminal.ts";
import { type Board, jumpLimit, peques } from "./board/board.ts";
import type { Plan } from "./board/generator.ts";
import { planProblem } from "./board/generator.ts";
import { flaggedNumber, flaggedRules } from "./flags.ts";
import { instructionsOf } from "./instructions.ts";
import { narrator } from "./narrator.ts";
import { planOf } from "./plan.ts";
import { type Deck, deckOf } from "./quiz.ts";
import { setupMessages } from "./setup-messages.ts";
import { glyphOf } from "./terminal-board.ts";

/** What the menu has been told so far. */
interface Choices extends Plan {
  players: readonly string[];
  minutes?: number;
  /** From a file. It is played until other counts are chosen. */
  board?: Board;
}

const snake = [
  "   ╭─────╮     ╭─────╮     ╭─────╮    ╭─●─●╮  ",
  "   │ ╭─╮ │     │ ╭─╮ │     │ ╭─╮ │   ╭╯   ‿├─<",
  "╺──┴─╯ │ ╰─────╯ │ │ ╰─────╯ │ │ ╰───╯ ╭───╯  ",
  "       ╰─────────╯ ╰─────────╯ ╰───────╯      ",
];
const ladder = ["   ╱──╱   ╲──╲", "  ╱──╱     ╲──╲", " ╱──╱       ╲──╲", "╱──╱         ╲──╲"];
const art = snake.map((line, row) => `${coloured(colours.leaf)(line)}    ${coloured(colours.gold)(ladder[row] ?? "")}`);

async function firstChoices({ flags, shell, terminal: { lang } }: Room): Promise<Choices> {
  if (typeof flags.board === "string") {
    const board = await (await import("./board/open.ts")).openPlayable({ file: flags.board, flags, shell, lang });
    const { squares, snakes, ladders, rules } = board;
    return { players: [], squares, snakes: snakes.length, ladders: ladders.length, rules, board };
  }
  const preset = flags.peques ? peques : { squares: 100, rules: {} };
  const squares = Number(flags.squares ?? preset.squares);
  const plan = planOf({ squares, rules: { ...preset.rules, ...flaggedRules(flags) } });
  // The menu can add snakes, but it cannot change the rules.
  const problem = planProblem({ ...plan, eitherWay: flags.ask === "jumps" });
  if (problem) return shell.fail(narrator.explain(problem, lang));
  return { players: [], ...plan, minutes: flaggedNumber(flags.minutes) };
}

async function flaggedDeck({ flags, shell, terminal: { lang } }: Room): Promise<Deck | undefined> {
  if (typeof flags.questions !== "string")
    return flags.ask ? shell.fail(narrator.explain({ code: "ask_alone" }, lang)) : undefined;
  return deckOf(await (await import("../../questions/open.ts")).openQuestions(flags.questions, flags, shell, lang));
}

function introduction({ terminal: { lang }, title }: Room, choices: Choices): Page {
  const text = setupMessages[lang];
  const instructions = instructionsOf(choices, lang).map((line) => `• ${line}`);
  const sections = [
    { heading: text.historyTitle, lines: [text.history] },
    { heading: text.instructionsTitle, lines: instructions },
  ];
  return { title, art, sections };
}

export async function runMenu(room: Room): Promise<void> {
  const { terminal, title } = room;
  const text = setupMessages[terminal.lang];
  const [first, deck] = [await firstChoices(room), await flaggedDeck(room)];
  if (!room.resumed) await terminal.pause(introduction(room, first));
  for (let choices = first; ; ) {
    const summary = text.summary(choices.players.length, choices.snakes, choices.ladders);
    const page = { title, art, sections: [{ lines: [summary] }] };
    const option = 1 + (await terminal.choose(page, text.menu));
    if (option === 1) choices = await askPlayers(room, page, choices);
    if (option === 2) choices = await askCount(room, page, choices, "snakes");
    if (option === 3) choices = await askCount(room, page, choices, "ladders");
    if (option === 4) await terminal.pause(playersPage(room, choices));
    if (option === 5 && (await start(room, choices, deck))) choices = first;
    if (option === 6) return;
  }
}

function askWhole({ terminal }: Room, page: Page, what: "players" | "snakes" | "ladders", min: number, max: number) {
  const text = setupMessages[terminal.lang];
  return terminal.ask(page, text.howMany[what](min, max), (typed) => {
    const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : -1;
    return number >= min && number <= max ? ok(number) : refuse(text.wholeNumber(min, max));
  });
}

async function askPlayers(room: Room, page: Page, choices: Choices): Promise<Choices> {
  const { terminal } = room;
  const { lang } = terminal;
  const text = setupMessages[lang];
  const bots = Number(room.flags.bots ?? 0);
  const count = await askWhole(room, page, "players", Math.max(2, bots + 1), 4);

  const players: string[] = [];
  for (let number = 1; number <= count; number++) {
    const preset = tableMessages[lang][number > count - bots ? "bot" : "player"](number);
    const name = await terminal.ask(page, text.name(number, preset), (typed) => {
      const parsed = parseName(typed, preset);
      return parsed.ok ? parsed : refuse(parsed.why.message[lang]);
    });
    players.push(tellApart(name, players));
  }

  const swap = await terminal.ask(page, text.swap(choices.rules.swap), (typed): Result<boolean, string> => {
    if (/^\s*(s|s[ií]|y|yes)\s*$/i.test(typed)) return ok(true);
    if (/^\s*no?\s*$/i.test(typed)) return ok(false);
    return typed.trim() === "" ? ok(choices.rules.swap) : refuse(text.yesOrNo);
  });
  return { ...choices, players, rules: { ...choices.rules, swap } };
}

/** Any count up to the limit is taken; the other kind of jump makes room for it. */
async function askCount(room: Room, page: Page, choices: Choices, kind: "snakes" | "ladders"): Promise<Choices> {
  const limit = jumpLimit(choices.squares);
  const count = await askWhole(room, page, kind, 0, limit);
  const other = kind === "snakes" ? "ladders" : "snakes";
  const left = Math.min(choices[other], limit - count);
  if (left < choices[other]) room.terminal.notify(setupMessages[room.terminal.lang].lowered[other](left, limit));
  if (choices.board) room.terminal.notify(setupMessages[room.terminal.lang].boardDropped);
  return { ...choices, [kind]: count, [other]: left, board: undefined };
}

function playersPage({ terminal }: Room, { players, rules }: Choices): Page {
  const text = setupMessages[terminal.lang];
  const rows = players.map((name, seat) => [
    `${seat + 1}`,
    name,
    `${glyphOf(seat)} ${text.tokens[seat]}`,
    `${rules.start}`,
  ]);
  const section = rows.length > 0 ? { lines: [], table: [text.columns, ...rows] } : { lines: [text.noPlayers] };
  return { title: text.players, sections: [section] };
}

/** Plays until the players ask for a new game. False if the match could not start. */
async function start({ terminal, flags, play }: Room, choices: Choices, deck?: Deck): Promise<boolean> {
  const { players, board, rules } = choices;
  const bots = players.map((_, seat) => [seat, "bot"] as const).slice(players.length - Number(flags.bots ?? 0));
  const options = { ...(board ? { players, board, rules } : choices), ask: flags.ask };
  const refused =
    players.length === 0
      ? setupMessages[terminal.lang].playersFirst
      : await play(options, Object.fromEntries(bots), deck);
  if (refused) terminal.notify(refused);
  return !refused;
}
