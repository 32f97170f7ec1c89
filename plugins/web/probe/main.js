// The probe: it runs first in every document, watches, and answers Go. Each
// answer is a string of JSON, which crosses the wire faster than an object.
import { aim, aimThrough, boxAroundAim } from "./aim.js";
import { advance, watchTimers } from "./clock.js";
import { newMarkup, watchMarkup } from "./declared.js";
import { blockedSockets, guard } from "./guard.js";
import { beginChoice, beginEntry, finishChoice, focus } from "./input.js";
import { itemOf } from "./item.js";
import { listensFor, watchListeners } from "./listeners.js";
import { defineProperty, listen, scripted, stringify } from "./natives.js";
import { markSeen, nextFrame, settle } from "./settle.js";
import { parentOf, remember, watchShadows } from "./shadows.js";
import { observe, stale, touch } from "./stale.js";
import { expectPress, expectTaps, onGlass, shown, watchTouches } from "./touch.js";
import { read, widgetById } from "./wire.js";
import { needFrame, watchWork, work } from "./work.js";

/** @typedef {import("./item.js").Item} Item */

/** Scroll events come with the next frame, which is worth waiting for only if the app listens. @param {Item} item */
function afterScroll(item) {
  let heard = work.watchesView || listensFor(window, "scroll") || listensFor(document, "scroll");
  for (let at = parentOf(item.element); at && !heard; at = parentOf(at)) heard = listensFor(at, "scroll");
  if (heard) needFrame(work.watchesView);
}

/** @param {number} id @param {(item: Item) => unknown} use @returns {string} null if the widget has gone */
function withWidget(id, use) {
  const item = widgetById(id);
  return stringify(item?.element.isConnected ? use(item) : null);
}

/** @param {Item} item @param {boolean} anywhereInside */
function reach(item, anywhereInside) {
  const point = aim(item, anywhereInside);
  if (point?.scrolled) afterScroll(item);
  return point;
}

/** @param {ShadowRoot} root */
function adopt(root) {
  remember(root);
  observe(root);
  touch(root);
  stale.structure = true;
}

/** Counts the moves of the mouse, in a browser that we did not start. */
let moves = 0;

const probe = {
  /** @param {import("./settle.js").Poll & import("./wire.js").Reader & {force: boolean, drawn: boolean}} poll */
  async poll(poll) {
    finishChoice();
    if (poll.drawn) needFrame(work.watchesView);
    const status = await settle(poll);
    const news = `"blocked":[${blockedSockets.splice(0).map((address) => stringify(address))}],"markup":${stringify(newMarkup())}`;
    if (status === "busy" && !poll.force) return `{"status":"busy",${news}}`;
    stale.everything ||= poll.reading === 0;
    markSeen();
    return `{"status":"${status}",${news},"reading":${read(poll)}}`;
  },
  /** @param {number} id @param {boolean} anywhereInside */
  aim: (id, anywhereInside) => withWidget(id, (item) => reach(item, anywhereInside)),
  /** The widget's box, measured from the point that is aimed at. @param {number} id */
  boxAroundAim: (id) => withWidget(id, boxAroundAim),
  /** @param {number} id @param {number} x @param {number} y */
  async aimThrough(id, x, y) {
    const point = withWidget(id, (item) => aimThrough(item, x, y));
    // A frame of another origin that was out of view takes no input until it has been drawn.
    // Input is routed to one with a process of its own by what was last drawn.
    if (CONFIG.guest || widgetById(id)?.inView === false) for (let i = 0; i < 2; i++) await nextFrame();
    return point;
  },
  /** @param {number} id */
  focus: (id) => withWidget(id, (item) => reach(item, true) && focus(item)),
  /** @param {number} id @param {string} text */
  enter: (id, text) => withWidget(id, (item) => reach(item, true) && beginEntry(item, text)),
  /** @param {number} id @param {string} label @param {boolean} byKey */
  choose: (id, label, byKey) => withWidget(id, (item) => reach(item, true) && beginChoice(item, label, byKey)),
  /** @param {number} id */
  control: (id) => widgetById(id)?.control,
  /** @param {Element} element */
  idOf: (element) => itemOf(element).id,
  adopt,
  moves: () => (scripted ? nextFrame().then(() => stringify(moves)) : stringify(++moves)),
  /** @param {number} id @param {number} taps */
  expectTaps: (id, taps) => withWidget(id, () => expectTaps(taps)),
  /** @param {number} id @param {boolean} maySkip */
  expectPress: (id, maySkip) => withWidget(id, (item) => expectPress(item.element, maySkip)),
  /** @param {number} time */
  skip: (time) => advance(time, true).then(() => "null"),
  screen: () => stringify(onGlass(shown())),
};

if (!(CONFIG.name in window)) {
  defineProperty(window, CONFIG.name, { value: probe });
  watchShadows(adopt);
  watchMarkup();
  watchListeners();
  watchTimers();
  watchWork();
  // With its usual flags, a browser drops input until it has drawn the page.
  if (CONFIG.guest) listen(window, "DOMContentLoaded", () => needFrame(true));
  if (CONFIG.guest) listen(window, "pointermove", () => moves++);
  if (CONFIG.touch) watchTouches();
  guard();
}
