// Form fields: what they accept, and what they hold.
import { CHECK, CHECKED, DISABLED, EDIT, INVALID, READONLY, REQUIRED, SELECT, UPLOAD } from "./flags.js";
import { cut, tidy } from "./item.js";
import { stringify, styleOf } from "./natives.js";

/** @typedef {import("./item.js").Item} Item */

const MOST_OPTIONS = 2000;

/** A field that is styled away, so that something prettier can stand in for it. @param {Element} control */
export function isConcealed(control) {
  const { width, height, right } = control.getBoundingClientRect();
  const { opacity, visibility, clip } = styleOf(control);
  return (
    width <= 2 ||
    height <= 2 ||
    right <= 0 ||
    opacity === "0" ||
    visibility !== "visible" ||
    clip.startsWith("rect(0px, 0px")
  );
}

/** @param {HTMLElement | null} control @returns {control is HTMLInputElement} */
export const isPaintable = (control) => ["checkbox", "radio", "file"].includes(/** @type {any} */ (control)?.type);

/** @param {HTMLInputElement} control */
export const shownLabel = (control) =>
  [...(control.labels ?? [])].find((label) => label.getBoundingClientRect().width > 2);

/** @param {HTMLSelectElement} select */
export const choosable = (select) =>
  [...select.options].filter((option) => !option.hidden && !option.matches(":disabled")).slice(0, MOST_OPTIONS);

/** @param {HTMLInputElement} control */
function typeOf(control) {
  if (control.localName === "select") return "choice";
  if (control.localName !== "input") return "multiline";
  return control.type === "datetime-local" ? "datetime" : control.type;
}

/** @param {Item} item @param {HTMLInputElement} control */
export function describeField(item, control) {
  item.control = control;
  if (control.matches(":disabled")) item.ownStates |= DISABLED;
  if (control.required) item.ownStates |= REQUIRED;
  const type = typeOf(control);
  if (type === "checkbox" || type === "radio") {
    item.ownOffers |= CHECK;
    return;
  }
  if (control.readOnly) item.ownStates |= READONLY;
  else item.ownOffers |= type === "choice" ? SELECT : type === "file" ? UPLOAD : EDIT;

  /** @param {string} name */
  const attribute = (name) => control.getAttribute(name) ?? "";
  const options =
    type === "choice" ? choosable(/** @type {any} */ (control)).map((option) => stringify(tidy(option.label))) : [];
  const facts = stringify({
    type,
    name: attribute("name") || attribute("id"),
    purpose: attribute("autocomplete"),
    pattern: attribute("pattern"),
    min: attribute("min"),
    max: attribute("max"),
    step: attribute("step"),
    accept: attribute("accept"),
    minLength: Math.max(0, control.minLength ?? 0),
    maxLength: Math.max(0, control.maxLength ?? 0),
  });
  // Joined by hand, since old libraries give arrays a toJSON that spoils them.
  item.field = `${facts.slice(0, -1)},"options":[${options.join()}]}`;
  item.placeholder = tidy(attribute("placeholder") || attribute("aria-placeholder") || attribute("data-placeholder"));
}

/** Values change without a mutation, so each walk reads them. @param {Item} item @param {HTMLInputElement} control */
export function readField(item, control) {
  const { type } = control;
  if (item.ownOffers & CHECK) {
    if (control.checked) item.states |= CHECKED;
  } else if (type === "password") {
    item.value = "•".repeat(Math.min(control.value.length, 200));
  } else if (type === "file") {
    item.value = control.files?.[0]?.name ?? "";
  } else if (item.ownOffers & SELECT) {
    item.value = [.../** @type {any} */ (control).selectedOptions].map((option) => tidy(option.label)).join(", ");
  } else if (control.isContentEditable) {
    item.value = cut(control.innerText.replace(/\n$/, ""));
  } else {
    item.value = cut(control === item.element ? (control.value ?? "") : item.element.innerText);
  }
  if (control.willValidate && !control.validity.valid) item.states |= INVALID;
}

/**
 * Code editors draw their own text, and take keys through a hidden text area or an edit context.
 * @param {HTMLElement} element @returns {HTMLInputElement | null}
 */
export function editorInput(element) {
  const first = element.firstElementChild;
  if (!first || first === element.lastElementChild) return null;
  const wrapped = first.childElementCount === 1 ? first.firstElementChild : null;
  for (const child of [wrapped, first]) if (takesKeysUnseen(child)) return child;
  // Further on, a hidden text area may be anybody's, so it must say that it is an editor.
  for (let child = first.nextElementSibling; child; child = child.nextElementSibling)
    if (takesKeysUnseen(child) && child.getAttribute("role") === "textbox") return child;
  return null;
}

/** @param {Element | null} area @returns {area is HTMLInputElement} */
function takesKeysUnseen(area) {
  if (!area || (area.localName !== "textarea" && !(/** @type {any} */ (area).editContext))) return false;
  if (styleOf(area).position !== "absolute" || !area.getClientRects().length) return false;
  return area.localName !== "textarea" || isConcealed(area) || area.parentElement?.clientHeight === 0;
}
