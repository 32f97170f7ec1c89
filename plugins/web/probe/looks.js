// How an element is laid out and painted. Styles are numbered, and each is sent once.
import { Map, OffscreenCanvas, stringify } from "./natives.js";

/** @typedef {import("./item.js").Item} Item */

const CLEAR = "rgba(0, 0, 0, 0)";

/** @type {Map<string, number>} */
const numbers = new Map();
/** Every style so far, as JSON. @type {string[]} */
export const styles = [];
/** @type {OffscreenCanvasRenderingContext2D | null} */
let palette = null;

/** @param {string} css */
function color(css) {
  const [r, g, b, a = 1] = /^rgba?\(/.test(css) ? (css.match(/[\d.]+/g) ?? []).map(Number) : painted(css);
  return { r: Math.round(r), g: Math.round(g), b: Math.round(b), a };
}

/** Only by painting it will the browser turn oklch() and the like into sRGB. @param {string} css */
function painted(css) {
  palette ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = css;
  palette.fillRect(0, 0, 1, 1);
  const [r, g, b, a] = palette.getImageData(0, 0, 1, 1).data;
  return [r, g, b, a / 255];
}

/** Whether the element is out of the flow, and so may lie over others. @param {Item} item */
export const isLifted = ({ position }) => position !== "static" && position !== "relative";

/** @param {Item} item @param {CSSStyleDeclaration} computed */
export function readLayout(item, computed) {
  item.display = computed.display;
  item.position = computed.position;
  item.cursor = computed.cursor;
  // The overflow of the root and the body is the window's.
  const overflow =
    item.display === "inline" || item.tag === "html" || item.tag === "body" ? "visible" : computed.overflow;
  item.overflow = overflow;
  item.scrolls = overflow !== "visible" && /auto|scroll/.test(overflow);
  item.clips = overflow !== "visible" && !item.scrolls && !overflow.includes("visible");
  const lifted = isLifted(item);
  item.stacks = lifted || (item.position === "relative" && computed.zIndex !== "auto");
  item.solid = !lifted || computed.pointerEvents !== "none";
  item.unseen = lifted && (/^rect\([01]px, [01]px/.test(computed.clip) || /^inset\((50|100)%/.test(computed.clipPath));
}

/** @param {Item} item @param {CSSStyleDeclaration} computed @param {Item | null} parent @param {boolean} hasText */
export function readPaint(item, computed, parent, hasText) {
  const { backgroundColor, opacity } = computed;
  const pictured = computed.backgroundImage !== "none";
  item.paints = backgroundColor !== CLEAR || pictured || opacity !== "1";
  item.unseen ||= opacity === "0";
  // A container without text of its own is given its parent's type, which saves the dearest reads.
  item.typeface =
    hasText || !parent
      ? `${computed.color}|${computed.fontSize}|${computed.fontWeight}|${computed.fontFamily}`
      : parent.typeface;
  item.style = styleNumber(item.typeface, backgroundColor, pictured, opacity);
}

/** @param {string} typeface */
export function styleNumber(typeface, background = CLEAR, pictured = false, opacity = "1") {
  const key = `${background}${pictured}${opacity}${typeface}`;
  let number = numbers.get(key);
  if (number === undefined) {
    number = numbers.size;
    numbers.set(key, number);
    const [ink, size, weight, fontFamily] = typeface.split("|");
    const fontSize = parseFloat(size) || 0;
    const fontWeight = parseInt(weight, 10) || 400;
    styles.push(
      stringify({
        color: color(ink),
        background: color(background),
        pictured,
        opacity: Number(opacity),
        fontFamily,
        fontSize,
        fontWeight,
      }),
    );
  }
  return number;
}
