import { createRequire } from "node:module";
import { game } from "./boardgame-game.ts";

// The package's entry points are folders, which only `require` can load.
const { Server }: typeof import("boardgame.io/dist/types/packages/server.js") = createRequire(import.meta.url)(
  "boardgame.io/server",
);

// `run` would listen on every interface, and add a lobby that the load has no use for.
const server = Server({ games: [game], origins: false }).app.listen(0, "127.0.0.1", () => {
  const address = server.address();
  if (typeof address === "object") console.log(`http://127.0.0.1:${address?.port}`);
});
