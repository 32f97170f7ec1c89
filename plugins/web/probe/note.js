// A note on a widget, for the person in front of the window. It is built without
// markup or style sheets, which a content security policy may forbid.
import { widgetById } from "./wire.js";

const ACCENT = "#6d28d9";
const GAP = 6;

/** @type {{host: HTMLElement, frame: HTMLElement, label: HTMLElement} | null} */
let note = null;

/** @param {HTMLElement} element @param {Record<string, string>} properties */
function paint(element, properties) {
  for (const name in properties) element.style.setProperty(name, properties[name], "important");
}

function build() {
  // The walk passes over this tag; see describe.js.
  const host = document.createElement("rummage-note");
  const [frame, label] = [document.createElement("div"), document.createElement("div")];
  paint(host, { all: "initial", display: "contents" });
  for (const part of [frame, label]) {
    // A popover lies over modal dialogs too.
    part.popover = "manual";
    paint(part, {
      inset: "auto",
      margin: "0",
      border: "0",
      "box-sizing": "border-box",
      "pointer-events": "none",
      "border-radius": "4px",
    });
  }
  paint(frame, { padding: "0", background: `${ACCENT}1a`, outline: `2px solid ${ACCENT}` });
  paint(label, {
    padding: "4px 8px",
    background: ACCENT,
    color: "white",
    font: "13px/1.4 ui-monospace, monospace",
    direction: "ltr",
    width: "max-content",
    "max-width": "min(60em, 100%)",
    "overflow-wrap": "anywhere",
  });
  host.attachShadow({ mode: "closed" }).append(frame, label);
  return { host, frame, label };
}

/** @param {import("./item.js").Item} item */
function boxOf({ element, last }) {
  if (!last) return element.getBoundingClientRect();
  const range = document.createRange();
  range.setStartBefore(element);
  range.setEndAfter(last);
  return range.getBoundingClientRect();
}

/** @param {number} id @param {string} text @returns {string} JSON: whether the widget is still there */
export function showNote(id, text) {
  const item = widgetById(id);
  if (!item?.element.isConnected || item.element.nodeType === Node.DOCUMENT_NODE) return "false";
  hideNote();
  note ??= build();
  const { host, frame, label } = note;
  if (!host.isConnected) document.documentElement.append(host);
  const box = boxOf(item);
  label.textContent = text;
  frame.showPopover();
  label.showPopover();
  const { clientWidth } = document.documentElement;
  const { width, height } = label.getBoundingClientRect();
  const above = box.top - height - GAP;
  const top = above >= 0 ? above : Math.min(box.bottom + GAP, innerHeight - height);
  paint(frame, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` });
  paint(label, { left: `${Math.max(0, Math.min(box.x, clientWidth - width))}px`, top: `${top}px` });
  return "true";
}

export function hideNote() {
  if (!note?.host.isConnected) return;
  note.frame.togglePopover(false);
  note.label.togglePopover(false);
}
