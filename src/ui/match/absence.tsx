// At a managed table: going on without somebody slow, handing the seat of somebody who has gone to a bot, and taking it back.
import { useEffect, useRef, useState } from "preact/hooks";
import { PATIENCE_SECONDS } from "../../tables/model/table.ts";
import { Hidden } from "../fields.tsx";
import { matchMessages } from "./messages.ts";
import { tablePath, type ViewProps } from "./view.ts";

/** Offered once the wait has grown long, and always with no script. After as long again, the bot is called unasked. */
export function LongWaitButtons({ live, ...props }: ViewProps & { live?: boolean }) {
  const form = useRef<HTMLFormElement>(null);
  const [stalled, setStalled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => (stalled ? form.current?.submit() : setStalled(true)), PATIENCE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [stalled]);
  if (live && !stalled) return null;
  return (
    <>
      <form class="waiting" method="post" action={tablePath(props, "/seguir")} data-native>
        <Hidden fields={{ version: props.scene.table.version }} />
        <button class="button" type="submit">
          {matchMessages(props.lang).goOn(PATIENCE_SECONDS)}
        </button>
      </form>
      <form ref={form} class="waiting" method="post" action={tablePath(props, "/ausente")} data-native>
        <button class="button" type="submit">
          {matchMessages(props.lang).standIn}
        </button>
      </form>
    </>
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
