/** Text that is safe to print: on one line, with nothing that a terminal would run or that turns text around. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .trim();
}
