// What would hold the server up, and so runs in its other thread.
import { seededRandom } from "../engine/random.ts";
import { readQuestions } from "../questions/import/read.ts";
import { type LessonOptions, planLesson } from "./model/length.ts";

export function read({ bytes, encoding }: { bytes: Uint8Array; encoding: string }): ReturnType<typeof readQuestions> {
  return readQuestions(bytes, encoding);
}

/** A function cannot cross to another thread, so the randomness comes as a seed. */
export function plan({ options, seed }: { options: LessonOptions; seed: Uint8Array }): ReturnType<typeof planLesson> {
  return planLesson(options, seededRandom(seed));
}
