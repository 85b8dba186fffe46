import { expect, test } from "vitest";
import { Receiver } from "ws";
import { frameOf } from "./frame.ts";

test("`ws` reads back texts on both sides of each change of header, counted in bytes", () => {
  const texts = [0, 125, 126, 65_535, 65_536].flatMap((bytes) => ["a".repeat(bytes), "ñ".repeat(bytes / 2)]);
  const heard = [];
  const receiver = new Receiver({ allowSynchronousEvents: true });
  receiver.on("message", (data, isBinary) => heard.push(isBinary || `${data}`));
  receiver.write(Buffer.concat(texts.map(frameOf)));
  expect(heard).toEqual(texts);
});
