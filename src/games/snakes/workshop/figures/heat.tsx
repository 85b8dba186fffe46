import { span } from "../../board/board.ts";
import { CELL, cornerOf } from "../../drawing/geometry.ts";

/** A tint for each square. The heat has one entry for each, counting from 0 and leaving out the last. */
export function Heat({ heat }: { heat: readonly number[] }) {
  const squares = heat.length;
  const width = Math.sqrt(squares) * CELL;
  const most = Math.max(...heat.slice(1), Number.MIN_VALUE);
  // The square root keeps the cooler squares apart when a few are very hot.
  const opacityOf = (square: number) => Math.sqrt((heat[square] ?? 0) / most).toFixed(2);
  return (
    <g class="heat">
      <rect width={width} height={width} fill="#fff3c4" />
      {span(1, squares).map((square) => (
        <rect key={square} {...cornerOf(squares, square)} width={CELL} height={CELL} opacity={opacityOf(square)} />
      ))}
    </g>
  );
}
