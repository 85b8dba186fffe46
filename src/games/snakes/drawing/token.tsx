import type { Seat } from "../../../engine/rules.ts";

/** A circle, a square, a diamond and a star, so that colour is never the only difference. */
const TOKENS = [
  { colour: "#d92d20", shape: "M0-27a27 27 0 1 0 .01 0z" },
  { colour: "#1766d1", shape: "M-23-23h46v46h-46z" },
  { colour: "#7d35c9", shape: "M0-32 30 0 0 32-30 0z" },
  { colour: "#12843c", shape: "M0-32 11-15 31-10 18 6 19 27 0 19-19 27-18 6-31-10-11-15z" },
];

/** A token, centred on the origin. */
export function Token({ seat }: { seat: Seat }) {
  const { colour, shape } = TOKENS[seat] ?? {};
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={shape} fill="#24160d" stroke="#24160d" stroke-width="15" />
      <path d={shape} fill={colour} stroke="#fff" stroke-width="7" />
      <path d="M-7-7v4M7-7v4M-8 6q8 8 16 0" fill="none" stroke="#fff" stroke-width="4.5" />
    </g>
  );
}

export function TokenIcon({ seat }: { seat: Seat }) {
  return (
    <svg class="token-icon" viewBox="-41 -41 82 82" aria-hidden="true">
      <Token seat={seat} />
    </svg>
  );
}
