import type { Web } from "../../web/site.ts";
import type * as jobs from "./jobs.ts";

export function inThread(c: Web) {
  return c.var.site.thread.of<typeof jobs>("snakes-jobs");
}
