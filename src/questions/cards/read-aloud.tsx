import { useEffect, useState } from "preact/hooks";
import { type Lang, translations } from "../../i18n/language.ts";
import { letterAt, type Prompt } from "../prompt.ts";
import { useAids } from "./use-aids.ts";

const messages = translations({ readAloud: "Leer en voz alta" }, { readAloud: "Read aloud" });

/** A question, what its picture shows, and each option after its letter. */
function spokenParts({ text, image, options = [] }: Prompt): string[] {
  const lettered = options.map((option, index) => `${letterAt(index)}: ${option}`);
  return [text, ...(image ? [image.description] : []), ...lettered];
}

/** The same parts as one text, for a screen reader. A full stop makes it pause where a part has no mark of its own. */
export function spokenText(prompt: Prompt): string {
  return spokenParts(prompt)
    .map((part) => part.replace(/[^.?!:…]$/, "$&."))
    .join(" ");
}

/** There is no button where there is no voice. A set that names no language is taken to be in the reader's. */
export function ReadAloud({ prompt, lang, automatic }: { prompt: Prompt; lang: Lang; automatic?: boolean }) {
  const aids = useAids();
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => aids?.findVoice(prompt.language ?? lang, lang, setVoice), [aids, prompt.language, lang]);
  const parts = spokenParts(prompt);
  useEffect(() => {
    if (!voice) return;
    if (automatic) aids?.speak(parts, voice);
    return () => speechSynthesis.cancel();
  }, [voice, automatic, parts.join()]);
  if (!voice) return null;
  const label = messages(lang).readAloud;
  return (
    <button
      class="read-aloud"
      type="button"
      aria-label={label}
      title={label}
      onClick={() => aids?.speak(parts, voice)}
    />
  );
}
