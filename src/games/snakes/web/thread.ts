import type { Web } from "../../../http/context.ts";
import type * as jobs from "../jobs.ts";

export function inThread(c: Web) {
  return c.var.site.thread.of<typeof jobs>("snakes-jobs");
}
