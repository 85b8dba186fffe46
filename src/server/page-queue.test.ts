import { Hono } from "hono";
import { expect, test } from "vitest";
import type { Env } from "../http/context.ts";
import { pageQueue } from "./page-queue.ts";

test("pages that arrive together start in order, and a call to the API passes those that wait", async () => {
  const served: string[] = [];
  const app = new Hono<Env>().use(pageQueue());
  app.get("*", (c) => {
    served.push(c.req.path);
    if (c.req.path === "/1") setImmediate(() => app.request("/api/move"));
    return c.text("");
  });
  await Promise.all(["/1", "/2", "/3"].map((path) => app.request(path)));
  expect(served).toEqual(["/1", "/api/move", "/2", "/3"]);
});
