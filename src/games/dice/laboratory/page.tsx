// With no script the server rolls the dice, and each press brings a finished chart.

import * as v from "valibot";
import type { AppContext } from "../../../http/context.ts";
import { page } from "../../../http/page.tsx";
import { oneOf } from "../../../ui/form-schema.ts";
import { PAGE_1 } from "../paths.ts";
import { DICE_COUNTS, newExperiment, ROLL_COUNTS, rollMore } from "./experiment.ts";
import { messages } from "./messages.ts";
import { Laboratory, type LaboratoryProps } from "./view.tsx";

const querySchema = v.object({ dados: v.optional(oneOf(DICE_COUNTS)), tiradas: v.optional(oneOf(ROLL_COUNTS)) });

export function laboratoryPage(c: AppContext): Response {
  const { lang } = c.var;
  const text = messages(lang);
  const query = v.safeParse(querySchema, c.req.query());
  const { dados = 1, tiradas = 0 } = query.success ? query.output : {};
  const error = query.success ? undefined : text.badChoice;
  const props: LaboratoryProps = { experiment: rollMore(newExperiment(dados), tiradas), lang, error };
  if (error) c.status(400);
  return page(
    c,
    { title: text.title, script: "laboratory.js", bar: <a href={PAGE_1}>{text.backToGame}</a> },
    <>
      <h1 class="match-title">{text.title}</h1>
      <div id="laboratory" data-props={JSON.stringify(props)}>
        <Laboratory {...props} />
      </div>
    </>,
  );
}
