// Reads the screen, and writes for Go what differs from the last reading; see tree.go.
import { frameCorner } from "./aim.js";
import { markCovered } from "./cover.js";
import { COVERED } from "./flags.js";
import { knownItem } from "./item.js";
import { styleNumber, styles } from "./looks.js";
import { name } from "./names.js";
import { stringify } from "./natives.js";
import { root, walkDocument } from "./walk.js";

/**
 * @typedef {import("./item.js").Item} Item
 * @typedef {Pick<Item, "role" | "label" | "labelFrom" | "text" | "value" | "placeholder" | "tooltip" | "link" | "field"
 *   | "style" | "states" | "offers" | "x" | "y" | "width" | "height" | "children">} Sent
 */

const { round } = Math;
let readings = 0;
/** The widgets of the last reading, children before their parents. @type {Item[]} */
let widgets = [];

/** @param {number} id */
export const widgetById = (id) => widgets.find((item) => item.id === id);

/** @param {Item} item @param {Item[]} all */
function collect(item, all) {
  for (let i = 0; i < item.children.length; i++) collect(item.children[i], all);
  all.push(item);
  return all;
}

/** @param {Item} a @param {Sent} b */
const sameFacts = (a, b) =>
  a.role === b.role &&
  a.label === b.label &&
  a.labelFrom === b.labelFrom &&
  a.text === b.text &&
  a.value === b.value &&
  a.placeholder === b.placeholder &&
  a.tooltip === b.tooltip &&
  a.link === b.link &&
  a.field === b.field &&
  a.style === b.style &&
  a.states === b.states &&
  a.offers === b.offers;

/** @param {Item[]} a @param {Item[]} b */
function sameChildren(a, b) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** @param {string} key @param {string} text */
const optional = (key, text) => (text ? `,"${key}":${stringify(text)}` : "");

/** @param {Item} item */
const facts = (item) =>
  `{"r":"${item.role}","s":${item.states},"o":${item.offers},"y":${item.style},"n":${item.labelFrom}` +
  `${optional("l", item.label)}${optional("t", item.text)}${optional("v", item.value)}${optional("p", item.placeholder)}` +
  `${optional("h", item.tooltip)}${optional("k", item.link)}${optional("c", item.className)}${item.field ? `,"f":${item.field}` : ""}}`;

/**
 * @param {Item} item @param {number} dx @param {number} dy @param {string[]} rows
 * @returns {boolean} whether the item or a descendant differs
 */
function write(item, dx, dy, rows) {
  const { children } = item;
  // Go fills a frame from another document, so it builds the frame's ancestors anew each time.
  let differs = item.role === "frame";
  for (let i = 0; i < children.length; i++) differs = write(children[i], dx, dy, rows) || differs;

  const sent = item.sentIn === readings - 1 ? item.sent : null;
  item.sentIn = readings;
  const [x, y, width, height] = [round(item.x + dx), round(item.y + dy), round(item.width), round(item.height)];
  let row = "";
  if (!sent || sent.x !== x || sent.y !== y || sent.width !== width || sent.height !== height)
    row += `,"b":[${x},${y},${width},${height}]`;
  if (!sent || !sameFacts(item, sent)) row += `,"w":${facts(item)}`;
  if (!sent || !sameChildren(children, sent.children)) row += `,"c":[${children.map((child) => child.id).join()}]`;
  if (row) {
    const { role, label, labelFrom, text, value, placeholder, tooltip, link, field, style, states, offers } = item;
    item.sent = {
      role,
      label,
      labelFrom,
      text,
      value,
      placeholder,
      tooltip,
      link,
      field,
      style,
      states,
      offers,
      x,
      y,
      width,
      height,
      children,
    };
  }
  if (row || differs) rows.push(`{"i":${item.id}${row}}`);
  return differs || row !== "";
}

/**
 * @typedef {object} Reader
 * @property {{x: number, y: number, covered: boolean} | null} frame where this document is shown, if in a frame
 * @property {number} reading the last that Go has; if it missed one, it gets everything
 * @property {number} styles how many Go has
 *
 * @param {Reader} reader
 * @returns {string} JSON
 */
export function read({ frame, ...known }) {
  readings += known.reading === readings ? 1 : 2;
  const walk = walkDocument();
  root.style = styleNumber("rgb(0, 0, 0)|16px|400|");
  widgets = collect(root, []);
  for (const caption of walk.captions) {
    const { control } = /** @type {HTMLLabelElement} */ (caption.element);
    const field = control && knownItem(control);
    if (field) field.caption ??= caption;
  }
  for (let i = 0; i < widgets.length; i++) name(widgets[i]);
  markCovered(widgets.slice(0, -1), walk, frame?.covered ?? false);

  const [dx, dy] = frame ? [frame.x, frame.y] : [scrollX, scrollY];
  /** @type {string[]} */
  const rows = [];
  write(root, dx, dy, rows);
  const frames = walk.frames.map((item) => {
    const { x, y } = frameCorner(item);
    return stringify({ id: item.id, x: round(x + dx), y: round(y + dy), covered: (item.states & COVERED) !== 0 });
  });
  const viewport = stringify({ x: round(scrollX), y: round(scrollY), width: innerWidth, height: innerHeight });
  // Firefox gives its own page about a failed load the address that failed.
  const address = /^about:\w+error/.test(document.documentURI) ? "about:neterror" : location.href;
  return (
    `{"number":${readings},"address":${stringify(address)},"viewport":${viewport},"root":${root.id},"count":${widgets.length},` +
    `"styles":[${styles.slice(known.styles).join()}],"frames":[${frames.join()}],"rows":[${rows.join()}]}`
  );
}
