import type { Narrator } from "../../tables/table.ts";
import { explainBoard } from "./board/explain.ts";
import type { Snakes } from "./rules.ts";
import { voice } from "./voice.ts";

export const narrator: Narrator<Snakes> = { ...voice, explain: explainBoard };
