// Finds a point at which real input reaches a widget.
import { CHECK, CLICK, EDIT, SELECT } from "./flags.js";
import { knownItem, rangeOf } from "./item.js";
import { elementAt, encloses, parentOf } from "./shadows.js";
import { onGlass, shown } from "./touch.js";

/** @typedef {import("./item.js").Item} Item */

/** Where in a box to try, the middle first. */
const spots = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.03, 0.08],
  [0.97, 0.92],
];

/** A wrapped link has several boxes, and its middle may be in none. @param {Item} item @returns {DOMRect[]} */
function boxesOf(item) {
  if (item.last) return [...rangeOf(item).getClientRects()];
  const own = [...item.element.getClientRects()].filter((box) => box.width && box.height);
  if (own.length && (item.role !== "text" || item.offers & CLICK)) return own;
  return [...rangeOf(item).getClientRects()].slice(0, 8).concat(own);
}

/** @param {Item} item @param {Element | null} hit @returns {"own" | "inner" | null} "inner" is a control inside the item */
function landing(item, hit) {
  const element = /** @type {Element} */ (item.last ? parentOf(item.element) : item.element);
  if (item.control && [...(item.control.labels ?? [])].some((label) => encloses(label, hit))) return "own";
  // Text that is slotted into a shadow root is hit as its host.
  if (
    !hit ||
    !(
      encloses(element, hit) ||
      (element.localName === "slot" && hit === /** @type {ShadowRoot} */ (element.getRootNode()).host)
    )
  )
    return null;
  for (let at = /** @type {Element | null} */ (hit); at && at !== element; at = parentOf(at)) {
    const inner = knownItem(at);
    if (inner && inner.role !== "text" && inner.role !== "group" && inner.ownOffers & (CLICK | CHECK | EDIT | SELECT))
      return "inner";
  }
  return "own";
}

/**
 * @param {Item} item @param {boolean} [anywhereInside] whether a control inside the item will do
 * @returns {{x: number, y: number} | null} in the viewport as it is scrolled now
 */
export function pointOn(item, anywhereInside = false) {
  let inner = null;
  let innerCount = 0;
  let lastInner = null;
  const view = shown();
  for (const box of boxesOf(item).slice(0, 10)) {
    const left = Math.max(box.left, view.x);
    const top = Math.max(box.top, view.y);
    const width = Math.min(box.right, view.x + view.width) - left;
    const height = Math.min(box.bottom, view.y + view.height) - top;
    if (width < 1 || height < 1) continue;
    for (const [across, down] of spots) {
      const point = { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
      const hit = elementAt(point.x, point.y);
      const landed = landing(item, hit);
      if (landed === "own" || (landed && anywhereInside)) return point;
      if (landed && hit !== lastInner) innerCount++;
      if (landed) [inner, lastInner] = [inner ?? point, hit];
    }
  }
  // A widget that one control fills is that control; with several, a click would be a guess.
  return innerCount === 1 ? inner : null;
}

const MOST_OUTLINE_POINTS = 400;

/**
 * A shape may fill little of its box, as islands do on a map, and each browser gives it another box.
 * @param {Item} item @returns {{x: number, y: number} | null}
 */
function pointOnOutline(item) {
  const shape = item.element;
  if (!(shape instanceof SVGGeometryElement)) return null;
  const [length, toScreen] = [shape.getTotalLength(), shape.getScreenCTM()];
  for (let i = 0; toScreen && i < MOST_OUTLINE_POINTS; i++) {
    const near = shape.getPointAtLength((length * i) / MOST_OUTLINE_POINTS).matrixTransform(toScreen);
    for (const x of [Math.floor(near.x), Math.ceil(near.x)])
      for (const y of [Math.floor(near.y), Math.ceil(near.y)]) if (elementAt(x, y) === shape) return { x, y };
  }
  return null;
}

/** Scrolls to the item if need be. @param {Item} item @param {boolean} anywhereInside */
export function aim(item, anywhereInside) {
  const element = item.last ? parentOf(item.element) : item.element;
  if (!element?.isConnected) return null;
  let point = pointOn(item, anywhereInside);
  let scrolled = false;
  for (const block of /** @type {ScrollLogicalPosition[]} */ (["center", "end", "start"])) {
    if (point) break;
    element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    scrolled = true;
    point = pointOn(item, anywhereInside) ?? pointOnOutline(item);
  }
  return point && onGlass({ ...point, scrolled });
}

/** @param {Item} item */
export function boxAroundAim(item) {
  const point = pointOn(item, true);
  const box = boxesOf(item).find((each) => point && point.y <= each.bottom && point.x <= each.right);
  if (!point || !box) return null;
  const { round } = Math;
  return { x: round(box.x - point.x), y: round(box.y - point.y), width: round(box.width), height: round(box.height) };
}

/** Where a frame's own viewport begins in this one. @param {Item} frame */
export function frameCorner({ element, computed }) {
  const { x, y } = element.getBoundingClientRect();
  return {
    x: x + element.clientLeft + parseFloat(computed?.paddingLeft ?? "0"),
    y: y + element.clientTop + parseFloat(computed?.paddingTop ?? "0"),
  };
}

/** Carries a point from a frame's viewport into this one. @param {Item} frame @param {number} x @param {number} y */
export function aimThrough(frame, x, y) {
  for (const scrolled of [false, true]) {
    if (scrolled) {
      frame.element.scrollIntoView({ block: "start", behavior: "instant" });
      scrollBy({ top: frameCorner(frame).y + y - innerHeight / 2, behavior: "instant" });
    }
    const corner = frameCorner(frame);
    const point = { x: Math.round(corner.x + x), y: Math.round(corner.y + y), scrolled };
    if (elementAt(point.x, point.y) === frame.element) return onGlass(point);
  }
  return null;
}
