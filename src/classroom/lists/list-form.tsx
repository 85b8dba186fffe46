// The form that makes a list of names, or changes one.
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Lang } from "../../i18n/language.ts";
import { printable } from "../../i18n/printable.ts";
import { Field, FieldError } from "../../ui/fields.tsx";
import type { Errors } from "../../ui/form-schema.ts";
import type { Fields } from "../../ui/match/view.ts";
import { MAX_LIST_TITLE, type NameList } from "./list-repository.ts";
import { listMessages } from "./messages.ts";
import { parseNames } from "./names.ts";

export function readListForm(fields: Fields, lang: Lang): Result<Pick<NameList, "title" | "names">, Errors> {
  const [title, names] = [printable(fields.titulo ?? ""), parseNames(fields.nombres ?? "")];
  if (!title || title.length > MAX_LIST_TITLE) return refuse({ titulo: listMessages(lang).noTitle(MAX_LIST_TITLE) });
  return names.ok ? ok({ title, names: names.value }) : refuse({ nombres: names.why.message(lang) });
}

export interface ListFormState {
  fields: Fields;
  errors?: Errors;
}

export function ListForm({ action, fields, errors = {}, lang }: ListFormState & { action: string; lang: Lang }) {
  const text = listMessages(lang);
  return (
    <form class="name-list-form" method="post" action={action}>
      <Field
        type="text"
        name="titulo"
        label={text.listTitle}
        defaultValue={fields.titulo}
        placeholder={text.example}
        maxLength={MAX_LIST_TITLE}
        error={errors.titulo}
        required
      />
      <div class="field">
        <label for="nombres">{text.names}</label>
        <textarea
          id="nombres"
          name="nombres"
          spellcheck={false}
          autofocus={Boolean(errors.nombres)}
          aria-invalid={errors.nombres ? true : undefined}
          aria-describedby={errors.nombres && "nombres-error"}
          required
        >
          {fields.nombres}
        </textarea>
        <FieldError name="nombres" error={errors.nombres} />
      </div>
      <p class="hint">{text.privacy}</p>
      <div class="actions">
        <button class="button main" type="submit">
          {text.save}
        </button>
      </div>
    </form>
  );
}
