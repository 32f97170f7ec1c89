import { gestureOf, keyOf, readPage } from "./read.js";

/** @import { Widget } from "./read.js" */

/** @typedef {[relation: string, text: string, ordinal?: number, of?: number]} Anchor */

/**
 * Returns the elements that fit a clue. It runs in the page.
 * @param {{label?: string, noun?: string, ordinal?: number, of?: number, anchors?: Anchor[], needs?: string, one?: boolean}} clue
 */
export function findInPage({ label = "", noun = "", ordinal = 0, of = 0, anchors = [], needs = "", one = false }) {
  const isOperable = (/** @type {Widget} */ w) => w.pressed || Boolean(gestureOf(w.role));

  /** @param {Widget} w @returns {Widget[]} */
  const tree = (w) => [w, ...w.children.flatMap((child) => tree(Object.assign(child, { parent: w })))];
  /** @param {Widget} [w] @returns {Widget[]} itself and its ancestors */
  const lineage = (w) => (w ? [w, ...lineage(w.parent)] : []);
  /** @param {Widget} outer @param {Widget} inner */
  const holds = (outer, inner) => lineage(inner).includes(outer);
  const textsIn = (/** @type {Widget} */ w) =>
    tree(w).filter((text) => text.look && /[\p{L}\p{N}]/u.test(text.keys[0]));
  const lookOf = (/** @type {Widget} */ w) => textsIn(w)[0]?.look;
  /** @param {DOMRect} a @param {DOMRect} b */
  const sameLine = (a, b) => 2 * (Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > Math.min(a.height, b.height);
  const widgets = readPage().flatMap(tree);
  const clueKeys = [label, ...anchors.map(([, text]) => text)].map(keyOf);

  /** @param {Widget} w @param {string} name @param {boolean} labelled */
  function isA(w, name, labelled) {
    if (name === "icon") return w.pressed && (labelled || w.keys.length === 0);
    if (name === "field") return Boolean(gestureOf(w.role));
    if (name === "scrolling area") return /auto|scroll/.test(getComputedStyle(w.element).overflow) && !w.look;
    return !name || w.role === name || (labelled && w.pressed && /^(button|link|tab|menu item)$/.test(name));
  }
  const labelled = (/** @type {string} */ text) => widgets.filter((w) => w.keys.includes(keyOf(text)));
  const innermost = (/** @type {Widget[]} */ set) =>
    set.filter((w) => !set.some((other) => other !== w && holds(w, other)));
  const counted = (/** @type {Widget[]} */ set, place = ordinal, size = of) => {
    const chosen = set.at(place > 0 ? place - 1 : -1);
    return chosen && (!size || size === set.length) ? [chosen] : [];
  };
  const instances = (/** @type {Anchor} */ [, text, place, size]) => {
    const all = innermost(labelled(text));
    const texts = all.some((w) => w.look) ? all.filter((w) => !gestureOf(w.role)) : all;
    return place ? counted(texts, place, size ?? 0) : texts;
  };
  let matches = (label ? labelled(label) : widgets).filter((w) =>
    isA(w, noun, Boolean(label) || anchors.some(([relation]) => relation === "containing")),
  );
  if (needs) matches = matches.filter((w) => needs.includes(gestureOf(w.role)));
  if (label) {
    const operable = matches.filter(isOperable);
    matches = innermost(matches.filter((w) => isOperable(w) || !operable.some((outer) => holds(outer, w))));
  }

  /** The unlabelled field that stands alone after a text, or the box to tick before it. @param {Widget} text */
  function fieldBeside(text) {
    const line = widgets.filter((w) => w.look || isOperable(w));
    const bare = (/** @type {number} */ step) =>
      [line[line.indexOf(text) + step]].find((w) => w && gestureOf(w.role) && w.keys.length === 0);
    const isTicked = (/** @type {Widget} */ w) => /checkbox|radio/.test(w.role);
    const [before, after, a] = [bare(-1), bare(1), text.box];
    if (!text.look || lineage(text).some(isOperable)) return [];
    if (before && isTicked(before) && sameLine(a, before.box)) return after ? [] : [before];
    if (!after || bare(2)) return [];
    const b = after.box;
    const under = Math.abs(b.top - a.bottom) <= 2 * a.height && b.left < a.right && a.left < b.right;
    return sameLine(a, b) || (under && !isTicked(after)) ? [after] : [];
  }
  if (label && needs && !noun && matches.length === 0)
    matches = labelled(label)
      .flatMap(fieldBeside)
      .filter((w) => needs.includes(gestureOf(w.role)));

  /** @param {Widget} a @param {Widget} b */
  const alike = (a, b) =>
    a !== b &&
    a.role === b.role &&
    a.role !== "cell" &&
    a.children.length > 1 &&
    b.children.length > 1 &&
    lookOf(a) &&
    lookOf(a) === lookOf(b);
  const isLarge = (/** @type {Widget} */ w) => textsIn(w).length > 12;
  const laysOut = (/** @type {Widget} */ row) => row.parent?.children.length === 1 && row.children.some(isLarge);
  const isRow = (/** @type {Widget} */ w) =>
    w.role === "list item" || (w.role === "row" && w.children.some((c) => c.role !== "header") && !laysOut(w));
  const headingSize = (/** @type {string | undefined} */ look) => Number(/^heading ([\d.]+)/.exec(look ?? "")?.[1]);
  const holdsOne = (/** @type {Widget} */ w) => matches.filter((match) => holds(w, match)).length === 1;

  /** How a widget stands to an anchor. @param {Widget} w @param {Widget} anchor */
  function relate(w, anchor) {
    const path = lineage(anchor);
    const shared = /** @type {Widget} */ (path.find((up) => holds(up, w)));
    const [ours, theirs] = [anchor, w].map((end) => lineage(end).find((up) => up.parent === shared) ?? end);
    const look = lookOf(anchor);
    const isHeading = Boolean(look?.startsWith("heading"));
    const repeats =
      holdsOne(shared) && shared.parent?.children.some((other) => alike(shared, other) && holdsOne(other));
    const peers = textsIn(shared)
      .filter((text) => text.look === look || headingSize(text.look) >= headingSize(look))
      .filter((text) => !holds(w, text) && !holds(anchor, text) && text.keys[0] !== clueKeys[0]);
    const isUnit = !isHeading && (isRow(shared) || Boolean(repeats));
    return { shared, ours, theirs, isHeading, isUnit, peers, left: path.slice(0, path.indexOf(shared)) };
  }

  /** Whether the widget goes with the anchor, and not with another row, card or section. @param {Widget} w @param {Widget} anchor */
  function belongs(w, anchor) {
    const { shared, ours, theirs, isHeading, isUnit, peers, left } = relate(w, anchor);
    if (shared === anchor || shared === w) return true;
    if (left.some((up) => isRow(up) || /dialog|navigation|menu$/.test(up.role))) return false;
    if (alike(ours, theirs)) return false;
    const nested = isRow(shared) && lineage(w.parent).find(isRow);
    const own = nested && nested !== shared ? peers.filter((text) => holds(nested, text)) : [];
    if (own.length > 0 && !own.some((text) => clueKeys.includes(text.keys[0]))) return false;
    if (isUnit) return true;
    if (
      left.some((up) =>
        up.parent?.children.some((other) => alike(up, other) && other.element.className === up.element.className),
      )
    )
      return false;
    const [mine, other] = [ours, theirs].map(({ element }) => `${element.localName} ${element.className}`.trim());
    const titled =
      textsIn(ours).length > 1 && holds(anchor, textsIn(ours)[0]) && !/^(a|button) /.test(lookOf(theirs) ?? "a ");
    const isHalf = isRow(shared) || ours.role === "cell" || shared.parent?.children.some((next) => alike(shared, next));
    if (
      titled &&
      !isHalf &&
      (mine.startsWith(other) || other.startsWith(mine)) &&
      !clueKeys.includes(textsIn(theirs)[0].keys[0])
    )
      return false;
    const [at, from] = [w, anchor].map((end) => widgets.indexOf(end));
    if (isLarge(ours) && !holds(anchor, textsIn(shared)[0])) return false;
    if (isHeading && at < from && isLarge(shared) && !sameLine(anchor.box, w.box)) return false;
    return !peers.some((rival) => {
      if (!isHeading && clueKeys.includes(rival.keys[0])) return false;
      const place = widgets.indexOf(rival);
      if (holds(theirs, rival) && rival.look === lookOf(anchor)) return true;
      if (isHeading) return from > at ? place < from : from < place && place < at;
      return place < at && rival.parent === theirs.parent && sameLine(rival.box, w.box) && !sameLine(anchor.box, w.box);
    });
  }

  /** @param {Widget[]} set @param {Anchor} named */
  function near(set, named) {
    const claims = instances(named).flatMap((anchor) => {
      const around = lineage(anchor).find((up) => set.some((w) => w !== anchor && holds(up, w)));
      return around ? set.filter((w) => holds(around, w) && belongs(w, anchor)).map((w) => ({ w, around })) : [];
    });
    const closest = innermost(claims.map((claim) => claim.around));
    return set.filter((w) => claims.some((claim) => claim.w === w && closest.includes(claim.around)));
  }

  /** Those that lie that way with no other label between, nearest first. @param {Widget[]} set @param {string} way @param {Widget} anchor */
  function toward(set, way, anchor) {
    const a = anchor.box;
    const group = lineage(anchor.parent).find((up) => set.some((w) => holds(up, w)));
    const seen = set.flatMap((w) => {
      const b = w.box;
      const sideways = way.startsWith("to");
      const along =
        { below: b.top - a.bottom, above: a.top - b.bottom, "to the right of": b.left - a.right }[way] ??
        a.left - b.right;
      const across = sideways ? 0 : Math.max(0, b.left - a.right, a.left - b.right);
      if (along < -4 || (sideways && !sameLine(a, b)) || (across > 0 && !(group && holds(group, w)))) return [];
      const { ours, theirs, isUnit, peers } = relate(w, anchor);
      const blocked = peers.some(({ box, element }) => {
        const y = box.top + box.height / 2;
        const between =
          box.right > Math.min(a.left, b.left) &&
          box.left < Math.max(a.right, b.right) &&
          y > Math.min(a.top, b.top) &&
          y < Math.max(a.bottom, b.bottom);
        return between && (!isUnit || element.localName === "label" || element.textContent.trim().endsWith(":"));
      });
      return blocked || alike(ours, theirs) ? [] : [{ w, distance: along + across }];
    });
    return seen.sort((p, q) => p.distance - q.distance);
  }

  const directions = anchors.filter(([relation]) => /^(above|below|to the)/.test(relation));
  let found = matches;
  for (const anchor of anchors) {
    const [relation, text] = anchor;
    if (!relation.endsWith("in the") && one && labelled(text).length === 0) return [];
    if (relation === "near") found = near(found, anchor);
    if (relation === "not near") {
      const excluded = near(matches, anchor);
      found = found.filter((w) => !excluded.includes(w));
    }
    if (relation === "containing")
      found = innermost(found.filter((w) => instances(anchor).some((inner) => holds(w, inner))));
    if (relation.endsWith("in the"))
      found = found.filter((w) => lineage(w.parent).some((up) => isA(up, text, false)) === (relation === "in the"));
  }
  for (const direction of directions) {
    const chosen = instances(direction).flatMap((anchor) => {
      const seen = toward(found, direction[0], anchor);
      if (direction !== directions.at(-1)) return seen.map(({ w }) => w);
      return ordinal
        ? counted(seen.map(({ w }) => w))
        : seen.filter((s) => s.distance <= seen[0].distance + 1).map(({ w }) => w);
    });
    found = [...new Set(chosen)];
  }
  if (ordinal && directions.length === 0) found = counted(found);

  const modal = widgets.findLast((w) => w.element.matches("dialog:modal, [aria-modal=true]") && w.role === "dialog");
  for (const preferred of one ? [isOperable, (/** @type {Widget} */ w) => modal && holds(modal, w)] : []) {
    if (found.some(preferred)) found = found.filter(preferred);
  }
  return found.map((w) => w.element);
}
