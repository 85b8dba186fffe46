// The product beside its peers: 100 tables, each moving as fast as it can. The rounds take turns, to share any noise.
import { type Figures, measure } from "../load.ts";
import { ceiling, ludoteca } from "../ludoteca.ts";
import { ratio, report } from "../report.ts";
import { boardgame } from "./boardgame.ts";
import { colyseus } from "./colyseus.ts";

const ROUNDS = 5;
const load = { tables: 100, seconds: 6 };

const contenders = {
  ludoteca: ludoteca(),
  "boardgame.io": boardgame,
  Colyseus: colyseus,
  "bare ws and SQLite": ceiling,
  // An ordinary match ends after some forty moves, and its rematch takes a request and a new board.
  "ludoteca, ordinary matches": ludoteca({ options: {} }),
};

const runs = Object.entries(contenders).map(([name, contender]) => ({ name, contender, rounds: [] as Figures[] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { contender, rounds } of runs) rounds.push(...(await measure(contender, load)));
}
const medianOf = (rounds: Figures[]) => rounds.toSorted((a, b) => a["moves/s"] - b["moves/s"]).at(ROUNDS / 2);
const medians = Object.fromEntries(runs.map(({ name, rounds }) => [name, medianOf(rounds)]));

report(medians);
for (const name of ["boardgame.io", "bare ws and SQLite"]) {
  ratio(`ludoteca to ${name}`, "moves/s", medians.ludoteca, medians[name]);
}
ratio("ludoteca to Colyseus", "CPU µs a move", medians.ludoteca, medians.Colyseus);
