import { type Narrator, nameOf } from "../../tables/model/table.ts";
import { messages } from "./messages.ts";
import type { Dice } from "./rules.ts";
import { rivalOf, sideOf, sides } from "./sides.ts";

export const narrator: Narrator<Dice> = {
  sentence({ name, events }, table, lang) {
    const text = messages(lang);
    const roll = events.some(({ type }) => type === "point") ? text.scores : text.rolls;
    return events
      .flatMap((event) => {
        if (event.type === "roll") return roll(name, event.value);
        return event.type === "crown" ? text.crowned(nameOf(table, event.seat)) : [];
      })
      .join(" ");
  },

  describe(table, lang) {
    const text = messages(lang);
    const { dice, points, rollsLeft, crowns } = table.state;
    const [winner, other] = table.winners ?? [];
    if (other !== undefined) return text.tie(points[0]);
    if (winner !== undefined) {
      return text.wins(nameOf(table, winner), points[sideOf(winner)], points[rivalOf(sideOf(winner))]);
    }
    return [
      ...sides.map((side) => text.standing(nameOf(table, side), dice[side], points[side], rollsLeft[side])),
      ...sides.filter((side) => crowns[side]).map((side) => text.crowned(nameOf(table, side))),
    ].join(" ");
  },

  explain: (problem) => problem,
};
