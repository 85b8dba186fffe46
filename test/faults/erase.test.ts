import { copyFileSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { loadDriver } from "../../src/store/sqlite/driver.ts";
import { serve } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";
import { textOfDatabase } from "../support/sqlite-bytes.ts";

test("after deleting a class, kill -9 and a restart, its pupil's name is in neither file", async () => {
  const db = scratch("ludoteca.db");
  copyFileSync("test/fixtures/format-1.db", db);
  const { code, key } = JSON.parse(readFileSync("test/fixtures/format-1.json", "utf8")).lesson;
  const server = await serve("--db", db);
  const post = (path: string, form: Record<string, string> = {}) =>
    fetch(`${server.url}/clase/${code}${path}`, {
      method: "POST",
      body: new URLSearchParams(form),
      redirect: "manual",
    });
  expect((await post("", { nombre: "Eustaquia" })).status).toBe(303);

  // An open read stops the server from emptying the write-ahead log, so the kill comes before it has finished.
  const reader = (await loadDriver())(db);
  onTestFinished(() => reader.close());
  reader.exec("begin; select count(*) from entries");
  expect((await post(`/docente/borrar?clave=${key}`)).status).toBe(303);
  await server.kill("SIGKILL");
  reader.exec("commit");
  expect(textOfDatabase(db).includes("Eustaquia")).toBe(true);

  await serve("--db", db);
  expect(textOfDatabase(db).includes("Eustaquia")).toBe(false);
});
