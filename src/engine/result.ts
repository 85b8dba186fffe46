/** An expected refusal is a value. An exception means a bug or a broken disk. */
export type Result<T, Why> = { ok: true; value: T } | { ok: false; why: Why };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function refuse<const Why>(why: Why): Result<never, Why> {
  return { ok: false, why };
}
