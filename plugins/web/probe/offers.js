// Which gestures each widget offers. A container's listener is mostly meant for
// what is inside it, so it is handed down to the likely targets.
import { forFingers, onScreen } from "./fingers.js";
import {
  CAPTION,
  CHECK,
  CLICK,
  DOUBLE_CLICK,
  DRAG,
  DROP,
  EDIT,
  HOVER,
  KEYS,
  RIGHT_CLICK,
  SCROLL,
  SELECT,
  UPLOAD,
} from "./flags.js";
import { gesturesOf } from "./listeners.js";

/** @typedef {import("./item.js").Item} Item */

const OPERATED = CLICK | EDIT | SELECT | CHECK | UPLOAD;
const RARE_CLICKS = DOUBLE_CLICK | RIGHT_CLICK;

/** @param {Item} item @param {boolean} shown @param {number} bySelector */
export function offerGestures(item, shown, bySelector) {
  const holdsControls = item.operable;
  // A click on what a frame shows goes to the document inside, and never to the frame.
  const listens = (item.listens | bySelector) & (item.role === "frame" ? ~(CLICK | RARE_CLICKS) : ~0);
  let offers = item.ownOffers | (listens & (HOVER | DRAG | DROP | KEYS));
  const isWhole = item.flows || !item.children.length || (offers & OPERATED) !== 0;

  if (listens & CLICK && !(offers & (CHECK | SELECT | UPLOAD)) && !(item.states & CAPTION)) {
    if (bySelector & CLICK || (isWhole && !holdsControls) || item.role === "row") offers |= CLICK;
    else if (!holdsControls && !handToItems(item)) offers |= CLICK;
    else if (holdsControls) handToItems(item);
  }
  if (listens & RARE_CLICKS) {
    if (isWhole || item.role === "row" || item.role === "listitem" || !handToTexts(item, listens & RARE_CLICKS, true))
      offers |= listens & RARE_CLICKS;
  }
  if (item.scrolls) {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = item.element;
    if (scrollHeight > clientHeight + 8 || scrollWidth > clientWidth + 8) offers |= SCROLL;
  }
  if (CONFIG.touch) offers = forFingers(item, offers, listens);
  // A link around floating content has no box of its own, but is clicked all the same.
  item.offers = shown || item.display === "inline" || item.display === "contents" ? offers : 0;
  item.operable ||= (item.offers & OPERATED) !== 0;
}

/** Makes the rows and items in a container clickable. @param {Item} container @returns {boolean} whether it had any */
function handToItems(container) {
  let found = false;
  const first = container.children[0];
  const alike =
    container.children.length > 2 && container.children.every((child) => child.className === first.className);
  for (const child of container.children) {
    if (alike || child.role === "listitem" || child.role === "row") {
      found = true;
      if (!child.operable && !(child.states & CAPTION)) child.offers |= CLICK;
    } else if (!child.operable && (child.role === "list" || child.role === "table" || container.role === "table")) {
      found = handToItems(child) || found;
    }
  }
  container.operable ||= found;
  return found;
}

/** @param {Item} container @param {number} gestures @param {boolean} anywhere or only inside rows and items @returns {boolean} */
function handToTexts(container, gestures, anywhere) {
  let found = false;
  for (const child of container.children) {
    const eligible = anywhere || child.role === "listitem" || child.role === "row";
    if (child.offers & OPERATED) continue;
    if (eligible && child.text && !child.operable) {
      child.offers |= gestures;
      found = true;
    } else {
      found = handToTexts(child, gestures, eligible) || found;
    }
  }
  return found;
}

/** @param {Item} root */
export function offerOnWindow(root) {
  let listens = 0;
  for (const target of [window, document, document.documentElement, document.body])
    if (target) listens |= gesturesOf(target);
  if (listens & RARE_CLICKS) handToTexts(root, listens & RARE_CLICKS, false);
  root.offers =
    (listens & KEYS) | (root.height > innerHeight + 8 ? SCROLL : 0) | (CONFIG.touch ? onScreen(listens) : 0);
}
