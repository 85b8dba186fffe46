// Moodle's HTML and Markdown as plain text. Nothing here makes it safe: it is safe because it is only ever shown as text.
import { characterEntitiesHtml4 } from "character-entities-html4";
import { tidyLines } from "../../../sheets/row.ts";
import { withoutEmphasis } from "../text/markdown.ts";

export interface RichText {
  text: string;
  pictures: { source: string; description: string }[];
}

const UNSEEN = /<!--[\s\S]*?(?:-->|$)|<(script|style)\b[\s\S]*?(?:<\/\1>|$)/gi;
const TAG = /<(\/?)([a-z][\w:]*)\b([^<>"]*(?:"[^"<]*"[^<>"]*)*)>/gi;
const BLOCK = /^(?:p|div|br|li|tr|h\d|pre|blockquote|table|ul|ol|hr)$/i;
const ENTITIES = new Map(Object.entries({ ...characterEntitiesHtml4, apos: "'" }));
const PLAIN = "0123456789+-";
const SHIFTED = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", sub: "₀₁₂₃₄₅₆₇₈₉₊₋" };

export function plainText(text: string): RichText {
  return { text: tidyLines(text), pictures: [] };
}

/** Where a text says that it is Markdown, underscores around words are italics, as stars are. */
const UNDERSCORED = /(^|\s)_([^\s_](?:[^_]*[^\s_])?)_(?![\p{L}\d_])/gu;

export function markdownToText(text: string): RichText {
  return plainText(withoutEmphasis(text).replace(UNDERSCORED, "$1$2"));
}

export function htmlToText(html: string): RichText {
  const pictures: RichText["pictures"] = [];
  const source = html.replace(UNSEEN, "");
  // A line break in HTML is only a space, except in preformatted text.
  const text = (/<pre\b/i.test(source) ? source : source.replace(/\s+/g, " "))
    .replace(
      /<(su[pb])\b[^<>]*>((?:[^<]|<\/?(?:span|b|i|em|strong)\b[^<>]*>){0,200})<\/\1>/gi,
      (_, tag: string, inner: string) =>
        shift(inner.replace(TAG, "").trim(), tag.toLowerCase() === "sup" ? "sup" : "sub"),
    )
    .replace(TAG, (_, _slash: string, name: string, attributes: string) => {
      if (/^img$/i.test(name))
        pictures.push({ source: attribute(attributes, "src"), description: attribute(attributes, "alt") });
      if (BLOCK.test(name)) return "\n";
      return /^t[dh]$/i.test(name) ? " " : "";
    });
  return { text: tidyLines(decodeEntities(text)).replace(/\n+/g, "\n"), pictures };
}

/** Without its raised 2, "5²" would read "52". */
function shift(text: string, kind: keyof typeof SHIFTED): string {
  if (/^[\d+-]*$/.test(text)) return [...text].map((char) => SHIFTED[kind][PLAIN.indexOf(char)]).join("");
  return `${kind === "sup" ? "^" : "_"}${text.length > 1 ? `(${text})` : text}`;
}

function attribute(attributes: string, name: string): string {
  const [, double, single] = new RegExp(`\\s${name} ?= ?(?:"([^"]*)"|'([^']*)')`, "i").exec(attributes) ?? [];
  return decodeEntities(double ?? single ?? "");
}

function decodeEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w{2,8}));/gi, (entity, code?: string, name = "") =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name) ?? entity),
  );
}
