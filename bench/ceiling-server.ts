// A bare durable server: `ws` and SQLite with one sync a batch, and no rules, draws or checks.
// It speaks just enough of the API for the product's own load to drive it.
import { createServer } from "node:http";
import Database from "libsql";
import { type WebSocket, WebSocketServer } from "ws";

const database = new Database(process.argv[2] ?? "");
database.exec("pragma journal_mode = wal; pragma synchronous = full; create table moves (code text, body text)");
const insert = database.prepare("insert into moves values (?, ?)");
const tables = new Map<string, { version: number; sockets: WebSocket[] }>();
let batch: { code: string; body: string }[] = [];

const standing = (version: number) => ({ version, tickets: version % 2 ? ["ticket", null] : [null, "ticket"] });

function commit(): void {
  const moves = batch;
  batch = [];
  database.exec("begin");
  for (const { code, body } of moves) insert.run([code, body]);
  database.exec("commit");
  for (const { code } of moves) {
    const table = tables.get(code) ?? { version: 0, sockets: [] };
    const { version, tickets } = standing(++table.version);
    const message = JSON.stringify({ type: "step", step: { version }, tickets });
    for (const socket of table.sockets) socket.send(message);
  }
}

const server = createServer((request, response) => {
  const code = request.url?.split("/")[4] ?? `${tables.size}`;
  if (!tables.has(code)) tables.set(code, { version: 1, sockets: [] });
  response.end(JSON.stringify({ token: "", table: { code, ...standing(1) } }));
});

new WebSocketServer({ server }).on("connection", (socket, request) => {
  const code = request.url?.split("/")[4] ?? "";
  tables.get(code)?.sockets.push(socket);
  socket.send(JSON.stringify({ type: "table", table: standing(1) }));
  socket.on("message", (data) => {
    if (batch.push({ code, body: JSON.stringify(JSON.parse(`${data}`).move) }) === 1) setImmediate(commit);
  });
});

server.listen(0, "127.0.0.1", () => {
  const address = server.address();
  if (typeof address === "object") console.log(`http://127.0.0.1:${address?.port}`);
});
