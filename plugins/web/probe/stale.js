// Which elements may look different since the last walk. A walk reads every box,
// value and visibility, but styles and attributes cost too much to read unchanged.
import { listen, Map, MutationObserver, Set, scripted, WeakSet } from "./natives.js";
import { focusedElement, parentOf, shadowOf } from "./shadows.js";

/** How many of an element's later siblings a change reaches, through + and ~ selectors. */
const ALL_SIBLINGS = Infinity;

export const stale = {
  /** Each element's subtree is stale, with so many later siblings. @type {Map<Node, number>} */
  subtrees: new Map(),
  /** These are stale themselves; their descendants are only if what they inherit has changed. @type {Set<Node>} */
  elements: new Set(),
  everything: true,
  /** Elements or attributes changed, so selectors may match otherwise. */
  structure: true,
  /** Counts mutations, so that settling can tell when they stop. */
  mutations: 0,
};

/** @param {Node | null} node @param {number} [siblings] */
export function touch(node, siblings = 0) {
  const element = node instanceof ShadowRoot ? node.host : node;
  if (element) stale.subtrees.set(element, Math.max(siblings, stale.subtrees.get(element) ?? 0));
}

/** @param {NodeList} nodes @param {(node: Node) => boolean} test */
function some(nodes, test) {
  for (let i = 0; i < nodes.length; i++) if (test(nodes[i])) return true;
  return false;
}

/** @param {Node | null} node */
const isSheet = (node) => node?.nodeName === "STYLE" || node?.nodeName === "LINK";
/** @param {Node} node */
const isElement = (node) => node.nodeType === 1;

/** @param {MutationRecord[]} records */
function note(records) {
  stale.mutations += records.length;
  if (stale.everything) return;
  for (const { type, target, attributeName, addedNodes, removedNodes } of records) {
    const owner = type === "characterData" ? target.parentNode : target;
    if (attributeName === "style") {
      // A variable can change anything inside.
      if (/** @type {Element} */ (target).getAttribute("style")?.includes("--")) touch(target);
      else stale.elements.add(target);
    } else if (type === "attributes") {
      touch(owner, ALL_SIBLINGS);
      stale.structure = true;
    } else {
      touch(owner);
      stale.structure ||= some(addedNodes, isElement) || some(removedNodes, isElement);
    }
    if (isSheet(owner) || owner === document || some(addedNodes, isSheet) || some(removedNodes, isSheet)) {
      const root = target.getRootNode();
      if (root === document) stale.everything = true;
      else touch(root);
    }
  }
}

const observer = new MutationObserver(note);
/** @type {WeakSet<Node>} */
const observed = new WeakSet();

/** @param {Node} root */
export function observe(root) {
  if (observed.has(root)) return;
  observed.add(root);
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}

/**
 * Follows a pseudo-class that holds for an element and all its ancestors.
 * @returns {(element: Element | null) => void}
 */
function chain() {
  /** @type {Element[]} */
  let before = [];
  return (element) => {
    if (element === before[0]) return;
    const now = [];
    for (let at = element; at; at = parentOf(at)) now.push(at);
    for (const left of before) if (!now.includes(left)) touch(left, 1);
    for (const entered of now) if (!before.includes(entered)) touch(entered, 1);
    before = now;
  };
}

const hovered = chain();
const focused = chain();

/** @type {Record<string, (event: Event) => void>} */
const signs = {
  mousemove(event) {
    const element = /** @type {Element} */ (event.composedPath()[0]);
    if (element.nodeType !== 1) return;
    hovered(element);
    // What is hovered inside a closed shadow root cannot be seen from here.
    if (shadowOf(element)) touch(element);
  },
  // The layout may move an element under a pointer that rests.
  mouseover: (event) => signs.mousemove(event),
  input: (event) => touch(/** @type {Node} */ (event.composedPath()[0]), ALL_SIBLINGS),
  toggle: (event) => touch(/** @type {Node} */ (event.target)),
  transitionend: (event) => touch(/** @type {Node} */ (event.composedPath()[0])),
  animationend: (event) => touch(/** @type {Node} */ (event.composedPath()[0])),
  load(event) {
    stale.everything ||= isSheet(/** @type {Node} */ (event.target));
  },
};

let surroundings = "";

/** Takes in what has happened up to now. */
export function catchUp() {
  // document.open() drops listeners, and adding one twice does nothing.
  for (const type in signs) listen(type === "load" ? document : window, type, signs[type]);
  observe(document);
  note(observer.takeRecords());
  focused(focusedElement());
  const now = `${innerWidth} ${innerHeight} ${location.hash}`;
  stale.everything ||= now !== surroundings || !scripted;
  surroundings = now;
}

export function freshen() {
  stale.subtrees.clear();
  stale.elements.clear();
  stale.everything = stale.structure = false;
}
