// What a person types and chooses, and the keys that they press.
import { knownItem, tidy } from "./item.js";
import { apply, listen, realTimeout, wrap } from "./natives.js";
import { focusedElement, parentOf } from "./shadows.js";
import { catchUp, stale } from "./stale.js";
import { pathOf, tell, tellScreen } from "./tell.js";

/** @typedef {import("./item.js").Item} Item */

/** A key that counts only if the app turns out to heed it. @type {((heeded?: boolean) => void) | null} */
let undecided = null;
/** The field being typed in. Editors and input masks change a value without an input event. @type {{field: Item, value: string} | null} */
let typing = null;

/** @param {Element | null} element @returns {Item | null} the field that takes what is typed into the element */
function fieldAround(element) {
  for (let at = element; at; at = parentOf(at)) {
    const item = knownItem(at);
    if (item?.control) return item.field ? item : null;
  }
  return null;
}

/** @param {HTMLInputElement} control @param {HTMLElement} shown */
function contentOf(control, shown) {
  if (control instanceof HTMLSelectElement) return tidy(control.selectedOptions[0]?.label);
  if (control.type === "file") return control.files?.[0]?.name ?? "";
  return control === shown && !control.isContentEditable ? control.value : shown.innerText.replace(/\n$/, "");
}

/** @param {Item} field */
const contentOfField = (field) => contentOf(/** @type {HTMLInputElement} */ (field.control), field.element);

/** @param {Item} field */
function tellValue(field) {
  const value = contentOfField(field);
  if (typing?.field === field) typing.value = value;
  tell({ kind: "value", path: pathOf(field.element), text: value });
}

/** @param {KeyboardEvent} event */
function nameOf({ ctrlKey, altKey, shiftKey, metaKey, key }) {
  const held = [ctrlKey && "Control", altKey && "Alt", shiftKey && "Shift", metaKey && "Meta"];
  return [...held.filter(Boolean), key === " " ? "Space" : key].join("+");
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { key } = event;
  if (!event.isTrusted || event.isComposing || /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process)$/.test(key))
    return;
  undecided?.();
  tellScreen();
  const focused = focusedElement();
  const field = fieldAround(focused);
  const message = { kind: "key", path: focused === document.body ? "" : pathOf(focused), text: nameOf(event) };
  const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const edits = command
    ? /^([avxyz]|Backspace|Delete)$/i.test(key)
    : [...key].length === 1 || key === "Backspace" || key === "Delete";
  const multiline = field && !(field.control instanceof HTMLInputElement);
  const activates = key === " " && focused?.matches("button, summary, input");

  typing = field && edits ? { field, value: contentOfField(field) } : null;
  if (typing) return;
  if (key === "Escape" || key === "Tab" || activates || (key === "Enter" && !multiline)) tell(message);
  else tellIfHeeded(event, message, !field || key === "ArrowDown" || key === "ArrowUp");
}

/**
 * Leaves out the browser's own shortcuts, keys that scroll or move the caret, and a password typed into nothing.
 * @param {KeyboardEvent} event @param {object} message @param {boolean} byChange whether a change of the page shows heed
 */
function tellIfHeeded(event, message, byChange) {
  const { mutations } = stale;
  const { href } = location;
  const decide = (heeded = false) => {
    if (undecided !== decide) return;
    undecided = null;
    catchUp();
    if (heeded || event.defaultPrevented || location.href !== href || (byChange && stale.mutations !== mutations))
      tell(message);
  };
  undecided = decide;
  realTimeout(decide);
}

function released() {
  undecided?.();
  if (typing?.field.element.isConnected && contentOfField(typing.field) !== typing.value) tellValue(typing.field);
  typing = null;
}

/** @param {Event} event */
function aboutToChange(event) {
  if (event.isTrusted && !typing && !undecided) tellScreen();
}

/** @param {Event} event */
function changed(event) {
  if (!event.isTrusted) return;
  const origin = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
  // An arrow key moves through radio buttons.
  if (origin.type === "radio") undecided?.(true);
  undecided = null;
  if (origin.type === "file") {
    tell({ kind: "value", path: pathOf(origin), text: contentOf(origin, origin) });
    return;
  }
  // An event from a closed shadow root names only the host.
  const field = fieldAround(origin.matches("input, select, textarea") ? origin : focusedElement());
  if (field) tellValue(field);
}

export function watchKeys() {
  listen(window, "keydown", pressed);
  listen(window, "keyup", released);
  listen(window, "beforeinput", aboutToChange);
  listen(window, "input", changed);
}

/** A dialog blocks the page, and the key that opened it must be told before its answer. */
export function watchDialogs() {
  for (const name of ["alert", "confirm", "prompt"]) {
    wrap(window, name, (original, self, args) => {
      undecided?.(true);
      return apply(original, self, args);
    });
  }
}
