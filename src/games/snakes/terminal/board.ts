// The board in text. Both ends of a jump share a letter and a colour, and its start says where it leads.
import type { Seat } from "../../../engine/rules.ts";
import { coloured, colours } from "../../../terminal/styles.ts";
import { type Board, cellOf, jumpsOf, span } from "../board/board.ts";

const GLYPHS = "●■◆★♥♣";
const TOKEN_COLOURS = [160, 26, 91, 28, 130, 162];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SNAKE_BACKGROUNDS = [210, 218, 216, 183, 174, 213];
const LADDER_BACKGROUNDS = [114, 117, 157, 80, 149, 153];
const EVEN_BACKGROUND = 223;
const ODD_BACKGROUND = 230;
const GOAL_BACKGROUND = 220;
const NUMBER_COLOUR = 240;

/** The size of one square, in columns and rows. */
export interface CellSize {
  width: number;
  height: number;
}

export function glyphOf(seat: Seat): string {
  return GLYPHS.charAt(seat);
}

export function drawToken(seat: Seat, margin = ""): string {
  return coloured(colours.white, TOKEN_COLOURS[seat]).bold(margin + glyphOf(seat) + margin);
}

/** The label and the colour of every square that a jump touches. */
function marksOf(board: Board): Map<number, { label: string; background?: number }> {
  const { snakes, ladders } = board;
  const marks = new Map<number, { label: string; background?: number }>();
  const jumps = jumpsOf(board).sort(([a], [b]) => a - b);
  for (const [index, jump] of jumps.entries()) {
    const [from, to] = jump;
    const letter = LETTERS.charAt(index % LETTERS.length);
    const [kind, backgrounds, arrow] =
      to < from ? [snakes, SNAKE_BACKGROUNDS, "▼"] : [ladders, LADDER_BACKGROUNDS, "▲"];
    const background = backgrounds[kind.indexOf(jump) % backgrounds.length];
    marks.set(from, { label: `${letter}${arrow}${to}`, background });
    marks.set(to, { label: `${marks.get(to)?.label ?? ""}${letter}`, background });
  }
  return marks;
}

export function drawBoard(board: Board, positions: readonly number[], { width, height }: CellSize): string[] {
  const side = Math.sqrt(board.squares);
  const marks = marksOf(board);

  const drawSquare = (square: number): string[] => {
    const mark = marks.get(square);
    const last = square === board.squares;
    const background =
      mark?.background ?? (last ? GOAL_BACKGROUND : square % 2 === 0 ? EVEN_BACKGROUND : ODD_BACKGROUND);
    const style = coloured(NUMBER_COLOUR, background);
    const seats = positions.flatMap((position, seat) => (position === square ? [seat] : []));
    // Tokens are drawn wide where there is room. Too many hide the square's number, so that the row stays aligned.
    const margin = `${square}`.length + 3 * seats.length <= width ? " " : "";
    const room = width - seats.length * (margin ? 3 : 1);
    const number = `${square}`.length <= room ? `${square}` : "";
    const top = style(number.padEnd(room)) + seats.map((seat) => drawToken(seat, margin)).join("");
    const label = (mark?.label ?? (last ? "⚑" : "")).slice(0, width).padEnd(width);
    const blank = style(" ".repeat(width));
    return [top, coloured(colours.black, background).bold(label), ...Array(height - 2).fill(blank)];
  };

  return span(0, side - 1)
    .reverse()
    .flatMap((row) => {
      const squares = span(row * side + 1, (row + 1) * side);
      const drawn = squares
        .sort((a, b) => cellOf(board.squares, a).column - cellOf(board.squares, b).column)
        .map(drawSquare);
      return span(0, height - 1).map((line) => drawn.map((lines) => lines[line]).join(""));
    });
}
