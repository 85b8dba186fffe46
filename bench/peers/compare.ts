// The product beside its peers: 100 tables, each moving as fast as it can. The rounds take turns, to share any noise.
import { type Figures, measure } from "../load.ts";
import { ludoteca } from "../ludoteca.ts";
import { ratio, report } from "../report.ts";
import { boardgame } from "./boardgame.ts";
import { colyseus } from "./colyseus.ts";

const ROUNDS = 3;
const load = { tables: 100, seconds: 6 };

const product = ludoteca("ludoteca, SQLite");
const contenders = [product, boardgame, colyseus];

const runs = new Map<string, Figures[]>();
for (let round = 0; round < ROUNDS; round++) {
  for (const contender of contenders) {
    const figures = await measure(contender, load);
    runs.set(contender.name, [...(runs.get(contender.name) ?? []), figures]);
  }
}

const medians = new Map<string, Figures>();
for (const [name, figures] of runs) {
  const median = figures.toSorted((a, b) => a["moves/s"] - b["moves/s"])[(ROUNDS - 1) / 2];
  if (median) medians.set(name, median);
}
// An ordinary match ends after some forty moves, and its rematch takes a request and a new board.
const ordinary = ludoteca("ludoteca, ordinary matches", { options: {} });
medians.set(ordinary.name, await measure(ordinary, load));
report(medians);
ratio("ludoteca to boardgame.io", "moves/s", medians.get(product.name), medians.get(boardgame.name));
ratio("ludoteca to Colyseus", "CPU µs a move", medians.get(product.name), medians.get(colyseus.name));
