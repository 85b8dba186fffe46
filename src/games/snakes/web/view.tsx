// A match with no questions. One with questions has its own view, in quiz/, so that neither page loads the other's code.
import { OddsFold } from "../../../ui/match/odds.tsx";
import type { View } from "../../../ui/match/view.ts";
import type { Snakes } from "../rules/rules.ts";
import { baseView } from "./base-view.ts";
import { Layout } from "./layout.tsx";
import { Odds } from "./odds.tsx";

export const view: View<Snakes> = {
  ...baseView,
  Match: (props) => (
    <Layout {...props}>
      {!props.urls.replay && (
        <OddsFold lang={props.lang}>
          <Odds {...props} />
        </OddsFold>
      )}
    </Layout>
  ),
};
