export const languages = ["es", "en"] as const;

export type Lang = (typeof languages)[number];

export type Localized<T = string> = Record<Lang, T>;

/** The Spanish messages set the shape, so that a missing English one is a type error. */
export function translations<T>(es: T, en: NoInfer<T>): Localized<T> {
  return { es, en };
}

/** Says one thing in every language, for when the reader is not known yet. */
export function localize(say: (lang: Lang) => string): Localized {
  return { es: say("es"), en: say("en") };
}
