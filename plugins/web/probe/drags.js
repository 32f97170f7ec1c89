// Firefox starts an HTML5 drag for a driven mouse, but never carries it on. So the
// real mouse's moves are turned into the drag's events here, and those are not trusted.
import { listen } from "./natives.js";
import { elementAt } from "./shadows.js";

/** @type {{source: EventTarget, data: DataTransfer, over: Element | null, accepted: boolean} | null} */
let drag = null;
/** The browser follows the release with a click, which no drag has. */
let released = false;

/** @param {EventTarget | null} target @param {string} type @param {MouseEvent} at @param {DataTransfer} dataTransfer @returns {boolean} whether it was cancelled */
function send(target, type, { clientX, clientY, screenX, screenY }, dataTransfer) {
  const options = { bubbles: true, cancelable: true, composed: true, view: window, dataTransfer };
  return target?.dispatchEvent(new DragEvent(type, { ...options, clientX, clientY, screenX, screenY })) === false;
}

/** @param {DragEvent} event */
function start(event) {
  if (!event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const [source, data] = [event.composedPath()[0], new DataTransfer()];
  if (!send(source, "dragstart", event, data)) drag = { source, data, over: null, accepted: false };
}

/** @param {MouseEvent} event */
function carry(event) {
  if (!drag) return;
  event.stopImmediatePropagation();
  const { source, data, over, accepted } = drag;
  if (event.type === "mousemove") {
    drag.over = elementAt(event.clientX, event.clientY);
    send(source, "drag", event, data);
    if (drag.over !== over) {
      send(drag.over, "dragenter", event, data);
      send(over, "dragleave", event, data);
    }
    drag.accepted = send(drag.over, "dragover", event, data);
  } else if (event.type === "mouseup") {
    [drag, released] = [null, true];
    send(over, accepted ? "drop" : "dragleave", event, data);
    send(source, "dragend", event, data);
  }
}

/** @param {MouseEvent} event */
function swallowClick(event) {
  if (!released || !event.isTrusted) return;
  released = false;
  if (event.type !== "click") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function carryDrags() {
  for (const type of ["click", "mousedown", "keydown"]) listen(window, type, swallowClick);
  listen(window, "dragstart", start);
  for (const type of ["pointermove", "mousemove", "pointerup", "mouseup"]) listen(window, type, carry);
}
