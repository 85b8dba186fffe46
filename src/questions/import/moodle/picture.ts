// The picture of a Moodle question: kept if the file holds it, and never fetched if it is a link.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { tidy } from "../../../sheets/row.ts";
import { MAX_DESCRIPTION, type Picture } from "../../picture.ts";
import { pictureHash, pictureTypeOf } from "../../picture-file.ts";
import type { Warning } from "../problem.ts";
import type { RichText } from "./html.ts";

/** The files that come with a question, in Base64, by name. */
export type Attachments = Map<string, string>;

/** A question shows one picture, so the first that can be used is taken and the others are warned of. */
export function readPicture(row: number, pictures: RichText["pictures"], attachments: Attachments) {
  let found: { image: Picture; pictureBytes: Uint8Array } | undefined;
  const warnings: Warning[] = [];
  for (const { source, description } of pictures.slice(0, 10)) {
    const base64 = /^data:[^,]*;base64,(.*)/s.exec(source)?.[1] ?? attachments.get(nameOf(source));
    const file = base64 === undefined ? undefined : decode(base64);
    const type = file && pictureTypeOf(file);
    if (!file) warnings.push({ code: "linkedPicture", row, text: tidy(source) });
    else if (found || !type) warnings.push({ code: "lostPicture", row });
    else
      found = {
        pictureBytes: file,
        image: { description: tidy(description).slice(0, MAX_DESCRIPTION), hash: pictureHash(file), type },
      };
  }
  return { ...found, warnings };
}

/** "@@PLUGINFILE@@/r%C3%ADo.png?time=1" is the attachment "río.png". */
function nameOf(source: string): string {
  const name = /^@@PLUGINFILE@@(?:.*\/)([^?]*)/.exec(source)?.[1] ?? "";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function decode(base64: string): Uint8Array {
  try {
    return fromBase64(base64.replace(/\s/g, ""));
  } catch {
    return new Uint8Array();
  }
}
