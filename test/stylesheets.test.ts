import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The classes that a folder's stylesheets style wherever they appear: those that are a whole selector at the top level. */
function globalClassesIn(folder: string): Set<string> {
  const sheets = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".css"));
  const css = sheets.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("\n");
  return new Set(css.match(/^\.[\w-]+(?=,$| \{$)/gm));
}

test("no two features style the same class, since every page loads all their styles", () => {
  const games = readdirSync("src/games").map((game) => `src/games/${game}`);
  const folders = [
    ...games.filter((game) => existsSync(`${game}/index.ts`)),
    "src/classroom",
    "src/library",
    "src/questions",
  ];
  const classes = folders.flatMap((folder) => [...globalClassesIn(folder)]);
  expect(classes.length).toBeGreaterThan(folders.length);
  expect(classes.filter((name, index) => classes.indexOf(name) !== index)).toEqual([]);
});
