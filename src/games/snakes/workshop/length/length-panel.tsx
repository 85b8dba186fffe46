import { TextField } from "../../../../ui/fields.tsx";
import { pathOfDraft } from "../draft.ts";
import { workshopMessages } from "../messages.ts";
import { openFor, refusalOf } from "../panels.tsx";
import type { WorkshopProps } from "../props.ts";

export function LengthPanel(props: WorkshopProps) {
  const { draft, lang, live } = props;
  const text = workshopMessages(lang);
  const refused = refusalOf(props, "medida");
  return (
    <details {...openFor(refused)}>
      <summary>{text.toLength}</summary>
      <form class="inline" method="post" action={pathOfDraft(draft)}>
        <TextField
          name="minutos"
          label={text.minutes(draft.players)}
          value={refused?.fields.minutos ?? "10"}
          error={refused?.errors.minutos}
          numeric
        />
        <button class="button" type="submit" name="accion" value="medida">
          {text.make}
        </button>
        <p class="hint" role="status">
          {live?.searching ? text.searching : text.toLengthHint}
        </p>
      </form>
    </details>
  );
}
