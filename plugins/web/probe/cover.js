// Finds the widgets that something else lies over. A hit test is dear, so only
// those that overlap a lifted element are tested.
import { pointOn } from "./aim.js";
import { COVERED } from "./flags.js";
import { knownItem } from "./item.js";
import { Map } from "./natives.js";
import { elementAt, encloses } from "./shadows.js";

/** @typedef {import("./item.js").Item} Item */

const SAMPLES_PER_LAYER = 4;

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
  const veils = overlays.filter((item) => item.width >= innerWidth * 0.95 && item.height >= innerHeight * 0.95);
  const veiled = veils.length ? veiledLayers(widgets, veils) : null;
  for (const item of widgets) {
    const behindModal =
      modal && item.layer !== modal && !encloses(modal.element, item.element) && !encloses(item.element, modal.element);
    if (all || behindModal || (veiled?.get(item.layer) && !veils.some((veil) => encloses(veil.element, item.element))))
      item.states |= COVERED;
    else if (item.offers && item.inView && isUnder(item, overlays)) item.states |= COVERED;
  }
}

/**
 * What is scrolled out of view cannot be hit-tested, so it shares the fate of
 * what is in view in its layer.
 * @param {Item[]} widgets @param {Item[]} veils @returns {Map<Item | null, boolean>}
 */
function veiledLayers(widgets, veils) {
  /** @type {Map<Item | null, Item[]>} */
  const samples = new Map();
  for (const item of widgets) {
    if (item.children.length || !item.inView) continue;
    const some = samples.get(item.layer) ?? [];
    if (some.length < SAMPLES_PER_LAYER) samples.set(item.layer, [...some, item]);
  }
  /** @param {Item} item */
  const isVeiled = (item) => {
    const hit = hitAt(item);
    return veils.some((veil) => encloses(veil.element, hit) && !encloses(veil.element, item.element));
  };
  const veiled = new Map([[/** @type {Item | null} */ (null), veils.some((veil) => veil.position === "fixed")]]);
  for (const [layer, some] of samples)
    veiled.set(layer, some.some(isVeiled) && !some.some((item) => pointOn(item, true)));
  return veiled;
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
