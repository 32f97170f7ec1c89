// Text meets a standard of font, size and colour.
import { options, oracle, selector } from "rummage";

const { widgets, smallest, fonts, colors } = options({
  widgets: "textrun",
  smallest: 12,
  fonts: /** @type {string[]} */ ([]),
  colors: /** @type {string[]} */ ([]),
});
selector(widgets);
const families = fonts.map((font) => String(font).toLowerCase());
const palette = colors.map((color) => String(color).toLowerCase());
for (const color of palette) {
  if (!/^#[0-9a-f]{6}$/.test(color)) throw new Error(`a colour is written "#rrggbb", in quotes, not ${color}`);
}

oracle(
  "label-style",
  ({ changed, fail }) => {
    for (const label of changed.all(widgets)) {
      if (label.native) continue;
      const { fontSize, fontFamily, color } = label.style;
      if (fontSize < smallest) fail(`${label} is ${fontSize} pixels high, under ${smallest}`, label);
      if (families.length && !families.includes(firstOf(fontFamily).toLowerCase())) {
        fail(`${label} is in the font "${firstOf(fontFamily)}", which is not in the standard`, label);
      }
      if (palette.length && !palette.includes(color.slice(0, 7)) && !label.disabled) {
        fail(`${label} has the colour "${color}", which is not in the standard`, label);
      }
    }
  },
  { severity: "warning" },
);

/** @param {string} families */
const firstOf = (families) => families.split(",", 1)[0].replaceAll('"', "").trim();
