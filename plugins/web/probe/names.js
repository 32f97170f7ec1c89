// Accessible names, in the order of precedence that browsers use.
import * as flag from "./flags.js";
import { knownItem, tidy } from "./item.js";
import { getter, styleOf } from "./natives.js";
import { pressed } from "./roles.js";

/** @typedef {import("./item.js").Item} Item */

/** A clickable card is named by its content, but not by a page of it. */
const LONGEST_CONTENT_NAME = 200;

const firstChild = getter(Node.prototype, "firstChild");
const nextSibling = getter(Node.prototype, "nextSibling");
const wordless = /^(script|style|noscript|select|textarea)$/;

/** The text in a node, drawn or not, without code and without what a field holds. @param {Node} node @returns {string} */
function wordsIn(node) {
  if (node.nodeType === 3) return node.nodeValue ?? "";
  if (wordless.test(/** @type {Element} */ (node).localName)) return "";
  let words = "";
  for (let child = firstChild(node); child; child = nextSibling(child)) words += wordsIn(child);
  return words;
}

/** A menu is no part of the name of what has opened it. @param {Item} child @param {Item} item */
const hangsFrom = (child, item) =>
  child.operable &&
  child.plane !== item.plane &&
  (child.y + child.height / 2 > item.y + item.height || child.y + child.height / 2 < item.y);

/** @param {Item} item @returns {string} */
function contentOf(item) {
  if (!item.children.length) return item.text;
  if (item.text && item.children.every((child) => !child.authorName && !child.control)) return item.text;
  let content = "";
  for (const child of item.children) {
    if (content.length > LONGEST_CONTENT_NAME) break;
    if (child.control || hangsFrom(child, item)) continue;
    const part = child.authorName || contentOf(child) || (child.role === "image" ? child.tooltip : "");
    if (part) content += content ? ` ${part}` : part;
  }
  return content;
}

/** Text for screen readers alone, or drawn by a style sheet. Icon fonts' private characters say nothing. @param {Item} item */
function unseenName({ element, control }) {
  /** @param {string} pseudo */
  const drawn = (pseudo) => /^"([^"\p{Co}]*)"$/u.exec(styleOf(element, pseudo).content)?.[1];
  if (control && element.localName !== "label")
    return [...(control.labels ?? [])].map((label) => tidy(wordsIn(label))).join(" ");
  const inner = element.querySelector("[aria-label], [alt], [title]");
  const named = inner && (inner.getAttribute("aria-label") || inner.getAttribute("alt") || inner.getAttribute("title"));
  return tidy(element.innerText ?? wordsIn(element)) || tidy(named || drawn("::before") || drawn("::after"));
}

/** @param {Item} item */
function labelledBy({ element, labelledBy: ids }) {
  const root = /** @type {Document} */ (element.getRootNode());
  const captions = ids.split(/\s+/).map((id) => root.getElementById(id));
  return tidy(captions.map((caption) => caption && (knownItem(caption)?.authorName || wordsIn(caption))).join(" "));
}

/** @param {Item} item @param {number} source @param {string | null} label */
function called(item, source, label) {
  item.label = label ?? "";
  item.labelFrom = label ? source : flag.FROM_NOWHERE;
  return Boolean(label);
}

/** Names an item, once its descendants and its caption are read. @param {Item} item */
export function name(item) {
  const isField = item.control !== null && item.tag !== "label";
  const byContent = !isField && (pressed.has(item.role) || item.control !== null || (item.offers & flag.CLICK) !== 0);
  if (item.labelledBy && called(item, flag.FROM_CAPTION, labelledBy(item))) return;
  if (called(item, flag.FROM_AUTHOR, item.authorName)) return;
  if (item.caption && called(item, flag.FROM_CAPTION, contentOf(item.caption))) return;
  if (byContent && called(item, flag.FROM_CONTENT, contentOf(item).slice(0, LONGEST_CONTENT_NAME))) return;
  if (isField || byContent) {
    item.unseenName ??= unseenName(item).slice(0, LONGEST_CONTENT_NAME);
    if (called(item, flag.FROM_AUTHOR, item.unseenName)) return;
  }
  if (called(item, flag.FROM_PLACEHOLDER, item.placeholder)) return;
  if (isField || byContent || item.role === "image" || item.role === "frame")
    called(item, flag.FROM_TOOLTIP, item.tooltip);
}
