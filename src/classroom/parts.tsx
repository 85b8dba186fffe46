// Pieces that the class's pages share.
import type { ComponentChildren } from "preact";
import { guestOrigin } from "../web/reach.ts";
import type { Web } from "../web/site.ts";
import { messages } from "./messages.ts";

export function originOf(c: Web): string | null {
  return guestOrigin(c.var.site.reach, new URL(c.req.url));
}

export function ReachWarning({ c }: { c: Web }) {
  if (originOf(c)) return null;
  return (
    <p class="warning">
      {messages[c.var.lang].unreachable} <code>npm run lan</code> <code>ludoteca serve --lan</code>
    </p>
  );
}

export function PostButton({ to, main, children }: { to: string; main?: boolean; children: ComponentChildren }) {
  return (
    <form method="post" action={to}>
      <button class={main ? "button main" : "button"} type="submit">
        {children}
      </button>
    </form>
  );
}
