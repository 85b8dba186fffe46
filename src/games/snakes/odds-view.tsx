import { useMemo } from "preact/hooks";
import { oddsMessages } from "../../i18n/odds.ts";
import { nameOf } from "../../tables/table.ts";
import { Chances } from "../../web/odds.tsx";
import type { ViewProps } from "../../web/view.ts";
import { useWorker } from "../../web/worker.ts";
import type { SnakesOdds } from "./odds.ts";
import { workers } from "./paths.ts";
import type { Snakes } from "./rules.ts";

/** While a step is animated the scene is the one before it, so the odds give nothing away. */
export function Odds({ scene: { table }, lang }: ViewProps<Snakes>) {
  const text = oddsMessages(lang);
  const question = useMemo(() => [table.setup.board, table.state], [table.setup.board, table.state]);
  const { answer: odds, busy } = useWorker<SnakesOdds | null>(workers.odds, question);
  if (!odds) return <p>{busy ? text.working : text.unknown}</p>;
  const chances = odds.winChance.map((chance, seat) => ({ name: nameOf(table, seat), chance, seat }));
  return (
    <div aria-busy={busy}>
      <Chances chances={chances} lang={lang} />
      {!odds.exact && <p class="hint">{text.margin(odds.margin)}</p>}
    </div>
  );
}
