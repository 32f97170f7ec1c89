// Which gestures a touch screen offers. Listeners tell only which touches a page follows, not what it makes of them.
import * as flag from "./flags.js";
import { listensFor } from "./listeners.js";
import { orientation } from "./natives.js";

/** @typedef {import("./item.js").Item} Item */

const { FINGER_DOWN, FINGER_MOVES, FINGER_UP, LONG_PRESS, PINCH, SWIPE, TWIST } = flag;
const OF_A_MOUSE = flag.HOVER | flag.DROP;

/** @param {number} listens @param {string} touchAction @returns {number} */
function strokes(listens, touchAction) {
  // A page that follows pointers across the window keeps the browser's own gestures off the element.
  const claimed = listens & FINGER_DOWN && touchAction !== "auto" && touchAction !== "manipulation";
  if (listens & FINGER_MOVES || claimed) return SWIPE | PINCH | TWIST;
  return listens & FINGER_DOWN && listens & FINGER_UP ? SWIPE : 0;
}

/** Turns what an item would offer a mouse into what it offers fingers. @param {Item} item @param {number} offers @param {number} listens */
export function forFingers(item, offers, listens) {
  if (listens & (FINGER_DOWN | FINGER_MOVES)) offers |= strokes(listens, item.computed?.touchAction ?? "auto");
  if (listens & FINGER_DOWN) offers |= LONG_PRESS;
  return offers & ~OF_A_MOUSE;
}

/** @param {CSSStyleSheet} sheet */
function dependsOnShape(sheet) {
  try {
    return [...sheet.cssRules].some((rule) => /width|height|orientation/.test(/** @type {any} */ (rule).conditionText));
  } catch {
    return false; // The sheet is another origin's.
  }
}

let responsive = false;
let sheets = -1;

/** @param {number} listens the window's @returns {number} */
export function onScreen(listens) {
  if (window !== top) return strokes(listens, "auto");
  if (sheets !== document.styleSheets.length) responsive = [...document.styleSheets].some(dependsOnShape);
  sheets = document.styleSheets.length;
  const turns =
    responsive ||
    listensFor(window, "resize") ||
    listensFor(window, "orientationchange") ||
    listensFor(orientation, "change");
  return strokes(listens, "auto") | (turns ? flag.TURN : 0);
}
