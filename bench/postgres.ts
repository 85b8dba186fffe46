// One server on a throwaway PostgreSQL, which shares the second core with the load. Only the server's CPU is counted.
import { startCluster } from "../test/support/cluster.ts";
import { type Figures, measure } from "./load.ts";
import { ludoteca } from "./ludoteca.ts";
import { report } from "./report.ts";

const loads = {
  "100 tables, no pause": { tables: 100, seconds: 10 },
  "2000 tables, every 2 s": { tables: 2000, seconds: 10, everyMs: 2000 },
};

const cluster = await startCluster();
try {
  const rows = new Map<string, Figures>();
  for (const [name, load] of Object.entries(loads)) {
    rows.set(name, await measure(ludoteca(name, { db: await cluster.newDatabase() }), load));
  }
  report(rows);
} finally {
  await cluster.destroy();
}
