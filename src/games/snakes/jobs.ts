// What would hold the server up, and so runs in its other thread.
import { type Analysis, analyze } from "./analysis/analysis.ts";
import type { Board } from "./board/board.ts";

export { readBoard } from "./files/read.ts";
export { draftToLength } from "./workshop/length/to-length.ts";

export function analyzeBoard({ board, players }: { board: Board; players: number }): Analysis {
  return analyze(board, players);
}
