// What a person does with the mouse.
import { knownItem } from "./item.js";
import { listen, realTimeout } from "./natives.js";
import { elementAt } from "./shadows.js";
import { stale, touch } from "./stale.js";
import { pathOf, tell, tellScreen, tellScreenIfChanged } from "./tell.js";

/** A press with Alt is meant for rummage, and the app gets none of it. */
let marking = false;
let clicks = 1;
/** @type {Element | null} */
let pointed = null;
let position = "";

/** A run of text has no element of its own to be hit. @param {Element | null} element @param {MouseEvent} event */
function runAt(element, { clientX, clientY }) {
  const range = document.createRange();
  return (element && knownItem(element))?.parts.find((part) => {
    if (!part.last?.isConnected || !part.element.isConnected) return false;
    range.setStartBefore(part.element);
    range.setEndAfter(part.last);
    return [...range.getClientRects()].some(
      (box) => clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom,
    );
  });
}

/** @param {string} kind @param {MouseEvent} event @param {object} [more] */
function tellAt(kind, event, more) {
  const element = elementAt(event.clientX, event.clientY);
  const [dx, dy] = window === top ? [scrollX, scrollY] : [0, 0];
  const path = `${runAt(element, event)?.id ?? 0},${pathOf(element)}`;
  tell({ kind, path, x: Math.round(event.clientX + dx), y: Math.round(event.clientY + dy), ...more });
}

/** @param {MouseEvent} event */
function keepFromApp(event) {
  if (!marking || !event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function moved(event) {
  // The browser also tells of what has come to lie under a pointer at rest, which is no hover of the person's.
  const now = `${event.clientX} ${event.clientY}`;
  if (!event.isTrusted || event.buttons || now === position) return;
  position = now;
  marking = false;
  const element = elementAt(event.clientX, event.clientY);
  if (element === pointed) return;
  pointed = element;
  // Told first, since Go needs the screen from before the hover.
  tellAt("point", event);
  touch(element);
  realTimeout(tellScreenIfChanged);
}

/** @param {PointerEvent} event */
function pressed(event) {
  if (!event.isTrusted) return;
  marking = event.altKey;
  clicks = 1;
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = /** @type {Element} */ (event.target);
  const onScrollBar =
    (scrollHeight > clientHeight && event.offsetX > clientWidth) ||
    (scrollWidth > clientWidth && event.offsetY > clientHeight);
  stale.everything = true;
  tellScreen();
  const modified = event.ctrlKey || event.metaKey || event.shiftKey;
  tellAt(marking ? "mark" : "down", event, { button: onScrollBar ? -1 : event.button, modified });
  keepFromApp(event);
}

/** @param {PointerEvent} event */
function released(event) {
  if (!event.isTrusted || marking) return;
  tellAt("up", event, { clicks, selects: Boolean(getSelection()?.toString()) });
  realTimeout(tellScreenIfChanged);
}

/** @param {MouseEvent} event */
function counted(event) {
  if (event.isTrusted) clicks = event.detail;
}

/** @param {DragEvent} event */
function dropped(event) {
  if (event.isTrusted) tellAt("drop", event);
}

/** @param {PointerEvent} event */
function left(event) {
  if (event.relatedTarget) return;
  pointed = null;
  position = "";
}

function keyed() {
  marking = false;
}

export function watchPointer() {
  listen(window, "pointerover", moved);
  // Within a closed shadow root, no pointerover comes out.
  listen(window, "pointermove", moved);
  listen(window, "pointerout", left);
  listen(window, "pointerdown", pressed);
  listen(window, "mousedown", counted);
  listen(window, "pointerup", released);
  listen(window, "drop", dropped);
  listen(window, "keydown", keyed);
  for (const type of ["mousedown", "pointerup", "mouseup", "click", "dblclick", "auxclick", "contextmenu"])
    listen(window, type, keepFromApp);
}
