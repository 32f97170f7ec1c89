// Reads what changes only when an element is stale: its attributes, listeners, style and children.
import { describeField, editorInput, isConcealed, isPaintable, shownLabel } from "./fields.js";
import * as flag from "./flags.js";
import { itemOf, tidy } from "./item.js";
import { gesturesOf } from "./listeners.js";
import { readLayout, readPaint, styleNumber } from "./looks.js";
import { getter, Map, Set, styleOf } from "./natives.js";
import { pressed, roleOf } from "./roles.js";
import { shadowOf } from "./shadows.js";
import { observe } from "./stale.js";

/** @typedef {import("./item.js").Item} Item */

const firstChild = getter(Node.prototype, "firstChild");
const nextSibling = getter(Node.prototype, "nextSibling");
const localName = getter(Element.prototype, "localName");

const neverDrawn = new Set(
  "head script style link meta template noscript defs title desc symbol source track rummage-note".split(" "),
);
const opaque = new Set(
  "input textarea select img iframe frame canvas video audio progress meter object embed".split(" "),
);
const ariaStates = new Map([
  ["aria-disabled", flag.DISABLED],
  ["aria-checked", flag.CHECKED],
  ["aria-pressed", flag.CHECKED],
  ["aria-selected", flag.SELECTED],
  ["aria-expanded", flag.EXPANDED],
  ["aria-readonly", flag.READONLY],
  ["aria-required", flag.REQUIRED],
  ["aria-invalid", flag.INVALID],
  ["aria-hidden", flag.DECORATIVE],
  ["aria-busy", flag.BUSY],
]);
/** Class names that tell a widget's passing state, not its sort. */
const passing =
  /active|open|show|select|focus|hover|collaps|disabled|checked|current|valid|dirty|touched|pristine|\d{3}/i;

/** @param {Item} item @param {Item | null} parent @param {boolean} [withType] whether to read its type even if it has no text */
export function describe(item, parent, withType = false) {
  const { element } = item;
  item.described = true;
  item.describedTimes++;
  item.tag ||= localName(element);
  item.computed ??= styleOf(element);
  item.className ||= sortOf(element, item.tag);
  item.ownStates = item.ownOffers = 0;
  item.authorName = item.labelledBy = item.tooltip = item.link = item.field = item.placeholder = item.value = "";
  item.control = item.fit = item.unseenName = null;
  item.inert = false;

  readLayout(item, item.computed);
  readAttributes(item);
  readControl(item, parent);
  readParts(item);
  const hasText = withType || item.ownRole !== "group" || item.parts.some((part) => part.last && part.text);
  readPaint(item, item.computed, parent, hasText);
  for (const part of item.parts) if (part.last) part.style = item.paints ? styleNumber(item.typeface) : item.style;
  // A see-through check box or file field lies over its painted twin, and takes its clicks.
  if (item.control === element && isPaintable(element))
    item.unseen = isConcealed(element) && Boolean(shownLabel(element));
}

/** @param {Element} element @param {string} tag */
export function sortOf(element, tag) {
  const classes = element.getAttribute("class")?.split(/\s+/) ?? [];
  return [tag, ...classes.filter((name) => name && !passing.test(name)).slice(0, 4)].join(".");
}

/** @param {Item} item */
function readAttributes(item) {
  const { element } = item;
  let aria = null;
  let live = false;
  for (const name of element.getAttributeNames()) {
    if (name === "class" || name === "style" || name === "id") continue;
    const value = /** @type {string} */ (element.getAttribute(name));
    if (name === "role") aria = value;
    else if (name === "aria-label") item.authorName = tidy(value) || item.authorName;
    else if (name === "aria-labelledby") item.labelledBy = value;
    else if (name === "aria-live") live = value !== "off";
    else if (name === "aria-valuenow") item.value = value;
    else if (name === "alt") item.authorName ||= tidy(value);
    // Bootstrap moves a title to an attribute of its own when it takes over the tooltip.
    else if (name === "title" || name.endsWith("original-title")) item.tooltip ||= tidy(value);
    else if (name === "inert") item.inert = true;
    else if (name === "draggable" && value === "true") item.ownOffers |= flag.DRAG;
    else if (value === "true") item.ownStates |= ariaStates.get(name) ?? 0;
  }
  item.ownRole = roleOf(element, item.tag, aria);
  if (item.ownRole === "group" && live) item.ownRole = "alert";
  if (item.tag === "svg") item.authorName ||= tidy(element.querySelector(":scope > title")?.textContent);
  const unnamedIcon = item.tag === "svg" && !aria && !item.authorName;
  if (unnamedIcon || aria === "presentation" || aria === "none" || element.getAttribute("alt") === "") {
    if (item.ownRole === "image") item.ownStates |= flag.DECORATIVE;
  }
  const { href, currentSrc, src } = /** @type {any} */ (element);
  const address = item.tag === "a" ? href : item.tag === "img" ? currentSrc || src : "";
  if (typeof address === "string") item.link = address.startsWith("data:") ? "data:" : address;
}

/** @param {Item} item @param {Item | null} parent */
function readControl(item, parent) {
  const { tag } = item;
  const element = /** @type {HTMLInputElement} */ (item.element);
  item.listens = tag === "html" || tag === "body" ? 0 : gesturesOf(element);
  const editor = tag === "div" || tag === "pre" ? editorInput(element) : null;

  if (tag === "button" || (tag === "input" && item.ownRole === "button")) {
    if (element.matches(":disabled")) item.ownStates |= flag.DISABLED;
    if (element.form && (element.type === "submit" || element.type === "image")) item.ownStates |= flag.SUBMITS;
  } else if (tag === "input" || tag === "select" || tag === "textarea") {
    describeField(item, element);
  } else if (editor || (element.isContentEditable && !parent?.element.isContentEditable)) {
    item.ownRole = "textbox";
    describeField(item, editor ?? element);
  } else if (tag === "label") {
    const { control } = /** @type {HTMLLabelElement} */ (item.element);
    if (isPaintable(control) && isConcealed(control) && shownLabel(control) === item.element) {
      item.ownRole = roleOf(control, "input", null);
      describeField(item, control);
    } else if (control) {
      item.ownStates |= flag.CAPTION;
    }
  } else if (tag === "summary" && /** @type {HTMLDetailsElement} */ (element.parentNode).open) {
    item.ownStates |= flag.EXPANDED;
  }

  if (item.control) return;
  const newCursor = item.cursor !== parent?.cursor && !(item.ownStates & flag.CAPTION);
  if (item.ownRole === "checkbox" || item.ownRole === "radio") item.ownOffers |= flag.CHECK;
  else if (item.ownRole === "slider") item.ownOffers |= flag.DRAG | flag.KEYS;
  else if (pressed.has(item.ownRole) || item.ownRole === "combobox") item.ownOffers |= flag.CLICK;
  else if (newCursor && item.cursor === "pointer") item.ownOffers |= flag.CLICK;
  if (newCursor && /move|grab|resize/.test(item.cursor)) item.ownOffers |= flag.DRAG;
  if (item.ownOffers & flag.CLICK && item.computed?.pointerEvents === "none") item.ownStates |= flag.DISABLED;
}

/** @param {Item} item @returns {Node[]} */
function drawnChildren(item) {
  const { element, tag } = item;
  if (opaque.has(tag) || (item.control && item.ownRole === "textbox")) return [];
  if (tag === "details" && !element.hasAttribute("open")) return [...element.querySelectorAll(":scope > summary")];
  if (element.getAttribute("hidden") === "until-found") return [];
  const assigned = tag === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes() : [];
  if (assigned.length) return assigned;
  item.shadow = shadowOf(element);
  if (item.shadow) observe(item.shadow);
  const nodes = [];
  for (let node = firstChild(item.shadow ?? element); node; node = nextSibling(node)) nodes.push(node);
  return nodes;
}

/** Neighbouring text nodes, as frameworks leave them, make one run. @param {Item} item */
function readParts(item) {
  item.parts = [];
  /** @type {Item | null} */
  let run = null;
  for (const node of drawnChildren(item)) {
    if (node instanceof Text || node.nodeType === 3) {
      if (!run) {
        run = itemOf(node);
        run.raw = "";
        run.role = "text";
        run.className = item.className;
        item.parts.push(run);
      }
      run.last = node;
      run.raw += node.nodeValue;
    } else if (node.nodeType !== 8 && node.nodeType !== 7 && !neverDrawn.has(localName(node))) {
      run = null;
      item.parts.push(itemOf(node));
    }
  }
  for (const part of item.parts) if (part.last) part.text = tidy(part.raw);
}
