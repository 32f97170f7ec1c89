// What a touch screen changes: where the screen is, and when a tap or a long press is over.
import { LONG_PRESS } from "./flags.js";
import { listenLast } from "./last.js";
import { eachDelegate, gesturesOf } from "./listeners.js";
import { listen, realTimeout, visualViewport } from "./natives.js";
import { parentOf } from "./shadows.js";
import { begin } from "./work.js";

/** The browser makes a click of a tap only after the page has had its touch events, and sometimes never. */
const CLICK_PATIENCE = 400;

/** The gesture under way. In a skipped press only the page's time passes, so the browser takes it for a tap. */
let gesture = { taps: 0, skipped: false, menu: false, end() {} };
/** @type {TouchEvent | null} */
let landing = null;

/** @param {TouchEvent} event */
function landed(event) {
  landing = event;
}

/** @param {TouchEvent} event */
function lifted(event) {
  const ending = gesture;
  if (--ending.taps > 0) return;
  const end = () => {
    ending.skipped = false;
    ending.end();
  };
  realTimeout(() => (ending.menu || event.defaultPrevented || landing?.defaultPrevented) && end());
  realTimeout(ending.end, CLICK_PATIENCE);
}

/** @param {MouseEvent} event one of those that the browser makes of a tap */
function mimicked(event) {
  if (!event.isTrusted) return;
  if (gesture.skipped) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (event.type !== "click" || gesture.taps > 0) return;
  gesture.skipped = false;
  gesture.end();
}

/** A long press brings its menu under the finger or, on a link, once that is lifted. */
function menuAsked() {
  gesture.menu = true;
  if (gesture.taps < 0) gesture.end();
}

export function watchTouches() {
  listen(window, "contextmenu", menuAsked);
  // With a listener that could cancel them, touches are acknowledged only once the page has handled them.
  const active = { capture: true, passive: false };
  listen(window, "touchstart", landed, active);
  listen(window, "touchmove", () => {}, active);
  for (const type of ["touchend", "touchcancel"]) listen(window, type, lifted, active);
  for (const type of ["mousemove", "mousedown", "mouseup", "click"]) listen(window, type, mimicked);
  // The browser's own answers to a long press are not the app's, and would take the next tap.
  for (const type of ["contextmenu", "dragstart"]) listenLast(type, (event) => event.preventDefault());
}

/** Makes the step wait for the finger to be lifted, and for its clicks. @param {number} taps */
export function expectTaps(taps, skipped = false) {
  gesture.end();
  gesture = { taps, skipped, menu: false, end: begin() };
  return skipped;
}

/**
 * @param {Element} element @param {boolean} maySkip
 * @returns {boolean} whether the wait can be skipped: not if the page waits for the browser to tell it of a long press
 */
export function expectPress(element, maySkip) {
  let listens = gesturesOf(window) | gesturesOf(document);
  eachDelegate((_root, _selector, gesture) => {
    listens |= gesture;
  });
  for (let at = /** @type {Element | null} */ (element); at; at = parentOf(at)) listens |= gesturesOf(at);
  const skips = maySkip && !(listens & LONG_PRESS);
  return expectTaps(skips ? 1 : 0, skips);
}

/** The part of the viewport that is on the screen: on a device, a page that is too wide shows only some of it. */
export function shown() {
  const part = CONFIG.touch && window === top ? visualViewport : null;
  if (!part) return { x: 0, y: 0, width: innerWidth, height: innerHeight, scale: 1 };
  const { round } = Math;
  const { offsetLeft, offsetTop, width, height, scale } = part;
  return { x: round(offsetLeft), y: round(offsetTop), width: round(width), height: round(height), scale };
}

/** @template {{x: number, y: number}} P @param {P} point in the viewport @returns {P} on the screen */
export function onGlass(point) {
  const { x, y } = shown();
  return { ...point, x: point.x - x, y: point.y - y };
}
