// The product beside its peers: 100 tables, each moving as fast as it can. The rounds take turns, to share any noise.
import { type Figures, measure } from "../load.ts";
import { ceiling, ludoteca } from "../ludoteca.ts";
import { ratio, report } from "../report.ts";
import { boardgame } from "./boardgame.ts";
import { colyseus } from "./colyseus.ts";

const ROUNDS = 3;
const load = { tables: 100, seconds: 6 };

const runs = [ludoteca(), boardgame, colyseus, ceiling].map((contender) => ({ contender, rounds: [] as Figures[] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { contender, rounds } of runs) rounds.push(...(await measure(contender, load)));
}
const [ours, ofBoardgame, ofColyseus, ofCeiling] = runs.map(({ rounds }) =>
  rounds.toSorted((a, b) => a["moves/s"] - b["moves/s"]).at(Math.floor(ROUNDS / 2)),
);

// An ordinary match ends after some forty moves, and its rematch takes a request and a new board.
const [ordinary] = await measure(ludoteca({ options: {} }), load);

report({
  ludoteca: ours,
  "boardgame.io": ofBoardgame,
  Colyseus: ofColyseus,
  "bare ws and SQLite": ofCeiling,
  "ludoteca, ordinary matches": ordinary,
});
ratio("ludoteca to boardgame.io", "moves/s", ours, ofBoardgame);
ratio("bare ws and SQLite to boardgame.io", "moves/s", ofCeiling, ofBoardgame);
ratio("ludoteca to Colyseus", "CPU µs a move", ours, ofColyseus);
