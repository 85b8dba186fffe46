// The editor's boxes, and the keys that move between them as in a spreadsheet.
import type { ComponentProps } from "preact";
import { MAX_DRAFT_TEXT } from "../../questions/draft.ts";

interface CellProps extends Omit<ComponentProps<"textarea">, "value"> {
  value: string;
  onText(text: string): void;
}

/** It grows with its text: the wrapper holds a hidden copy, which sets the height of both. */
export function Cell({ value, onText, ...rest }: CellProps) {
  return (
    <div class="text-cell" data-copy={value}>
      <textarea
        rows={1}
        dir="auto"
        maxLength={MAX_DRAFT_TEXT}
        value={value}
        onInput={(event) => onText(event.currentTarget.value)}
        {...rest}
      />
    </div>
  );
}

/**
 * Listens on an element that holds cells. Enter in the last of them, or in one marked `data-last`, calls `onLeave`.
 * A phone has no Shift+Enter, so there Enter breaks the line in a cell marked `data-prose`.
 */
export function moveBetweenCells(event: KeyboardEvent, onLeave: () => void): void {
  const { target: cell, currentTarget: form, key } = event;
  if (!(cell instanceof HTMLTextAreaElement && form instanceof HTMLElement)) return;
  if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && cell.dataset.prose && matchMedia("(pointer: coarse)").matches) return;

  const step = stepOf(key, cell);
  if (step === 0) return;
  event.preventDefault();
  const cells = [...form.querySelectorAll("textarea")];
  const next = cells[cells.indexOf(cell) + step];
  if (key === "Enter" && (!next || cell.dataset.last)) onLeave();
  else if (next) focusAtEnd(next);
}

export function focusAtEnd(cell: HTMLTextAreaElement): void {
  cell.focus();
  cell.setSelectionRange(cell.value.length, cell.value.length);
}

/** Within a text of several lines the arrows move the caret, until it can go no further. */
function stepOf(key: string, cell: HTMLTextAreaElement): number {
  if (key === "Enter") return 1;
  if (key !== "ArrowDown" && key !== "ArrowUp") return 0;
  const isOneLine = cell.clientHeight < 2.4 * Number.parseFloat(getComputedStyle(cell).lineHeight);
  if (key === "ArrowDown") return isOneLine || cell.selectionStart === cell.value.length ? 1 : 0;
  return isOneLine || cell.selectionEnd === 0 ? -1 : 0;
}
