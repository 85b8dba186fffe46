// The Web Speech API.
import type { Lang } from "../../i18n/language.ts";

/** Only the device's own voices will do, since the others send the text to a server. Android writes `es_MX`. */
function localVoice(language: string, reader: Lang): SpeechSynthesisVoice | undefined {
  const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.replace("_", "-");
  const baseOf = (tag: string) => tag.split("-")[0];
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && baseOf(tagOf(voice)) === baseOf(language));
  return voices.find((voice) => [language, reader].includes(tagOf(voice))) ?? voices[0];
}

/** Calls back if there is a voice, now or when the browser comes to list it. Gives the way to stop looking. */
export function findVoice(language: string, reader: Lang, found: (voice: SpeechSynthesisVoice) => void): () => void {
  if (!("speechSynthesis" in window)) return () => {};
  const stop = () => speechSynthesis.removeEventListener?.("voiceschanged", look);
  const look = () => {
    const voice = localVoice(language, reader);
    if (!voice) return;
    stop();
    found(voice);
  };
  // Before Safari 16 there is no such event.
  speechSynthesis.addEventListener?.("voiceschanged", look);
  look();
  return stop;
}

/** Each part is its own utterance, which leaves a pause between them. */
export function speak(parts: readonly string[], voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  for (const part of parts)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(part), { voice, lang: voice.lang }));
}
