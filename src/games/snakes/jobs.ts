// What would hold the server up, and so runs in its other thread.
import { type Analysis, analyze } from "./analysis/analysis.ts";
import type { Board } from "./board/board.ts";
import type { PrintJob } from "./print/print.ts";

export { readBoard } from "./files/read.ts";

export function analyzeBoard({ board, players }: { board: Board; players: number }): Analysis {
  return analyze(board, players);
}

export async function printBoard(job: PrintJob): Promise<Uint8Array<ArrayBuffer>> {
  return (await import("./print/print.ts")).print(job);
}
