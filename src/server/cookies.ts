import { getCookie, setCookie } from "hono/cookie";
import type { ServerAddress } from "../http/addresses.ts";
import type { CookieJar } from "../http/platform.ts";

const YEAR_SECONDS = 365 * 24 * 3600;

export function httpCookies({ publicUrl }: ServerAddress): CookieJar {
  return {
    get: (c, name) => getCookie(c, name),
    set(c, name, value, path) {
      const secure = publicUrl?.protocol === "https:" && publicUrl.hostname === new URL(c.req.url).hostname;
      setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure, path, maxAge: YEAR_SECONDS });
    },
  };
}
