// Prepares fields for real keys, and sets those that keys cannot fill.
import { choosable } from "./fields.js";
import { tidy } from "./item.js";
import { apply, Event, getOwnPropertyDescriptor } from "./natives.js";
import { encloses, focusedElement } from "./shadows.js";

/** @typedef {import("./item.js").Item} Item */

const setValue = /** @type {Function} */ (getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set);
const picked = ["date", "time", "datetime-local", "month", "week", "color", "range"];

/** @param {Element} control */
function announce(control) {
  control.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/** @param {Item} item @returns {boolean} whether keys will now go to it */
export function focus({ element, control, last }) {
  const target = control ?? element;
  if (!last && !encloses(target, focusedElement())) target.focus?.({ preventScroll: true });
  return encloses(target, focusedElement());
}

/**
 * @param {Item} item @param {string} text
 * @returns {"type" | "selectAndType" | "done" | "refused"} what is left for Go to do
 */
export function beginEntry(item, text) {
  const { control } = item;
  if (!control || !focus(item)) return "refused";
  if (picked.includes(control.type)) {
    const before = control.value;
    // Through the browser's own setter, or React would not see a change.
    apply(setValue, control, [text]);
    if (text && !control.value) {
      apply(setValue, control, [before]);
      return "refused";
    }
    announce(control);
    return "done";
  }
  if (control !== item.element || control.isContentEditable) return "selectAndType";
  control.select();
  return "type";
}

/** What finishes a choice if the arrow key does not. @type {(() => void) | null} */
let unfinished = null;

/**
 * A list's options have no boxes to click. Standing on the one before and
 * pressing Down gives a trusted change.
 * @param {Item} item @param {string} label @param {boolean} byKey
 * @returns {"down" | "done" | "refused"}
 */
export function beginChoice(item, label, byKey) {
  const select = /** @type {HTMLSelectElement} */ (item.element);
  const option = choosable(select).find((each) => tidy(each.label) === label);
  if (!option) return "refused";
  const focused = focus(item);
  if (option.selected && select.selectedOptions.length === 1) return "done";
  const choose = () => {
    select.selectedIndex = option.index;
    announce(select);
  };
  if (!byKey || !focused || select.multiple || select.size > 1) {
    choose();
    return "done";
  }
  select.selectedIndex = option.index - 1;
  let changed = false;
  const listener = () => {
    changed = true;
  };
  select.addEventListener("input", listener, { once: true, capture: true });
  unfinished = () => changed || choose();
  return "down";
}

export function finishChoice() {
  const finish = unfinished;
  unfinished = null;
  finish?.();
}
