const PAD = "[ \u00a0]*";

/** A cell in quotation marks, which doubles its own and holds none of the `barred` characters. */
const quoted = (barred = "") => `"[^"${barred}]*(?:""[^"${barred}]*)*"`;

// With both a tab and a line break between them, two marks are stray ones in different rows.
const WHOLE = `(${quoted("\t")}|${quoted("\n")})${PAD}(?![^\t\n])`;
const TABBED_CELL = new RegExp(`(^|[\t\n])${PAD}(?:${WHOLE}|("[^\t\n]*))`, "g");

/** The same cells, quoted as strictly as Papa needs. */
export function mendQuotes(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  // After a stray space, Papa would take an opening quote as text and split the cell.
  if (delimiter !== "\t") return text.replace(new RegExp(`(^|[${delimiter}])${PAD}(${quoted()})`, "gm"), "$1$2");
  // A spreadsheet copies `"Emma" is by…` as it stands, with no quotes around it.
  return text.replace(
    TABBED_CELL,
    (_, before: string, whole: string | undefined, literal: string) =>
      before + (whole ?? `"${literal.replaceAll('"', '""')}"`),
  );
}
