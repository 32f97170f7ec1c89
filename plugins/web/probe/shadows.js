// The tree as it is drawn: through shadow roots, open or closed, and their slots.
import { apply, getter, Set, WeakMap, wrap } from "./natives.js";

/** @type {WeakMap<Element, ShadowRoot>} */
const attached = new WeakMap();
const openRoot = getter(Element.prototype, "shadowRoot");
const parentNode = getter(Node.prototype, "parentNode");

/** The shadow roots that the latest walk met. @type {Set<ShadowRoot>} */
export const liveRoots = new Set();

/** @param {ShadowRoot} root */
export const remember = (root) => attached.set(root.host, root);

/** @param {(root: ShadowRoot) => void} onRoot */
export function watchShadows(onRoot) {
  wrap(Element.prototype, "attachShadow", (original, host, args) => {
    const root = apply(original, host, args);
    onRoot(root);
    return root;
  });
}

/** @param {Element} element @returns {ShadowRoot | null} */
export const shadowOf = (element) => attached.get(element) ?? openRoot(element);

/** @param {Node} node @returns {Element | null} */
export function parentOf(node) {
  const parent = /** @type {Element} */ (node).assignedSlot ?? parentNode(node);
  if (parent instanceof ShadowRoot) return parent.host;
  return parent?.nodeType === 1 ? parent : null;
}

/** @param {Element} outer @param {Element | null} inner */
export function encloses(outer, inner) {
  while (inner && inner !== outer) inner = parentOf(inner);
  return inner === outer;
}

/** @param {number} x @param {number} y */
export function elementAt(x, y) {
  let found = document.elementFromPoint(x, y);
  while (found) {
    const inner = shadowOf(found)?.elementFromPoint(x, y);
    if (!inner || inner === found || inner.getRootNode() !== shadowOf(found)) break;
    found = inner;
  }
  return found;
}

export function focusedElement() {
  let found = document.activeElement;
  for (let inner = found; inner; inner = shadowOf(inner)?.activeElement ?? null) found = inner;
  return found;
}
