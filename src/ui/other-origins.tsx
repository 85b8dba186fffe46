import type { Lang } from "../i18n/language.ts";
import { matchMessages } from "./match/messages.ts";

interface OtherOriginsProps {
  origins?: readonly string[];
  /** The address of this page with another origin in its invitation. */
  pathWith(origin: string): string;
  lang: Lang;
}

/** On a machine with several networks, lets the host change the address that an invitation and its QR code show. */
export function OtherOrigins({ origins = [], pathWith, lang }: OtherOriginsProps) {
  if (origins.length === 0) return null;
  return (
    <details>
      <summary>{matchMessages(lang).otherAddresses}</summary>
      <div class="actions">
        {origins.map((origin) => (
          <a key={origin} class="button" href={pathWith(origin)}>
            {new URL(origin).host}
          </a>
        ))}
      </div>
    </details>
  );
}
