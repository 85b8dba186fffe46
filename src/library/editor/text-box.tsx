// The editor's boxes, and the keys that move between them as in a spreadsheet.
import type { ComponentProps } from "preact";
import { MAX_DRAFT_TEXT } from "../../questions/draft.ts";

interface TextBoxProps extends Omit<ComponentProps<"textarea">, "value"> {
  value: string;
  onText(text: string): void;
}

/** It grows with its text: the wrapper holds a hidden copy, which sets the height of both. */
export function TextBox({ value, onText, ...rest }: TextBoxProps) {
  return (
    <div class="text-box" data-copy={value}>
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
 * Listens on an element that holds boxes. Enter in the last of them, or in one marked `data-last`, calls `onLeave`.
 * A phone has no Shift+Enter, so there Enter breaks the line in a box marked `data-prose`.
 */
export function moveBetweenBoxes(event: KeyboardEvent, onLeave: () => void): void {
  const { target: box, currentTarget: form, key } = event;
  if (!(box instanceof HTMLTextAreaElement && form instanceof HTMLElement)) return;
  if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && box.dataset.prose && matchMedia("(pointer: coarse)").matches) return;

  const step = stepOf(key, box);
  if (step === 0) return;
  event.preventDefault();
  const boxes = [...form.querySelectorAll("textarea")];
  const next = boxes[boxes.indexOf(box) + step];
  if (key === "Enter" && (!next || box.dataset.last)) onLeave();
  else if (next) focusAtEnd(next);
}

export function focusAtEnd(box: HTMLTextAreaElement): void {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}

/** Within a text of several lines the arrows move the caret, until it can go no further. */
function stepOf(key: string, box: HTMLTextAreaElement): number {
  if (key === "Enter") return 1;
  if (key !== "ArrowDown" && key !== "ArrowUp") return 0;
  const isOneLine = box.clientHeight < 2.4 * Number.parseFloat(getComputedStyle(box).lineHeight);
  if (key === "ArrowDown") return isOneLine || box.selectionStart === box.value.length ? 1 : 0;
  return isOneLine || box.selectionEnd === 0 ? -1 : 0;
}
