import type { Tables } from "../tables/service/tables.ts";
import type { Deck } from "./deck.ts";
import { hashesIn } from "./picture-file.ts";

/** Stores a match's own copy of its questions, and gives its id. Its pictures stay too, whatever happens to the set. */
export function keepDeck({ materials }: Tables, deck: Deck): Promise<string> {
  return materials.keep(deck, hashesIn(Object.values(deck.questions).flatMap((question) => question ?? [])));
}
