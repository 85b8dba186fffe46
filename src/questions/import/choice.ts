import { ok, refuse } from "../../engine/result.ts";
import { MAX_OPTIONS, type Reading } from "./problem.ts";

/** A question with options, if it can be played. */
export function makeChoice(row: number, question: string, options: string[], correct: number[]): Reading {
  if (options.length < 2 || options.length > MAX_OPTIONS) return refuse({ code: "optionCount", row });
  const repeated = options.find((option, index) => options.indexOf(option) !== index);
  if (repeated) return refuse({ code: "repeatedOption", row, text: repeated });
  return ok({ question, options, correct });
}
