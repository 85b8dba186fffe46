import type { ComponentChildren } from "preact";

/** A form that is only a button, for an action that takes no fields. */
export function PostButton({ to, main, children }: { to: string; main?: boolean; children: ComponentChildren }) {
  return (
    <form method="post" action={to}>
      <button class={main ? "button main" : "button"} type="submit">
        {children}
      </button>
    </form>
  );
}
