// Options that are written one after another: "a) Tajo b) Ebro".
import { placeOfLetter } from "../key.ts";

/** Within a line only a bracket marks an option, since "A. Machado" and "44 a. C." are no options. */
const LABEL = /(?:^|\s)\(?([a-h])\)\s*|(?:^|\n)([a-h])\.-? /gi;

/** The text before the options, and the options, if there are two or more and their letters are in order. */
export function splitOptions(text: string, firstPlace = 1): { question: string; options: string[] } | undefined {
  const labels = [...text.matchAll(LABEL)];
  const inOrder = labels.every(
    ([, bracketed, dotted], index) => placeOfLetter(bracketed ?? dotted ?? "") === index + firstPlace,
  );
  if (labels.length < 2 || !inOrder) return;
  const options = labels.map((label, index) =>
    text
      .slice(label.index + label[0].length, labels[index + 1]?.index)
      .replaceAll("\n", " ")
      .trim(),
  );
  return options.includes("") ? undefined : { question: text.slice(0, labels[0]?.index).trim(), options };
}
