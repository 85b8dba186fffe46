import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hmac } from "./hmac.ts";

test("it agrees with the system's HMAC on any key of up to 64 bytes", () => {
  const agrees = fc.property(fc.uint8Array({ maxLength: 64, size: "max" }), fc.string(), (key, message) => {
    expect(hmac(key, message)).toBe(createHmac("sha256", key).update(message).digest("hex"));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});
