// What folds away beside a match: changing one's token, and the board's rules.
import { nameOf } from "../../../tables/model/table.ts";
import { Hidden } from "../../../ui/fields.tsx";
import { tablePath, type ViewProps } from "../../../ui/match/view.ts";
import { jumpsOf } from "../board/board.ts";
import { TokenIcon } from "../drawing/token.tsx";
import type { Snakes } from "../rules/rules.ts";
import { tokenNames, tokensOf } from "../rules/tokens.ts";
import { instructionsOf } from "../text/instructions.ts";
import { messages } from "../text/messages.ts";
import { describeJump } from "../text/narration.ts";
import { tokenMessages } from "../text/token-messages.ts";

/** Offers each of the visitor's own seats the tokens that nobody else has. */
export function TokenFold(props: ViewProps<Snakes>) {
  const { table, you } = props.scene;
  if (you.seats.length === 0 || table.managed || table.winners || props.urls.replay) return null;
  const text = tokenMessages(props.lang);
  const tokens = tokensOf(table.players);
  return (
    <details>
      <summary>{text.change}</summary>
      {you.seats.map((seat) => (
        <form key={seat} method="post" action={tablePath(props, "/jugadores")} data-seats>
          <Hidden fields={{ cambio: "jugadores" }} />
          <fieldset class="token-tiles">
            <legend>{text.tokenOf(nameOf(table, seat))}</legend>
            {tokenNames
              .filter((token) => token === tokens[seat] || !tokens.includes(token))
              .map((token) => (
                <button
                  key={token}
                  type="submit"
                  name={`cara${seat + 1}`}
                  value={token}
                  aria-label={text.names[token]}
                  aria-pressed={token === tokens[seat]}
                >
                  <TokenIcon seat={seat} token={token} />
                </button>
              ))}
          </fieldset>
        </form>
      ))}
    </details>
  );
}

export function BoardFold({ scene: { table }, lang }: ViewProps<Snakes>) {
  const { board } = table.setup;
  const text = messages(lang);
  return (
    <details>
      <summary>{text.thisBoard}</summary>
      <p>{instructionsOf(board, lang).join(" ")}</p>
      <ul>
        {jumpsOf(board).map((jump) => (
          <li key={jump[0]}>{describeJump(jump, lang)}</li>
        ))}
      </ul>
    </details>
  );
}
