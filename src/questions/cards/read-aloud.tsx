// Speaks a question with the Web Speech API.
import { useEffect, useState } from "preact/hooks";
import { type Lang, translations } from "../../i18n/language.ts";
import { LETTERS, type Prompt } from "../prompt.ts";

const messages = translations({ readAloud: "Leer en voz alta" }, { readAloud: "Read aloud" });

/** A question, what its picture shows, and each option after its letter. */
export function spokenParts({ text, image, options = [] }: Prompt): string[] {
  const lettered = options.map((option, index) => `${LETTERS.charAt(index).toUpperCase()}: ${option}`);
  return [text, ...(image ? [image.description] : []), ...lettered];
}

/** Only the device's own voices will do, since the others send the text to a server. Android writes `es_MX`. */
function localVoice(language: string, reader: Lang): SpeechSynthesisVoice | undefined {
  const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.replace("_", "-");
  const baseOf = (tag: string) => tag.split("-")[0];
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && baseOf(tagOf(voice)) === baseOf(language));
  return voices.find((voice) => [language, reader].includes(tagOf(voice))) ?? voices[0];
}

/** A browser may list its voices some time after the page loads. */
function useVoice(language: string, reader: Lang): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    if (!("speechSynthesis" in window)) return;
    const choose = () => setVoice((chosen) => chosen ?? localVoice(language, reader));
    choose();
    // Before Safari 16 there is no such event, and the list is ready from the start.
    speechSynthesis.addEventListener?.("voiceschanged", choose);
    return () => speechSynthesis.removeEventListener?.("voiceschanged", choose);
  }, [language, reader]);
  return voice;
}

/** Each part is its own utterance, which leaves a pause between them. */
function speak(parts: readonly string[], voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  for (const part of parts)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(part), { voice, lang: voice.lang }));
}

/** There is no button where there is no voice. A set that names no language is taken to be in the reader's. */
export function ReadAloud({ prompt, lang, automatic }: { prompt: Prompt; lang: Lang; automatic?: boolean }) {
  const voice = useVoice(prompt.language ?? lang, lang);
  const parts = spokenParts(prompt);
  useEffect(() => {
    if (!voice) return;
    if (automatic) speak(parts, voice);
    return () => speechSynthesis.cancel();
  }, [voice, automatic, parts.join()]);
  if (!voice) return null;
  const label = messages(lang).readAloud;
  return (
    <button class="read-aloud" type="button" aria-label={label} title={label} onClick={() => speak(parts, voice)} />
  );
}
