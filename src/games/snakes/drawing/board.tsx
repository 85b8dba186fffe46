// The board as SVG. Its colours are plain attributes, so it looks the same wherever it is drawn.
import type { ComponentChildren } from "preact";
import { type Board, cellOf, span } from "../board/board.ts";
import { CELL, cornerOf } from "./geometry.ts";
import { Ladder, Snake } from "./jumps.tsx";

const FRAME = 14;
const INK = "#4a2f1b";
const PAPER = "#fff8e6";
const TINTS = ["#ffe2a8", "#d5ecc2", "#ffd6c9", "#cfe7f2"];

type Layout = Pick<Board, "squares" | "snakes" | "ladders">;

interface CanvasProps {
  squares: number;
  /** The name of the strip under the board, for a game that starts off it. */
  startLine?: string;
  label?: string;
  children: ComponentChildren;
}

/** The wooden frame that holds a board and whatever stands on it. */
export function Canvas({ squares, startLine, label, children }: CanvasProps) {
  const width = Math.sqrt(squares) * CELL;
  const height = width + (startLine ? CELL + 8 : 0);
  const box = { x: -FRAME, y: -FRAME, width: width + 2 * FRAME, height: height + 2 * FRAME };
  return (
    <svg class="board" viewBox={Object.values(box).join(" ")} role="img" aria-label={label} font-weight="600">
      <rect {...box} rx="24" fill="#8a5528" />
      {startLine && (
        <>
          <rect {...cornerOf(squares, 0)} width={CELL} height={CELL} rx="12" fill={PAPER} />
          <text x={CELL + 20} y={height - 34} font-size="42" fill={PAPER}>
            {startLine}
          </text>
        </>
      )}
      {children}
    </svg>
  );
}

/** Its children lie on the squares, under the jumps and the numbers. */
export function Drawing({ board, children }: { board: Layout; children?: ComponentChildren }) {
  const { squares, snakes, ladders } = board;
  // Jumps are drawn thinner as the board fills up.
  const girth = Math.max(0.68, 1.1 - (0.9 * (snakes.length + ladders.length)) / squares);
  const numbers = span(1, squares).map((square) => {
    const { x, y } = cornerOf(squares, square);
    return (
      <text key={square} x={x + 7} y={y + 31}>
        {square}
      </text>
    );
  });
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {span(1, squares).map((square) => (
        <rect key={square} {...cornerOf(squares, square)} width={CELL} height={CELL} fill={colourOf(squares, square)} />
      ))}
      {children}
      <Flag {...cornerOf(squares, squares)} />
      {ladders.map((jump) => (
        <Ladder key={`${jump}`} squares={squares} jump={jump} girth={girth} />
      ))}
      {snakes.map((jump, index) => (
        <Snake key={`${jump}`} squares={squares} jump={jump} girth={girth} index={index} />
      ))}
      <g font-size="31" fill={INK}>
        {/* A halo under each number keeps it readable over any jump. */}
        <g stroke={PAPER} stroke-width="8">
          {numbers}
        </g>
        {numbers}
      </g>
    </g>
  );
}

function colourOf(squares: number, square: number): string | undefined {
  if (square === squares) return "#ffcf3f";
  return square % 2 === 0 ? PAPER : TINTS[cellOf(squares, square).row % TINTS.length];
}

function Flag({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M44 42q12-7 22 0t22 0v26q-12 7-22 0t-22 0z" fill="#d63a1f" />
      <path d="M44 38v52" stroke={INK} stroke-width="5" />
    </g>
  );
}
