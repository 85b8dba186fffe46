// Taking a pupil out of the class, and undoing it.
import type { Lang } from "../../i18n/language.ts";
import type { Class } from "../model/class.ts";
import { projectorMessages } from "./messages.ts";
import { projectorPath } from "./paths.ts";

/** It belongs in a form that posts to /quitar. */
export function RemoveButton({ name, lang }: { name: string; lang: Lang }) {
  return (
    <button class="remove" type="submit" name="nombre" value={name} aria-label={projectorMessages(lang).remove(name)}>
      ×
    </button>
  );
}

/** The names are folded away, since a name is often removed for being rude. */
export function Removals({ schoolClass, lang }: { schoolClass: Class; lang: Lang }) {
  const text = projectorMessages(lang);
  const { removed = [] } = schoolClass;
  const latest = removed.at(-1);
  if (!latest) return null;
  return (
    <form class="removals" id="removals" method="post" action={projectorPath(schoolClass, "/readmitir")}>
      <details>
        <summary>{text.removed(removed.length)}</summary>
        <div class="actions">
          {removed.map(({ name }, index) => (
            <button key={index} class="button" type="submit" name="nombre" value={name}>
              {text.restore(name)}
            </button>
          ))}
        </div>
      </details>
      <button class="button" type="submit" name="nombre" value={latest.name}>
        {text.undo}
      </button>
    </form>
  );
}
