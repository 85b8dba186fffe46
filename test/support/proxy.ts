// A bad network: a TCP proxy between a browser and a test's own server.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

export async function openProxy(serverUrl: string) {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set<Socket>();
  let flowing = Promise.resolve();
  let resume = () => {};
  let refusing = false;

  /** Passes bytes on in order, each chunk once its delay is over and traffic flows. */
  function relay(from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    const later = (delay: number, pass: () => void) => {
      const due = sleep(delay);
      queue = queue
        .then(() => due)
        .then(() => flowing)
        .then(pass);
    };
    sockets.add(from);
    from.on("data", (chunk) => {
      const handshake = /^upgrade: websocket/im.test(`${chunk}`) && `${chunk}`.startsWith("GET");
      if (handshake) proxy.handshakes++;
      later(proxy.latency + (handshake ? proxy.handshakeDelay : 0), () =>
        handshake && proxy.blocksSockets ? from.destroy() : to.write(chunk),
      );
    });
    from.on("error", () => {});
    from.on("close", () => {
      sockets.delete(from);
      later(proxy.latency, () => to.end());
    });
  }

  const server = createServer((client) => {
    if (refusing) return void client.destroy();
    const upstream = connect(Number(port), hostname);
    relay(client, upstream);
    relay(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Milliseconds each way. */
    latency: 0,
    handshakeDelay: 0,
    blocksSockets: false,
    /** How many WebSockets have been asked for. */
    handshakes: 0,
    /** Lets no packet through, and closes nothing. As TCP sends lost packets again, they arrive after `mend`. */
    drop() {
      flowing = new Promise((resolve) => {
        resume = resolve;
      });
    },
    /** Closes every connection and refuses new ones, as a server that is down does. */
    cut() {
      refusing = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      refusing = false;
      resume();
    },
  };
  onTestFinished(() => {
    proxy.cut();
    server.close();
  });
  return proxy;
}
