// `ludoteca questions new`.
import { randomUUID } from "node:crypto";
import type { Call } from "../games/game.ts";
import { makeSet } from "../questions/ready-made/make.ts";
import { parseRecipeId } from "../questions/ready-made/recipe.ts";
import { makeSetFile } from "../questions/set/file.ts";

export function newSet({ file: kind, flags: { level, seed = randomUUID() }, lang }: Call): void {
  const recipe = parseRecipeId(`${kind}-${level}`);
  if (!recipe) throw new Error("The command line let an unknown kind or level through");
  process.stdout.write(makeSetFile(makeSet(recipe, lang, `${seed}`)));
}
