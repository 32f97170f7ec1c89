// One walk of the document, which gives the tree of what can be seen.
import { describe, sortOf } from "./describe.js";
import { readField } from "./fields.js";
import * as flag from "./flags.js";
import { Item, itemOf, rangeOf, tidy } from "./item.js";
import { isLifted } from "./looks.js";
import { Map, styleOf } from "./natives.js";
import { offerGestures, offerOnWindow } from "./offers.js";
import { lonePicture } from "./picture.js";
import { gesturesBySelector } from "./selectors.js";
import { focusedElement, liveRoots } from "./shadows.js";
import { freshen, stale } from "./stale.js";

/**
 * The area, in the viewport's pixels, outside which an element is cut off.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Area
 *
 * What an element's ancestors mean for it.
 * @typedef {object} Context
 * @property {Area} reach where it can be, if need be after scrolling
 * @property {Area} view where it can be without scrolling
 * @property {Context | null} anchor the context of absolutely positioned descendants, if not this one
 * @property {Item | null} layer
 * @property {number} states
 */

const MOST_WIDGETS = 200_000;
const DEEPEST = 600;
const FAR = 1e9;

export class Walk {
  /** @param {Map<Element, number>} bySelector */
  constructor(bySelector) {
    this.bySelector = bySelector;
    /** Elements that may lie over others. @type {Item[]} */
    this.overlays = [];
    /** @type {Item[]} */
    this.captions = [];
    /** @type {Item[]} */
    this.frames = [];
    /** Elements that paint something and hold nothing. @type {Item[]} */
    this.painted = [];
    /** @type {Item | null} */
    this.modal = null;
    this.count = 0;
    this.depth = 0;
    this.focused = focusedElement();
    /** @type {Area} */
    this.viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  }

  /**
   * @param {Item} item @param {Item | null} parent @param {Context} context @param {boolean} isStale
   * @returns {Item | null} what stands for the element in the tree
   */
  visit(item, parent, context, isStale) {
    const box = item.element.getBoundingClientRect();
    const { x, y, width, height } = box;
    item.flows = true;
    item.operable = false;
    if (isStale) item.described = false;
    if (!width && !height && !item.element.checkVisibility() && !this.onlyHolds(item)) return skip(item);
    if (!item.described) {
      isStale = true;
      describe(item, parent);
    } else if (stale.elements.has(item.element)) {
      const before = inherited(item);
      describe(item, parent, true);
      isStale = inherited(item) !== before;
    }
    if (item.tag === "br") return drop(item, " ");
    if (item.unseen) return skip(item);
    if (++this.count > MOST_WIDGETS) throw new RangeError(`the page has more than ${MOST_WIDGETS} elements`);

    const outer = this.placed(item, context);
    item.x = x;
    item.y = y;
    item.width = width;
    item.height = height;
    item.layer = outer.layer;
    item.outerPlane = parent?.plane ?? null;
    item.plane = item.stacks ? item : item.outerPlane;
    item.inView = overlaps(item, outer.view);
    const reachable = overlaps(item, outer.reach) && item.computed?.visibility === "visible";
    item.states = item.ownStates | outer.states;
    if (item.element === this.focused || item.control === this.focused) item.states |= flag.FOCUSED;
    if (item.shadow) liveRoots.add(item.shadow);

    if (++this.depth > DEEPEST) throw new RangeError(`the page nests elements more than ${DEEPEST} deep`);
    this.visitParts(item, this.inside(item, outer), isStale, reachable || item.display === "contents");
    this.depth--;

    const shown = reachable && width > 0 && height > 0;
    if (shown && item.inView && item.solid && isLifted(item)) this.overlays.push(item);
    if (!shown && !item.children.length) return drop(item, item.text ? "" : item.raw);
    return this.finish(item, shown);
  }

  /** Whether an element without a box can still have drawn children. @param {Item} item */
  onlyHolds(item) {
    item.computed ??= styleOf(item.element);
    return item.computed.display === "contents";
  }

  /** @param {Item} item @param {Context} context @returns {Context} the context in which the item itself is laid out */
  placed(item, context) {
    let { states } = context;
    if (item.inert) states |= flag.COVERED;
    if (item.ownStates & flag.DECORATIVE) states |= flag.DECORATIVE;
    if (
      item.tag === "dialog" &&
      item.element.matches(":modal") &&
      (!this.modal || item.element.matches(":focus-within"))
    )
      this.modal = item;
    if (item.position === "fixed")
      return { reach: this.viewport, view: this.viewport, anchor: null, layer: item, states };
    const outer = item.position === "absolute" ? (context.anchor ?? context) : context;
    return states === outer.states ? outer : { ...outer, states };
  }

  /** @param {Item} item @param {Context} outer @returns {Context} the context of the item's children */
  inside(item, outer) {
    const positioned = item.position !== "static";
    const states = outer.states | (item.ownStates & flag.DISABLED);
    if (!item.clips && !item.scrolls) {
      return (positioned && outer.anchor) || states !== outer.states
        ? { ...outer, anchor: positioned ? null : outer.anchor, states }
        : outer;
    }
    let reach = within(outer.reach, item);
    if (item.scrolls && reach.right > reach.left && reach.bottom > reach.top) {
      if (!item.overflow.startsWith("hidden")) reach = { ...reach, left: -FAR, right: FAR };
      if (!item.overflow.endsWith("hidden")) reach = { ...reach, top: -FAR, bottom: FAR };
    }
    return {
      reach,
      view: within(outer.view, item),
      anchor: positioned ? null : (outer.anchor ?? outer),
      layer: outer.layer,
      states,
    };
  }

  /** @param {Item} item @param {Context} context @param {boolean} isStale @param {boolean} showsText */
  visitParts(item, context, isStale, showsText) {
    const { parts } = item;
    /** @type {Item[]} */
    const children = [];
    let raw = "";
    let staleSiblings = 0;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (part.last) {
        if (!showsText) continue;
        raw += part.raw;
        if (part.text) children.push(part);
        continue;
      }
      const reaches = isStale ? undefined : stale.subtrees.get(part.element);
      const child = this.visit(part, item, context, isStale || reaches !== undefined || staleSiblings > 0);
      staleSiblings = Math.max(staleSiblings - 1, reaches ?? 0);
      if (child) children.push(child);
      item.operable ||= part.operable;
      const inline = part.display === "inline" || part.display === "contents";
      if (child && (!part.flows || (!inline && (part.operable || !part.display.startsWith("inline")))))
        item.flows = false;
      if (item.flows) raw += inline ? part.raw : ` ${part.raw} `;
    }
    if (!item.flows) raw = "";
    if (raw !== item.raw) {
      item.raw = raw;
      item.text = parts.length === 1 && parts[0].last && raw ? parts[0].text : tidy(raw);
    }
    if (children.length === 1 && children[0].last && item.display !== "contents") children.pop();
    item.children = children.filter((child) => !child.last || this.placeRun(child, item, context));
  }

  /** @param {Item} run @param {Item} parent @param {Context} context @returns {boolean} whether it can be seen */
  placeRun(run, parent, context) {
    ({ x: run.x, y: run.y, width: run.width, height: run.height } = rangeOf(run).getBoundingClientRect());
    run.states = context.states;
    run.offers = 0;
    run.layer = parent.layer;
    run.plane = parent.plane;
    run.inView = overlaps(run, context.view);
    return run.width > 0 && overlaps(run, context.reach);
  }

  /** Settles what the element is, now that its content is known. @param {Item} item @param {boolean} shown */
  finish(item, shown) {
    const { children, element } = item;
    item.role = item.ownRole;
    item.caption = null;
    if (item.control) readField(item, item.control);
    if (item.tag === "input" && item.role === "button")
      item.text = tidy(/** @type {HTMLInputElement} */ (element).value) || defaultText(element);
    if (item.tag === "input" || item.control || item.role === "frame") item.flows = false;
    offerGestures(item, shown, this.bySelector.get(element) ?? 0);

    const plain =
      item.role === "group" && !item.offers && !(item.states & flag.CAPTION) && !item.authorName && !item.labelledBy;
    if (children.length === 1 && plain && !item.paints) return children[0];
    if (!children.length) {
      const empty = !item.text && !item.offers;
      if (empty && (item.role === "group" || item.states & flag.DECORATIVE) && !item.authorName && item.tag !== "img") {
        if (item.paints) this.painted.push(item);
        return null;
      }
      if (item.role === "group" && item.text) item.role = "text";
      if (item.text && !item.control) this.measureText(item);
      else if (item.offers && !item.className.includes(">") && element.firstElementChild && !item.control) {
        item.className += `>${sortOf(element.firstElementChild, element.firstElementChild.localName)}`;
      }
    }
    if (item.states & flag.CAPTION) this.captions.push(item);
    if (item.role === "frame") this.frames.push(item);
    return item;
  }

  /** Fits the box of plain text to its letters, and notes if they are cut off. @param {Item} item */
  measureText(item) {
    if (item.clips && item.computed?.textOverflow === "clip") {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = item.element;
      const cutOff =
        scrollWidth > clientWidth + 1 || (scrollHeight > clientHeight + 4 && item.computed.webkitLineClamp === "none");
      if (cutOff) item.states |= flag.CLIPPED;
    }
    const isBox = item.clips || item.scrolls || item.paints || isLifted(item) || (item.offers && item.width);
    if (item.role !== "text" || item.display === "inline" || isBox) return;
    if (item.fit?.[4] !== item.width || item.fit[5] !== item.height || !item.width) {
      const run = /** @type {Item} */ (item.parts.find((part) => part.last && part.text));
      if (!run) return;
      const { x, y, width, height } = rangeOf(run).getBoundingClientRect();
      item.fit = [x - item.x, y - item.y, width, height, item.width, item.height];
    }
    item.x += item.fit[0];
    item.y += item.fit[1];
    item.width = item.fit[2];
    item.height = item.fit[3];
  }
}

/** @param {Item} item @param {string} [raw] the spacing that it leaves in the text around it */
function drop(item, raw = "") {
  item.raw = raw;
  item.text = "";
  return null;
}

/** Changes inside an element go unnoticed while it is not walked. @param {Item} item */
function skip(item) {
  if (item.parts.length) item.described = false;
  return drop(item);
}

/** @param {Item} item */
const inherited = ({ typeface, cursor, display, ownStates }) => `${typeface} ${cursor} ${display} ${ownStates}`;

/** @param {Element} button */
function defaultText(button) {
  if (button.hasAttribute("value")) return "";
  return { submit: "Submit", reset: "Reset" }[/** @type {HTMLInputElement} */ (button).type] ?? "";
}

/** @param {Item} item @param {Area} area */
function overlaps({ x, y, width, height }, { left, top, right, bottom }) {
  return x + width > left && x < right && y + height > top && y < bottom && right - left > 1 && bottom - top > 1;
}

/** @param {Area} area @param {Item} item @returns {Area} */
function within({ left, top, right, bottom }, { x, y, width, height }) {
  return {
    left: Math.max(left, x),
    top: Math.max(top, y),
    right: Math.min(right, x + width),
    bottom: Math.min(bottom, y + height),
  };
}

/** The window: it outlives any one root element. */
export const root = new Item(document);
/** @type {Map<Element, number>} */
let bySelector = new Map();

export function walkDocument() {
  const knownRoots = liveRoots.size;
  if (stale.structure || stale.everything) bySelector = gesturesBySelector();
  let walk = walkOnce();
  // The style sheets of shadow roots are known only once a walk has met them.
  if (liveRoots.size > knownRoots) {
    const before = bySelector.size;
    bySelector = gesturesBySelector();
    if (bySelector.size !== before) walk = walkOnce();
  }
  return walk;
}

function walkOnce() {
  liveRoots.clear();
  const walk = new Walk(bySelector);
  const html = document.documentElement && itemOf(document.documentElement);
  const rightToLeft = document.dir === "rtl";
  const reach = { left: rightToLeft ? -FAR : -scrollX, top: -scrollY, right: FAR, bottom: FAR };
  // A drawer waits beyond the edge of a page that cannot be scrolled sideways.
  const hidesSides = [document.documentElement, document.body].some(
    (outer) => outer && styleOf(outer).overflowX === "hidden",
  );
  if (hidesSides) [reach.left, reach.right] = [0, innerWidth];
  const context = { reach, view: walk.viewport, anchor: null, layer: null, states: 0 };
  const content =
    html &&
    (walk.visit(html, null, context, stale.everything || stale.subtrees.has(html.element)) ??
      lonePicture(walk.painted));
  freshen();

  root.element = document.documentElement ?? root.element;
  root.role = window === top ? "window" : "group";
  root.authorName = window === top ? tidy(document.title) : "";
  root.children = content ? [content] : [];
  root.states = 0;
  root.x = -scrollX;
  root.y = -scrollY;
  root.width = Math.max(innerWidth, document.documentElement?.scrollWidth ?? 0);
  root.height = Math.max(innerHeight, document.documentElement?.scrollHeight ?? 0);
  offerOnWindow(root);
  return walk;
}
