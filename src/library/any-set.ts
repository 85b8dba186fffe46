// Routes that serve one of the visitor's sets and a ready-made one alike.
import type { AppContext } from "../http/context.ts";
import { refusalResponse } from "../http/refusals.tsx";
import type { QuestionSet } from "../questions/question.ts";
import { parseRecipeId } from "../questions/ready-made/recipe.ts";
import { findSet } from "../questions/set/choice.tsx";
import { LIBRARY, READY_MADE, setPath } from "./paths.ts";

export const pageOfSet = (id: string) => (parseRecipeId(id) ? `${READY_MADE}/${id}` : setPath(id));

/** The handler is given the set without its drafts. */
export function withAnySet(handle: (c: AppContext, id: string, set: QuestionSet) => Response | Promise<Response>) {
  return async (c: AppContext): Promise<Response> => {
    const id = c.req.param("id") ?? "";
    const set = await findSet(c, id);
    return set.ok
      ? handle(c, id, set.value)
      : refusalResponse(c, { code: "not_found", message: () => set.why }, LIBRARY);
  };
}
