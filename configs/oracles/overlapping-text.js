// No text is printed over other text.
import { oracle } from "rummage";

/** @typedef {import("rummage").Widget} Widget */

oracle(
  "overlapping-text",
  ({ changed, fail }) => {
    for (const run of changed.all("textrun")) {
      for (const other of run.overlapping()) {
        if (collide(run, other) && showsThrough(run, other) && showsThrough(other, run)) {
          const [under, over] = run.id < other.id ? [run, other] : [other, run];
          fail(`${over} is printed over ${under}`, over, over.family);
        }
      }
    }
  },
  { severity: "warning" },
);

/** Boxes are larger than their letters, so touching at the edges is no collision. @param {Widget} a @param {Widget} b */
function collide(a, b) {
  if (!fitsItsLetters(a) || !fitsItsLetters(b) || a.text === b.text) return false;
  if (runsBothWays(a.text) || runsBothWays(b.text)) return false;
  const size = Math.min(a.style.fontSize, b.style.fontSize);
  const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.x, b.box.x);
  const apart = Math.abs(a.box.y + a.box.bottom - b.box.y - b.box.bottom) / 2;
  return across >= size && apart < (a.style.fontSize + b.style.fontSize) / 3;
}

/** The box of wrapped text, or of a wide cell, holds empty space too. @param {Widget} run */
function fitsItsLetters({ box, style, text, covered, decorative }) {
  return !covered && !decorative && box.height < 2 * style.fontSize && box.width <= text.length * style.fontSize;
}

/** Such a text is drawn in pieces, and its neighbour may stand between them. @param {string} text */
function runsBothWays(text) {
  return /[\u0590-\u08ff]/.test(text) && /[A-Za-z\d]/.test(text);
}

/**
 * A menu or a scrolling pane hides what it lies over, or what overflows it. What can be dragged lies where the user left it.
 * @param {Widget} run @param {Widget} other
 */
function showsThrough(run, other) {
  const around = new Set();
  for (let at = other.parent; at; at = at.parent) around.add(at);
  for (let at = /** @type {Widget | undefined} */ (run); at && !around.has(at); at = at.parent) {
    if (at.style.background !== "#00000000" || at.style.pictured || at.offers.includes("scroll")) return false;
    if (at.offers.includes("drag")) return false;
  }
  return true;
}
