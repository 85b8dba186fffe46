const COUNTED = "(?:preguntas|puntos|questions|points)";
const LABEL = new RegExp(`^(?:gran |grand |suma )?total(?:e?s)?(?: general|(?: de)? ${COUNTED})? ?:?(?= |\\d|$)`, "i");
const FIGURE = new RegExp(`^[\\d.,:% ]*(?:${COUNTED})?$`, "i");

/** "Total" and figures alone, so that "Total de lados de un hexágono" is still a question. */
export function isTotals(cells: string[]): boolean {
  const [first = "", ...rest] = cells.filter(Boolean);
  return LABEL.test(first) && [first.replace(LABEL, ""), ...rest].every((cell) => FIGURE.test(cell));
}
