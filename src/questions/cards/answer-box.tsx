// Where an answer is typed. It goes inside a question's card, and is sent as `texto`.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../i18n/format.ts";
import { type Lang, translations } from "../../i18n/language.ts";
import { FieldError } from "../../ui/fields.tsx";
import { QUESTION_ID } from "../question-card.tsx";

const ERASE = "⌫";
const SPACE = "␣";

const keyNames = translations<Record<string, string>>(
  { [ERASE]: "Borrar", [SPACE]: "Espacio", "-": "Menos", "/": "Barra de fracción", ",": "Coma", ".": "Punto" },
  { [ERASE]: "Delete", [SPACE]: "Space", "-": "Minus", "/": "Fraction bar", ",": "Comma", ".": "Point" },
);

interface AnswerBoxProps {
  lang: Lang;
  label: string;
  /** The label of the button. */
  send: string;
  numeric?: boolean;
  error?: string;
}

export function AnswerBox({ lang, label, send, numeric, error }: AnswerBoxProps) {
  const box = useRef<HTMLInputElement>(null);
  // The keypad needs a script. With none, the device's whole keyboard serves, as its numeric ones lack "-" or "/".
  const [hasKeypad, setHasKeypad] = useState(false);
  useLayoutEffect(() => setHasKeypad(Boolean(numeric)), [numeric]);
  const type = (key: string) => {
    if (!box.current) return;
    const { value } = box.current;
    box.current.value = key === ERASE ? value.slice(0, -1) : value + (key === SPACE ? " " : key);
  };
  return (
    <div class="answer-box">
      <label class="unseen" id="texto-label" for="texto">
        {label}
      </label>
      <input
        ref={box}
        id="texto"
        name="texto"
        type="text"
        placeholder={label}
        inputMode={hasKeypad ? "none" : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-labelledby={`${QUESTION_ID} texto-label`}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && "texto-error"}
        autofocus
        data-main
      />
      <button class="button main" type="submit">
        {send}
      </button>
      <FieldError name="texto" error={error} />
      {hasKeypad && <Keypad lang={lang} onKey={type} />}
    </div>
  );
}

/** It has the same keys for every number, so that it never hints at a fraction or a negative. */
function Keypad({ lang, onKey }: { lang: Lang; onKey(key: string): void }) {
  const decimalMark = formatNumber(lang, 0.5).charAt(1);
  return (
    // The focus stays in the box, so that Enter still sends the answer.
    <div class="keypad">
      {[..."1234567890-", decimalMark, "/", SPACE, ERASE].map((key) => (
        <button
          key={key}
          class="button"
          type="button"
          aria-label={keyNames(lang)[key]}
          data-repeats
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onKey(key)}
        >
          {key}
        </button>
      ))}
    </div>
  );
}
