// Finds the widgets that something else lies over. A hit test is dear, so only
// those that overlap a lifted element are tested.
import { pointOn } from "./aim.js";
import { COVERED } from "./flags.js";
import { knownItem } from "./item.js";
import { Map } from "./natives.js";
import { elementAt, encloses, parentOf } from "./shadows.js";

/** @typedef {import("./item.js").Item} Item */

const SAMPLES_PER_PLANE = 4;

/** @param {Item} a @param {Item} b */
const holdsMiddleOf = (a, b) => {
  const [x, y] = [b.x + b.width / 2, b.y + b.height / 2];
  return x >= a.x && x <= a.x + a.width && y >= a.y && y <= a.y + a.height;
};

/** @param {Item} item */
const hitAt = ({ x, y, width, height }) =>
  elementAt(
    Math.max(0, Math.min(x + width / 2, innerWidth - 1)),
    Math.max(0, Math.min(y + height / 2, innerHeight - 1)),
  );

/** @param {Item[]} widgets @param {import("./walk.js").Walk} walk @param {boolean} all whether the whole document is behind something */
export function markCovered(widgets, { overlays, modal }, all) {
  const veils = overlays.filter(isVeil);
  const isVeiled = veils.length ? veiledPlanes(widgets, veils) : null;
  for (const item of widgets) {
    const behindModal =
      modal && item.layer !== modal && !encloses(modal.element, item.element) && !encloses(item.element, modal.element);
    if (all || behindModal || isVeiled?.(item.plane)) item.states |= COVERED;
    else if (item.offers && item.inView && isUnder(item, overlays)) item.states |= COVERED;
  }
}

/** Whether an overlay fills the window, however far that is scrolled. @param {Item} item */
function isVeil(item) {
  if (item.width < innerWidth * 0.95 || item.height < innerHeight * 0.95) return false;
  for (let at = /** @type {Element | null} */ (item.element); at; at = parentOf(at)) {
    const outer = knownItem(at);
    const scrolls = at === document.documentElement || (outer !== item && outer?.scrolls);
    if (scrolls && item.height < at.scrollHeight * 0.95) return false;
    if (outer?.position === "fixed") break;
  }
  return true;
}

/**
 * What is scrolled out of view cannot be hit-tested, so it shares the fate of
 * what is in view in its plane, or failing that in the plane around it.
 * @param {Item[]} widgets @param {Item[]} veils @returns {(plane: Item | null) => boolean}
 */
function veiledPlanes(widgets, veils) {
  /** @type {Map<Item | null, Item[]>} */
  const samples = new Map();
  for (const item of widgets) {
    if (item.children.length || !item.inView) continue;
    const some = samples.get(item.plane) ?? [];
    if (some.length < SAMPLES_PER_PLANE) samples.set(item.plane, [...some, item]);
  }
  /** @type {Map<Item | null, boolean>} */
  const verdicts = new Map();
  /** @param {Item | null} plane @returns {boolean} */
  const judge = (plane) => {
    // The shell of an app fills the window too, and hides nothing that it holds.
    const outside = veils.filter((veil) => !plane || !encloses(veil.element, plane.element));
    if (!outside.length) return false;
    const some = samples.get(plane) ?? (plane?.inView ? [plane] : []);
    if (some.some((item) => pointOn(item, true))) return false;
    if (some.map(hitAt).some((hit) => outside.some((veil) => encloses(veil.element, hit)))) return true;
    return plane ? isVeiled(plane.outerPlane) : veils.some((veil) => veil.position === "fixed");
  };
  /** @param {Item | null} plane */
  const isVeiled = (plane) => {
    const verdict = verdicts.get(plane) ?? judge(plane);
    verdicts.set(plane, verdict);
    return verdict;
  };
  return isVeiled;
}

/** @param {Item} item */
const footprint = ({ id, describedTimes, x, y, width, height }) =>
  `${id} ${describedTimes} ${x} ${y} ${width} ${height},`;

/** The answer is kept for as long as the item and those over it stay as they are. @param {Item} item @param {Item[]} overlays */
function isUnder(item, overlays) {
  let suspects = "";
  for (const over of overlays) {
    if (over === item || !holdsMiddleOf(over, item)) continue;
    if (!encloses(over.element, item.element) && !encloses(item.element, over.element)) suspects += footprint(over);
  }
  if (!suspects) return false;
  const scene = footprint(item) + suspects;
  if (item.under?.scene !== scene) item.under = { scene, answer: isHitByAnother(item, overlays) };
  return item.under.answer;
}

/** @param {Item} item @param {Item[]} overlays */
function isHitByAnother(item, overlays) {
  if (pointOn(item, true)) return false;
  // What lies under a fixed or sticky bar comes free by scrolling.
  const hit = hitAt(item);
  const scrollsFree = !item.layer && document.documentElement.scrollHeight > innerHeight;
  const bar = overlays.some(
    (over) => over.position !== "absolute" && over.height < innerHeight / 3 && encloses(over.element, hit),
  );
  return !(scrollsFree && bar) && (hit === null || knownItem(hit) !== item);
}
