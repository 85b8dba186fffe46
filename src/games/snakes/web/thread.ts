import type { AppContext } from "../../../http/context.ts";
import type * as jobs from "../jobs.ts";

export function inThread(c: AppContext) {
  return c.var.services.thread.of<typeof jobs>("snakes-jobs");
}
