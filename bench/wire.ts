// Just enough of a WebSocket client for the load. With `ws`, a move costs the load more than it costs the server.
import { randomBytes } from "node:crypto";
import { connect, type Socket } from "node:net";

const [TEXT, PING, PONG] = [0x81, 0x89, 0x8a];
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;

const mask = randomBytes(4);
const inbox = Buffer.alloc(64 * 1024);

/** It takes whole messages under 64 kB, and sends them under 126 bytes. */
export class Wire {
  readonly #socket: Socket;
  readonly #hear: (message: string) => void;
  #unread?: Buffer;
  #upgraded = false;

  constructor({ host, hostname, port, pathname }: URL, token: string, hear: (message: string) => void) {
    this.#hear = hear;
    const onread = { buffer: inbox, callback: (length: number) => this.#read(inbox.subarray(0, length)) };
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    this.#socket.on("end", () => {
      throw new Error("The server dropped a socket");
    });
    this.#socket.write(
      `GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${token}\r\n` +
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
        `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
    );
  }

  send(message: string, type = TEXT): void {
    const frame = Buffer.from(`......${message}`);
    frame[0] = type;
    frame[1] = MASKED | (frame.length - 6);
    frame.set(mask, 2);
    for (let at = 6; at < frame.length; at++) frame[at] = (frame[at] ?? 0) ^ (mask[(at - 6) % 4] ?? 0);
    this.#socket.write(frame);
  }

  close(): void {
    this.#socket.destroy();
  }

  #read(chunk: Buffer): boolean {
    const bytes = this.#unread ? Buffer.concat([this.#unread, chunk]) : chunk;
    let at = this.#upgraded ? 0 : this.#skipHeaders(bytes);
    while (this.#upgraded && at + 2 <= bytes.length) {
      const long = bytes[at + 1] === TWO_BYTE_LENGTH;
      const start = at + (long ? 4 : 2);
      if (start > bytes.length) break;
      const end = start + (long ? bytes.readUInt16BE(at + 2) : bytes.readUInt8(at + 1));
      if (end > bytes.length) break;
      if (bytes[at] === TEXT) this.#hear(bytes.toString("utf8", start, end));
      else if (bytes[at] === PING) this.send("", PONG);
      else throw new Error("The server closed a socket");
      at = end;
    }
    this.#unread = at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined;
    return true;
  }

  #skipHeaders(bytes: Buffer): number {
    const end = bytes.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    if (!bytes.includes("HTTP/1.1 101")) throw new Error(bytes.toString());
    this.#upgraded = true;
    return end + 4;
  }
}
