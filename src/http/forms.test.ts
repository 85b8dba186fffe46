import { Hono } from "hono";
import { expect, test } from "vitest";
import { readForm } from "./forms.ts";

test.each(["", "a.csv"])("a plain form is spoilt by a file field, named %j", async (filename) => {
  const app = new Hono().post("/", async (c) => c.json(await readForm(c)));
  const body = `--b\r\nContent-Disposition: form-data; name="x"; filename="${filename}"\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--b--\r\n`;
  const headers = { "content-type": "multipart/form-data; boundary=b" };
  const answer = await app.request("/", { method: "POST", body, headers });
  expect(await answer.json()).toMatchObject({ ok: false, why: { code: "invalid" } });
});
