import { cpus, loadavg } from "node:os";
import type { Figures } from "./load.ts";
import { pinned } from "./server.ts";

export type Row = Readonly<Record<string, number>>;

const loadAtStart = loadavg()[0]?.toFixed(1);

export function report(rows: Record<string, Row | undefined>): void {
  const cores = `${cpus().length} cores of ${cpus()[0]?.model}, ${pinned ? "pinned" : "not pinned"}`;
  console.log(`Node ${process.version} on ${cores}; load average ${loadAtStart} at the start`);
  const rounded = (figures?: Row) =>
    Object.fromEntries(Object.entries(figures ?? {}).map(([name, value]) => [name, Number(value.toPrecision(3))]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, figures]) => [name, rounded(figures)])));
}

export function ratio(label: string, figure: keyof Figures, of?: Row, to?: Row): void {
  const times = Number(of?.[figure]) / Number(to?.[figure]);
  console.log(`${label}: ${times.toFixed(2)} times the ${figure}`);
}
