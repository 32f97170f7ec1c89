// The probe's record of one element or run of text. It lives as long as its node.
import { WeakMap } from "./natives.js";

let lastId = 0;

export class Item {
  /** @param {Node} node */
  constructor(node) {
    this.id = ++lastId;
    /** For a run of text, its first node. */
    this.element = /** @type {HTMLElement} */ (node);
    /** A run's last node. @type {Node | null} */
    this.last = null;
    /** @type {CSSStyleDeclaration | null} */
    this.computed = null;
    this.tag = "";

    // Read when the element is stale; see describe.js and looks.js.
    this.described = false;
    this.describedTimes = 0;
    /** Child elements and runs of text, as drawn. @type {Item[]} */
    this.parts = [];
    /** @type {ShadowRoot | null} */
    this.shadow = null;
    /** The field that holds the value: the element, or a hidden one that it stands in for. @type {HTMLInputElement | null} */
    this.control = null;
    this.ownRole = "";
    this.ownStates = 0;
    this.ownOffers = 0;
    this.listens = 0;
    this.authorName = "";
    this.labelledBy = "";
    /** @type {string | null} */
    this.unseenName = null;
    this.inert = false;
    this.display = "";
    this.position = "";
    this.cursor = "";
    this.clips = false;
    this.scrolls = false;
    /** As CSS has it: one word, or one for across and one for down. */
    this.overflow = "";
    this.paints = false;
    this.unseen = false;
    this.solid = true;
    /** Whether it may be drawn above or below its neighbours. */
    this.stacks = false;
    this.typeface = "";

    // Found by each walk.
    this.raw = "";
    /** Whether all that it holds flows as one text. */
    this.flows = false;
    /** Whether it or a descendant takes clicks or input. */
    this.operable = false;
    /** The fixed ancestor that it is drawn in. @type {Item | null} */
    this.layer = null;
    /** Itself if it stacks, or else the nearest ancestor that does. @type {Item | null} */
    this.plane = null;
    /** The plane of its parent. @type {Item | null} */
    this.outerPlane = null;
    this.inView = false;
    /** Where its text lies in its box, and the size of the box then. @type {number[] | null} */
    this.fit = null;
    /** @type {Item | null} */
    this.caption = null;
    /** Whether something lay over it when last tested. @type {{scene: string, answer: boolean} | null} */
    this.under = null;

    // The widget, as Go gets it.
    this.role = "";
    this.label = "";
    this.labelFrom = 0;
    this.text = "";
    this.value = "";
    this.placeholder = "";
    this.tooltip = "";
    this.link = "";
    this.className = "";
    /** As JSON. */
    this.field = "";
    this.style = 0;
    this.states = 0;
    this.offers = 0;
    this.x = this.y = this.width = this.height = 0;
    /** @type {Item[]} */
    this.children = [];

    /** What Go has of it, and from which walk. @type {import("./wire.js").Sent | null} */
    this.sent = null;
    this.sentIn = -1;
  }
}

/** @type {WeakMap<Node, Item>} */
const items = new WeakMap();

/** @param {Node} node */
export function itemOf(node) {
  let item = items.get(node);
  if (!item) {
    item = new Item(node);
    items.set(node, item);
  }
  return item;
}

/** @param {Node} node */
export const knownItem = (node) => items.get(node);

const range = document.createRange();

/** The range is good until the next call. @param {Item} run */
export function rangeOf({ element, last }) {
  // Setting the ends by their places among their siblings would take as long as there are siblings.
  range.selectNodeContents(element);
  if (last && last !== element) range.setEnd(last, /** @type {Text} */ (last).length);
  return range;
}

/** Longer texts are cut: nobody names a widget by them, and each change would send them whole. */
const LONGEST_TEXT = 10_000;

/** @param {string} text */
export const cut = (text) => (text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) : text);

/** @param {string | null | undefined} text @returns {string} with its spacing collapsed */
export const tidy = (text) => (text ? cut(text.replace(/[\s\u200b]+/g, " ").trim()) : "");
