// At a managed table: handing the seat of somebody who has gone to a bot, and taking it back.
import { useEffect, useRef, useState } from "preact/hooks";
import { PATIENCE_SECONDS } from "../../tables/model/table.ts";
import { matchMessages } from "./messages.ts";
import { tablePath, type ViewProps } from "./view.ts";

/** Offered once the wait has grown long, and done unasked after as long again. With no script it is always offered. */
export function StandInButton({ live, ...props }: ViewProps & { live?: boolean }) {
  const form = useRef<HTMLFormElement>(null);
  const [stalled, setStalled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => (stalled ? form.current?.submit() : setStalled(true)), PATIENCE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [stalled]);
  if (live && !stalled) return null;
  return (
    <form ref={form} class="waiting" method="post" action={tablePath(props, "/ausente")} data-native>
      <button class="button" type="submit">
        {matchMessages(props.lang).standIn(PATIENCE_SECONDS)}
      </button>
    </form>
  );
}

export function ComeBackButton(props: ViewProps) {
  return (
    <form class="waiting" method="post" action={tablePath(props, "/volver")} data-native>
      <button class="button main" type="submit">
        {matchMessages(props.lang).comeBack}
      </button>
    </form>
  );
}
