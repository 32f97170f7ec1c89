// A page that shows nothing but a picture from its style sheet.
import { DECORATIVE } from "./flags.js";
import { knownItem } from "./item.js";

/** @typedef {import("./item.js").Item} Item */

/** @param {Item[]} painted the empty elements that paint something @returns {Item | null} one that shows a picture, as an image */
export function lonePicture(painted) {
  const outer = [document.body, document.documentElement].map((element) => element && knownItem(element));
  const item = [...painted, ...outer].find((each) => each?.paints && each.computed?.backgroundImage.includes("url("));
  if (!item) return null;
  item.role = "image";
  item.states |= DECORATIVE;
  // The background of these two fills the window, however small their boxes.
  if (outer.includes(item)) [item.x, item.y, item.width, item.height] = [0, 0, innerWidth, innerHeight];
  return item;
}
