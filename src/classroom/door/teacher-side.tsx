// The teacher's side of the door: allowing a pupil's new device, and undoing a tap on the wrong name.
import { formatList } from "../../i18n/format.ts";
import type { Lang } from "../../i18n/language.ts";
import { Hidden } from "../../ui/fields.tsx";
import type { Fields } from "../../ui/match/view.ts";
import type { Class } from "../model/class.ts";
import { allowReturn, deviceTag, withoutRequest } from "../model/returning.ts";
import { doorMessages } from "./messages.ts";

interface Props {
  schoolClass: Class;
  /** Where the forms go. */
  action: string;
  lang: Lang;
}

/** What one of the forms of `ReturnRequests` does. */
export function answerRequest(schoolClass: Class, { dispositivo = "", permitir }: Fields): Class {
  return permitir ? allowReturn(schoolClass, dispositivo) : withoutRequest(schoolClass, dispositivo);
}

export function ReturnRequests({ schoolClass: { returning = [], phase }, action, lang }: Props) {
  const text = doorMessages(lang);
  return (phase === "ended" ? [] : returning).map(({ person, names }) => (
    <form key={person} id={`request-${person}`} class="warning return-request" method="post" action={action}>
      <p role="alert">{text.asksBack(formatList(lang, names), deviceTag(person))}</p>
      <Hidden fields={{ dispositivo: person }} />
      <div class="actions">
        <button class="button main" type="submit" name="permitir" value="si">
          {text.allow}
        </button>
        <button class="button" type="submit">
          {text.decline}
        </button>
      </div>
    </form>
  ));
}

/** For a class with a list, until the bell. */
export function TappedNames({ schoolClass, listed, action, lang }: Props & { listed: readonly string[] }) {
  const text = doorMessages(lang);
  const names = schoolClass.pupils.map(({ name }) => name);
  if (listed.length === 0 || names.length === 0 || schoolClass.phase === "ended") return null;
  const missing = listed.filter((name) => !names.includes(name));
  return (
    <div id="tapped-names">
      {missing.length > 0 && <p>{text.missing(formatList(lang, missing))}</p>}
      <details id="wrong-name">
        <summary>{text.wrongName}</summary>
        <form class="who-is-in" method="post" action={action}>
          <p class="hint">{text.wrongNameHint}</p>
          {names.map((name) => (
            <button key={name} class="button" type="submit" name="nombre" value={name} aria-label={text.free(name)}>
              {name} ×
            </button>
          ))}
        </form>
      </details>
    </div>
  );
}
