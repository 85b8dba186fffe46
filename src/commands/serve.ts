import { once } from "node:events";
import { createRequire } from "node:module";
import { renderUnicodeCompact } from "uqr";
import { secureRandomSource } from "../engine/chance.ts";
import { loadPlayables } from "../games/index.ts";
import { lanOrigins, listensEverywhere, type ServerAddress } from "../http/addresses.ts";
import { formatList } from "../i18n/format.ts";
import type { Lang } from "../i18n/language.ts";
import { createApp } from "../server/app.ts";
import { lanAddressReader } from "../server/lan.ts";
import { listen } from "../server/listen.ts";
import { log } from "../server/log.ts";
import { knownNames } from "../server/names.ts";
import { keepSwept } from "../server/sweeper.ts";
import { Tables } from "../tables/service/tables.ts";
import { openStore } from "./database.ts";
import { Failure } from "./failure.ts";
import { messages } from "./messages.ts";

const STOP_DEADLINE_MS = 10_000;

interface ServeOptions {
  db?: string;
  port: number;
  host: string;
  lan?: boolean;
  publicUrl?: URL;
  trustProxy?: boolean;
  open?: boolean;
  keepDays?: number;
  rateLimit: boolean;
}

export async function serve(options: ServeOptions, lang: Lang): Promise<void> {
  const text = messages(lang);
  const { port, publicUrl, trustProxy, rateLimit } = options;
  const host = options.lan ? "0.0.0.0" : options.host;
  const lanAddresses = listensEverywhere(host) ? await lanAddressReader() : undefined;
  const serverAddress: ServerAddress = { host, publicUrl, trustProxy, lanAddresses };

  const store = await openStore(options.db);
  try {
    const tables = new Tables(store, await loadPlayables(), secureRandomSource());
    // The bundle that this code runs from lies in the build's folder.
    const app = await createApp({ store, tables, serverAddress, rateLimit, dist: import.meta.dirname });
    const server = await listen(app, host, port).catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new Failure(
        code === "EADDRINUSE" ? text.busyPort(port) : text.cannotListen(`${host}:${port}`, code ?? message),
      );
    });
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);

    console.log(server.url);
    if (publicUrl) console.log(publicUrl.origin);
    if (options.lan) announceLan(lanOrigins(serverAddress, server.port), lang);
    const greeting = `${text.serving}\n${text.hosts(formatList(lang, knownNames(serverAddress)))}`;
    if (process.stderr.isTTY) console.error(greeting);
    log.info({ event: "started", url: server.url }, greeting);
    const stopSweeping = keepSwept(store, options.keepDays);
    if (options.open) await openBrowser(server.url).catch(() => console.error(text.cannotOpen));

    const [signal] = await stopped;
    log.info({ event: "stopping", signal });
    // A database that has gone silent would hold the process for ever. Nothing unwritten was ever announced.
    setTimeout(giveUp, STOP_DEADLINE_MS).unref();
    await Promise.all([server.close(), stopSweeping()]);
    await tables.settled();
  } finally {
    await store.close();
  }
}

function giveUp(): never {
  log.error({ event: "store", code: "unavailable" }, "Stopped with no answer from the database");
  process.exit(1);
}

/** Loaded by hand, as the build's own `require` of an ES module would lose its default export. */
async function openBrowser(url: string): Promise<void> {
  const { default: open }: typeof import("open") = createRequire(`${import.meta.dirname}/`)("open");
  await open(url);
}

/** Standard output gets the likeliest address alone, so that a script can read it. */
export function announceLan([origin, ...others]: string[], lang: Lang): void {
  const text = messages(lang);
  if (origin) console.log(origin);
  console.error(origin ? `${text.scan}\n${renderUnicodeCompact(origin, { border: 2 })}` : text.noNetwork);
  if (others.length > 0) console.error(text.otherAddresses(others.join("  ")));
}
