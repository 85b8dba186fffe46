// Our own drawings, as SVG. They carry their colours and a white ground, so they look the same in dark mode and on paper.
import type { ComponentChildren } from "preact";
import type { Drawing } from "./drawing.ts";
import { PER_ROW, type Thing } from "./things.ts";

const INK = "#3b2416";
const RED = "#d93a22";
const GREEN = "#2f9e44";
const BLUE = "#2b8be6";
const GOLD = "#ffcf3f";

/** With no description, the drawing is an ornament that screen readers skip. */
export function DrawingSvg({ drawing, description }: { drawing: Drawing; description?: string }) {
  const { width, height, shapes } = sketchOf(drawing);
  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={description}
      aria-hidden={!description}
    >
      <rect width={width} height={height} rx="10" fill="#fff" />
      <g stroke={INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        {shapes}
      </g>
    </svg>
  );
}

interface Sketch {
  width: number;
  height: number;
  shapes: ComponentChildren;
}

function sketchOf(drawing: Drawing): Sketch {
  if (drawing.kind === "things") return rowsOf(drawing.thing, drawing.count);
  if (drawing.kind === "clock") return clock(drawing.hour, drawing.minute);
  const fills = upTo(drawing.parts).map((part) => (part < drawing.shaded ? BLUE : "#fff"));
  return drawing.shape === "bar" ? bar(fills) : pie(fills);
}

const upTo = (count: number) => [...Array(count).keys()];

/** The point of a dial around (100, 100), some turns clockwise from the top. */
function onDial(turns: number, radius: number) {
  const angle = turns * 2 * Math.PI;
  return {
    x: Math.round(1000 + 10 * radius * Math.sin(angle)) / 10,
    y: Math.round(1000 - 10 * radius * Math.cos(angle)) / 10,
  };
}

/** Each fits a square of 44 around the origin. */
const icons: Record<Thing, ComponentChildren> = {
  apple: (
    <>
      <path d="M0-10C-14-18-22-6-17 7-13 19-5 20 0 17 5 20 13 19 17 7 22-6 14-18 0-10Z" fill={RED} />
      <path d="M0-10C0-18 5-21 12-20 11-14 6-11 0-10Z" fill={GREEN} />
    </>
  ),
  star: <path d="M0-20 6-7 20-5 10 5 12 19 0 12-12 19-10 5-20-5-6-7Z" fill={GOLD} />,
  fish: (
    <>
      <path d="M-21 0C-12-16 4-14 11-3L21-11V11L11 3C4 14-12 16-21 0Z" fill={BLUE} />
      <circle cx="-11" cy="-2" r="1.5" fill="#fff" stroke="#fff" />
    </>
  ),
  flower: (
    <>
      {upTo(5).map((petal) => (
        <circle key={petal} cy="-12" r="8" transform={`rotate(${petal * 72})`} fill="#f783ac" />
      ))}
      <circle r="7" fill={GOLD} />
    </>
  ),
  balloon: (
    <>
      <path d="M0 11C-4 15 4 17 0 22" fill="none" />
      <ellipse cy="-5" rx="13" ry="16" fill="#9775fa" />
    </>
  ),
};

const CELL = 50;

function rowsOf(thing: Thing, count: number): Sketch {
  const indent = (Math.max(0, PER_ROW - count) * CELL) / 2;
  const shapes = upTo(count).map((index) => {
    const [column, row] = [index % PER_ROW, Math.floor(index / PER_ROW)];
    return (
      <g key={index} transform={`translate(${30 + indent + column * CELL} ${30 + row * CELL})`}>
        {icons[thing]}
      </g>
    );
  });
  return { width: 10 + PER_ROW * CELL, height: 10 + Math.ceil(count / PER_ROW) * CELL, shapes };
}

function bar(fills: string[]): Sketch {
  const width = 240 / fills.length;
  const shapes = fills.map((fill, part) => (
    <rect key={part} x={10 + part * width} y="10" width={width} height="70" fill={fill} />
  ));
  return { width: 260, height: 90, shapes };
}

function pie(fills: string[]): Sketch {
  const shapes = fills.map((fill, part) => {
    const [from, to] = [onDial(part / fills.length, 90), onDial((part + 1) / fills.length, 90)];
    return <path key={part} d={`M100 100L${from.x} ${from.y}A90 90 0 0 1 ${to.x} ${to.y}Z`} fill={fill} />;
  });
  return { width: 200, height: 200, shapes };
}

function clock(hour: number, minute: number): Sketch {
  const ray = (turns: number, from: number, to: number) => {
    const [start, end] = [onDial(turns, from), onDial(turns, to)];
    return `M${start.x} ${start.y}L${end.x} ${end.y}`;
  };
  const ticks = upTo(60).map((tick) => ray(tick / 60, tick % 5 === 0 ? 83 : 88, 92));
  const shapes = (
    <>
      <circle cx="100" cy="100" r="93" fill="#fffaf0" stroke-width="5" />
      <path d={ticks.join("")} stroke-width="1.5" />
      <g fill={INK} stroke="none" font-size="20" font-weight="600" text-anchor="middle">
        {upTo(12).map((index) => (
          <text key={index} {...onDial((index + 1) / 12, 70)} dy="7">
            {index + 1}
          </text>
        ))}
      </g>
      <path d={ray(minute / 60, 0, 60)} stroke={BLUE} stroke-width="5" />
      <path d={ray((hour + minute / 60) / 12, 0, 38)} stroke={RED} stroke-width="8" />
      <circle cx="100" cy="100" r="4" fill={INK} />
    </>
  );
  return { width: 200, height: 200, shapes };
}
