// Times are written in the zone of whichever machine draws them. The server names its own, and in a browser
// browser/page/local-times.ts moves what the server drew to the visitor's.
import { formatDateTime, formatTime, localZone } from "../i18n/format.ts";
import type { Lang } from "../i18n/language.ts";
import { matchMessages } from "./match/messages.ts";

export function Time({ at, lang, withDate }: { at: string; lang: Lang; withDate?: boolean }) {
  return (
    <time datetime={at} data-with-date={withDate}>
      {withDate ? formatDateTime(lang, at) : formatTime(lang, at)}
    </time>
  );
}

/** Goes once beside each list of times. */
export function ZoneNote({ lang }: { lang: Lang }) {
  return (
    <p class="hint" data-zone-note>
      {matchMessages(lang).zone(localZone())}
    </p>
  );
}
