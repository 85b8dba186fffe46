// What a request must pass before any route sees it.
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { Refusable } from "../tables/model/refusal.ts";
import { isAddress, knownNames, type ServerAddress } from "./addresses.ts";
import type { AppContext, Env } from "./context.ts";
import { MATCHES_A_MINUTE, WRONG_CODES_A_MINUTE } from "./limits.ts";
import { httpRefusal, refusalResponse, refuseRequest } from "./refusals.tsx";
import { visitOf } from "./session.ts";

export const MAX_BODY_KB = 16;
const MAX_UPLOAD_MB = 2;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MB * 1024 * 1024;

const self = ["'self'"];
const none = ["'none'"];

export const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: none,
    scriptSrc: self,
    styleSrc: self,
    imgSrc: self,
    fontSrc: self,
    connectSrc: self,
    formAction: self,
    baseUri: none,
    frameAncestors: none,
  },
  // With "no-referrer", forms over plain HTTP would send `Origin: null`.
  referrerPolicy: "same-origin",
  // Both belong to whoever provides TLS. Over plain HTTP, browsers only complain of them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** A name that is not ours may be another site's, pointed at this address. */
export function ownHostOnly(serverAddress: ServerAddress): MiddlewareHandler<Env> {
  const names = knownNames(serverAddress);
  return async (c, next) => {
    const { hostname } = new URL(c.req.url);
    if (names.includes(hostname) || isAddress(hostname)) return next();
    return refuseRequest(c, "forbidden", (text) => text.foreignHost(hostname));
  };
}

/** Browsers say which site a request comes from. A program says nothing, and has no cookie to be tricked into using. */
export const ownSiteOnly: MiddlewareHandler<Env> = async (c, next) => {
  const reads = (c.req.method === "GET" || c.req.method === "HEAD") && !c.req.header("upgrade");
  if (reads || !isFromElsewhere(c)) return next();
  return refuseRequest(c, "forbidden", (text) => text.foreignSite);
};

function isFromElsewhere(c: AppContext): boolean {
  const site = c.req.header("sec-fetch-site");
  const origin = c.req.header("origin");
  if (site === "cross-site" || site === "same-site") return true;
  return (
    origin !== undefined &&
    origin !== new URL(c.req.url).origin &&
    origin !== c.var.site.serverAddress.publicUrl?.origin
  );
}

export const tooLarge = () => httpRefusal("too_large", (text) => text.tooLarge(MAX_BODY_KB));

export const tooLargeUpload = () => httpRefusal("too_large", (text) => text.largeFile(MAX_UPLOAD_MB));

const formLimit = bodyLimit({ maxSize: MAX_BODY_KB * 1024, onError: (c) => refusalResponse(c, tooLarge()) });
const uploadLimit = bodyLimit({
  maxSize: MAX_UPLOAD_BYTES + MAX_BODY_KB * 1024,
  onError: (c) => refusalResponse(c, tooLargeUpload()),
});

/** Only a form with a file, sent to a path that takes one, may be larger than the rest. */
export const smallBodiesOnly: MiddlewareHandler<Env> = (c, next) => {
  const multipart = c.req.header("content-type")?.startsWith("multipart/form-data");
  const upload = multipart && c.var.site.uploads.includes(c.req.path);
  return (upload ? uploadLimit : formLimit)(c, next);
};

/** Behind a proxy, the last address in the header is the one that the proxy itself saw. */
export function addressOf(c: AppContext): string {
  const forwarded = c.var.site.serverAddress.trustProxy
    ? c.req.header("x-forwarded-for")?.split(",").at(-1)
    : undefined;
  return forwarded?.trim() ?? c.env?.incoming?.socket.remoteAddress ?? "";
}

/** Runs something that opens a table or a match, unless this address has opened too many. */
export async function rateLimited<T>(c: AppContext, open: () => Promise<Refusable<T>>): Promise<Refusable<T>> {
  if (await c.var.site.limits.matches.spend(addressOf(c))) return open();
  return { ok: false, why: httpRefusal("slow_down", (text) => text.tooManyMatches(MATCHES_A_MINUTE)) };
}

/** Refuses an address that has tried too many wrong codes, unless the visitor `belongs` where the route's code leads. */
export function limitWrongCodes(belongs: (c: AppContext) => Promise<boolean>): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { wrongCodes } = c.var.site.limits;
    const address = addressOf(c);
    const { code } = visitOf(c);
    if (!wrongCodes.allows(address, code) && !(await belongs(c))) {
      return refuseRequest(c, "slow_down", (text) => text.tooManyCodes(WRONG_CODES_A_MINUTE));
    }
    await next();
    if (c.res.status === 404) wrongCodes.add(address, code);
  };
}

/** A table's host and guests are never limited, nor is a player whose seat a bot is keeping. */
export const limitWrongTableCodes = limitWrongCodes(async (c) => {
  const seen = await c.var.site.tables.table(visitOf(c));
  if (!seen.ok) return false;
  const { host, seats, away = false } = seen.value.you;
  return host || away || seats.length > 0;
});
