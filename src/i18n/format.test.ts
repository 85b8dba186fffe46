import { expect, test } from "vitest";
import { formatTime } from "./format.ts";

test("a time has two digits in its hour, at every hour of the day", () => {
  for (let hour = 0; hour < 24; hour++) {
    const instant = new Date(Date.UTC(2030, 0, 1, hour, 5, 9)).toISOString();
    expect(formatTime("es", instant)).toMatch(/^\d\d:\d\d:09$/);
  }
});
