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
      if (fontSize < smallest && !isIndex(label))
        report(fail, label, `is under ${smallest} pixels high`, `${+fontSize.toFixed(1)}px`);
      if (families.length && !families.includes(firstOf(fontFamily).toLowerCase())) {
        report(fail, label, "is in a font that is not in the standard", firstOf(fontFamily));
      }
      if (palette.length && !palette.includes(color.slice(0, 7)) && !label.disabled) {
        report(fail, label, "has a colour that is not in the standard", color);
      }
    }
  },
  { severity: "warning" },
);

/** Subscripts and superscripts are meant to be small. @param {import("rummage").Widget} label */
const isIndex = (label) => /^su[bp]\b/.test(label.family);

/** @param {string} families */
const firstOf = (families) => families.split(",", 1)[0].replaceAll('"', "").trim();

/**
 * Each size, font or colour is one finding. Bullets and icons are not read, so they need meet no standard.
 * @param {import("rummage").Judgement["fail"]} fail @param {import("rummage").Widget} label
 * @param {string} flaw @param {string} sort
 */
function report(fail, label, flaw, sort) {
  const text = label.text || label.value || label.label;
  if (/[\p{L}\p{N}]/u.test(text)) fail(`${JSON.stringify(text.slice(0, 60))} ${flaw}`, label, sort);
}
