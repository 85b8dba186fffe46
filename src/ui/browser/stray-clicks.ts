// Keeps away the clicks that nobody meant: the second half of a double click, and a click on a control that has just
// appeared or moved under the finger. For a moment a small invisible shield lies there, and takes the click instead.
import { controlOf, isMove, meaningOf } from "./controls.ts";
import { recall, remember } from "./storage.ts";

/** A second click this soon is the other half of a double click. */
const DOUBLE_CLICK_MS = 400;
/** About the time that it takes to notice that a control has changed. */
const NOTICE_MS = 700;
/** How far a second tap may land from the first, in pixels. */
const SHIELD_RADIUS = 24;

/** Where the mouse is or the finger last was, and the meaning of the control there. */
let pointer = { x: -1, y: -1, touch: false, over: "" };

export function ignoreStrayClicks(): void {
  followPointer();
  shieldDoubleClicks();
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(shieldNewControl).observe(document.querySelector("main") ?? document.body, changes);
  shieldNewControl();
}

function followPointer(): void {
  const follow = ({ clientX, clientY, pointerType }: PointerEvent) => {
    pointer = { x: clientX, y: clientY, touch: pointerType !== "mouse", over: "" };
    look();
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerdown", follow);
  // Whoever scrolls expects things to move.
  addEventListener("scroll", look, { capture: true });
  // A form's answer is a new page, and the second click may land on that.
  addEventListener("pagehide", () => remember("sessionStorage", "pointer", JSON.stringify(pointer)));
  pointer = JSON.parse(recall("sessionStorage", "pointer") ?? "null") ?? pointer;
}

/** Only the second click of a run is dropped. From the third on, it is someone who rolls a die again and again. */
function shieldDoubleClicks(): void {
  let last = { at: 0, meaning: "", placeInRun: 0 };
  const listener = (event: MouseEvent) => {
    // A click that the keyboard made has no count.
    if (event.detail === 0) return;
    const control = controlOf(event.target);
    const meaning = control ? meaningOf(control) : last.meaning;
    const inRun = meaning === last.meaning && event.timeStamp - last.at < DOUBLE_CLICK_MS;
    // Chromium counts taps 1, 2, 3, 1, 2, 3, so its count alone would drop one in every three.
    const placeInRun = inRun ? last.placeInRun + 1 : 1;
    last = { at: event.timeStamp, meaning, placeInRun };
    if (!control) return;
    // A mouse counts its own clicks, so its moves need not wait behind a shield. Safari counts no taps.
    if (placeInRun === 2 && event.detail === 2) event.preventDefault();
    else if (!inRun && (pointer.touch || !isMove(control))) shield(control, DOUBLE_CLICK_MS);
  };
  addEventListener("click", listener, { capture: true });
}

function shieldNewControl(): void {
  const before = pointer.over;
  const control = look();
  if (control && pointer.over !== before) shield(control, NOTICE_MS);
}

/** Notes which control is under the pointer, looking through any shield. */
function look(): HTMLElement | null {
  const control = controlOf(document.elementsFromPoint(pointer.x, pointer.y).find((top) => !top.matches(".shield")));
  pointer.over = control ? meaningOf(control) : "";
  return control;
}

/** Covers the part of a control that is near the pointer. Its neighbours can still be pressed. */
function shield(control: Element, milliseconds: number): void {
  const box = control.getBoundingClientRect();
  const left = Math.max(box.left, pointer.x - SHIELD_RADIUS);
  const top = Math.max(box.top, pointer.y - SHIELD_RADIUS);
  const width = Math.min(box.right, pointer.x + SHIELD_RADIUS) - left;
  const height = Math.min(box.bottom, pointer.y + SHIELD_RADIUS) - top;
  const cover = document.createElement("div");
  cover.className = "shield";
  Object.assign(cover.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  // The focus stays where it was.
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  // An empty animation keeps time with what is drawn, which on a slow tablet runs later than a timer.
  cover.animate(null, milliseconds).onfinish = () => cover.remove();
}
