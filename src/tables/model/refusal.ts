import * as v from "valibot";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Localized } from "../../i18n/language.ts";
import { messages } from "./messages.ts";

export type RefusalCode =
  "invalid" | "forbidden" | "not_found" | "stale" | "full" | "unfinished" | "too_large" | "slow_down" | "unavailable";

/** A code for programs, and the cause for people. */
export interface Refusal {
  code: RefusalCode;
  message: Localized;
}

export type Refusable<T> = Result<T, Refusal>;

export function refusal(code: RefusalCode, pick: (text: ReturnType<typeof messages>) => string): Refusable<never> {
  return refuse({ code, message: (lang) => pick(messages(lang)) });
}

/** Checks input from outside against a schema, and names the first field that does not fit. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown, root?: string): Refusable<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const field = [root, v.getDotPath(issue)].filter(Boolean).join(".") || "JSON";
  return refusal("invalid", (text) => {
    if (issue.expected === "never") return text.unknownField(field);
    if (issue.input === undefined) return text.missingField(field);
    const expected = issue.expected ?? issue.type;
    return text.badField(field, issue.received.slice(0, 60), text.types[expected] ?? expected);
  });
}
