// Where the time of a move goes: the load of `npm run bench`, under V8's sampling profiler.
import { readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { dirname } from "node:path";
import { measure } from "./load.ts";
import { ludoteca, newFile } from "./ludoteca.ts";
import { report } from "./report.ts";

const db = newFile();
const nodeFlags = ["--cpu-prof", `--cpu-prof-dir=${dirname(db)}`, "--cpu-prof-name=profile"];
const [figures] = await measure(ludoteca({ db, nodeFlags }), { tables: 100, seconds: 12 });
report({ "under the profiler": figures });

const { nodes, samples = [] }: Profiler.Profile = JSON.parse(readFileSync(`${dirname(db)}/profile`, "utf8"));
const frames = new Map(nodes.map(({ id, callFrame }) => [id, callFrame]));
const callers = new Map(nodes.flatMap(({ id, children = [] }) => children.map((child) => [child, id])));

/** A native function has no file, so it goes by its caller's. */
function fileOf(id = 0): string {
  const frame = frames.get(id);
  if (!frame) return "V8";
  return (
    frame.url.replace(/.*node_modules\/([^/]+).*/, "$1").replace(/.*program\.cjs/, "ludoteca") ||
    fileOf(callers.get(id))
  );
}

function showShares(nameOf: (id: number) => string): void {
  const counts = new Map<string, number>();
  for (const name of samples.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const top = [...counts].sort(([, a], [, b]) => b - a).slice(0, 20);
  console.log(
    top.map(([name, count]) => `${((100 * count) / samples.length).toFixed(1).padStart(5)} %  ${name}\n`).join(""),
  );
}

showShares(fileOf);
showShares((id) => `${fileOf(id)}: ${frames.get(id)?.functionName || "anonymous"}`);
