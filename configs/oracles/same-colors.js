// Widgets of one type in a region share their colours.
import { options, oracle, selector } from "rummage";

const { widgets, regions } = options({ widgets: "button", regions: "form, dialog, navigation, menu, list, table" });
selector(widgets);
selector(regions);

/** A few neighbours show what is usual, however long the table is. */
const VOTERS = 5;

oracle(
  "same-colors",
  ({ changed, action, memory, fail }) => {
    if (action?.target) memory.pointedAt = action.target.box;
    /** @type {Map<string, string | undefined>} */
    const usuals = new Map();
    for (const widget of changed.all(widgets)) {
      const region = widget.closest(regions);
      if (!region || !isAtRest(widget, memory.pointedAt)) continue;
      const group = `${region.id} ${widget.sort}`;
      if (!usuals.has(group)) usuals.set(group, usualColors(region.like(widget), memory.pointedAt));
      const usual = usuals.get(group);
      if (usual && usual !== colorsOf(widget)) {
        fail(`${widget} is "${colorsOf(widget)}", and others like it are "${usual}"`, widget, widget.family);
      }
    }
  },
  { severity: "warning" },
);

/** @param {import("rummage").Widget} widget */
const colorsOf = ({ style }) => `${style.color} on ${style.background}`;

/** @param {import("rummage").Changes} peers @param {import("rummage").Box} [pointedAt] */
function usualColors(peers, pointedAt) {
  const votes = peers
    .slice(0, VOTERS)
    .filter((peer) => isAtRest(peer, pointedAt))
    .map(colorsOf);
  return votes.find((vote) => votes.filter((other) => other === vote).length * 2 > votes.length);
}

/** Colours may show a state, or the pointer. @param {import("rummage").Widget} widget @param {import("rummage").Box} [at] */
function isAtRest(widget, at) {
  if (widget.disabled || widget.focused || widget.selected || widget.checked || widget.expanded) return false;
  const { box } = widget;
  return !at || box.x >= at.right || box.right <= at.x || box.y >= at.bottom || box.bottom <= at.y;
}
