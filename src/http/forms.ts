// Posted forms. A form that repeats a field is refused.
import { ok, refuse } from "../engine/result.ts";
import type { Refusable } from "../tables/model/refusal.ts";
import type { Fields } from "../ui/match/view.ts";
import type { AppContext } from "./context.ts";
import { MAX_BODY_KB, MAX_UPLOAD_BYTES, tooLarge, tooLargeUpload, uploadLimitOf } from "./guards.ts";
import { httpRefusal } from "./refusals.tsx";

/** No form of ours comes near this, and parsing thousands of parts would hold the server up. */
const MAX_PARTS = 100;

export interface Upload {
  fields: Fields;
  /** By field. Undefined where no file was chosen. */
  files: Readonly<Record<string, Uint8Array | undefined>>;
}

export const badForm = (): Refusable<never> => refuse(httpRefusal("invalid", (text) => text.badForm));

/** The fields of a form that holds no file. */
export async function readForm(c: AppContext): Promise<Refusable<Fields>> {
  const form = await readParts(c);
  if (!form.ok) return form;
  return Object.keys(form.value.files).length > 0 ? badForm() : ok(form.value.fields);
}

/** A form that may hold files. But for them and the `pasted` fields, it must be as small as any other. */
export async function readUpload(c: AppContext, pasted: readonly string[] = []): Promise<Refusable<Upload>> {
  const raw = new TextDecoder().decode(await c.req.arrayBuffer());
  if (raw.split(/content-disposition/i, MAX_PARTS + 1).length > MAX_PARTS) return badForm();
  const form = await readParts(c, uploadLimitOf(c));
  if (!form.ok) return form;
  const rest = Object.entries(form.value.fields).filter(([name]) => !pasted.includes(name));
  return JSON.stringify(rest).length > MAX_BODY_KB * 1024 ? refuse(tooLarge()) : form;
}

async function readParts(c: AppContext, maxFileBytes = MAX_UPLOAD_BYTES): Promise<Refusable<Upload>> {
  const body = await c.req.parseBody({ all: true }).catch(() => null);
  if (!body) return badForm();
  const fields: [string, string][] = [];
  const files: [string, Uint8Array | undefined][] = [];
  for (const [name, value] of Object.entries(body)) {
    if (Array.isArray(value)) return badForm();
    if (typeof value === "string") fields.push([name, value]);
    else if (value.size > maxFileBytes) return refuse(tooLargeUpload(maxFileBytes));
    else files.push([name, value.name ? new Uint8Array(await value.arrayBuffer()) : undefined]);
  }
  return ok({ fields: Object.fromEntries(fields), files: Object.fromEntries(files) });
}
