import { type Jump, span } from "../board/board.ts";
import { frameOf, headingOf, type Point, pathOf, spineOf } from "./geometry.ts";

const SKINS = [
  { body: "#3fa34d", edge: "#1d5c28", spots: "#e4f58a" },
  { body: "#ef6a3a", edge: "#8f2c0c", spots: "#ffe08a" },
  { body: "#9a6ad8", edge: "#4f2a86", spots: "#f3dcff" },
  { body: "#1fa7b3", edge: "#0b5a63", spots: "#d3fbf4" },
  { body: "#e8578f", edge: "#8c1c49", spots: "#ffe0ec" },
] as const;

interface JumpProps {
  squares: number;
  jump: Jump;
  /** 1 is the usual thickness. */
  girth: number;
}

export function Ladder({ squares, jump, girth }: JumpProps) {
  const { length, at } = frameOf(squares, jump);
  const half = 16 * girth;
  const gaps = Math.max(2, Math.round(length / 30));
  const rungs = span(0, gaps).map((rung) => pathOf([-half, half].map((across) => at((length * rung) / gaps, across))));
  const rails = [-half, half].map((across) => pathOf([at(-12, across), at(length + 12, across)]));
  return (
    <g fill="none">
      <path d={rungs.join("")} stroke="#6b3d14" stroke-width={9 * girth} />
      <path d={rungs.join("")} stroke="#f0bd6b" stroke-width={5 * girth} />
      <path d={rails.join("")} stroke="#6b3d14" stroke-width={11 * girth} />
      <path d={rails.join("")} stroke="#d9953c" stroke-width={6.5 * girth} />
    </g>
  );
}

export function Snake({ squares, jump, girth, index }: JumpProps & { index: number }) {
  const skin = SKINS[index % SKINS.length] ?? SKINS[0];
  const spine = spineOf(squares, jump);
  const radiusAt = (point: number) => girth * (1 + 13 * (1 - (point / (spine.length - 1)) ** 2.4));
  const flank = (side: number): Point[] =>
    spine.map(({ x, y }, point) => {
      const heading = headingOf(spine, point);
      return { x: x - side * radiusAt(point) * Math.sin(heading), y: y + side * radiusAt(point) * Math.cos(heading) };
    });
  const { x, y } = spine[0] ?? { x: 0, y: 0 };
  const turn = Math.round((headingOf(spine, 0) * 180) / Math.PI);
  return (
    <g fill={skin.body} stroke={skin.edge} stroke-width="3">
      <path d={`${pathOf([...flank(1), ...flank(-1).reverse()])}Z`} />
      <g fill={skin.spots} stroke="none">
        {spine.map(
          (spot, point) =>
            point % 3 === 1 && (
              <circle
                key={point}
                cx={Math.round(spot.x)}
                cy={Math.round(spot.y)}
                r={(radiusAt(point) * 0.42).toFixed(1)}
              />
            ),
        )}
      </g>
      <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${girth})`}>
        <path d="M-24 0h-11m0 0l-7-5m7 5l-7 5" fill="none" stroke="#d61f3c" stroke-width="3.5" />
        <path d="M-26 0C-26-13-8-21 5-21 25-21 25 21 5 21-8 21-26 13-26 0Z" />
        {[-10, 10].map((eye) => (
          <g key={eye} stroke="none">
            <circle cx="1" cy={eye} r="8" fill="#fff" />
            <circle cx="-1" cy={eye} r="4.2" fill="#24160d" />
            <circle cx="-18" cy={eye / 2.5} r="1.6" fill={skin.edge} />
          </g>
        ))}
      </g>
    </g>
  );
}
