// Text stands out from what is behind it, by WCAG's success criterion 1.4.3 (AA) or 1.4.6 (AAA).
import { options, oracle } from "rummage";

// An app whose icon font draws letters as pictures needs a shortest of 2.
const { level, shortest } = options({ level: "AA", shortest: 1 });
const least = { AA: { small: 4.5, large: 3 }, AAA: { small: 7, large: 4.5 } }[level.toUpperCase()];
if (!least) throw new Error(`level is AA or AAA, not ${level}`);

oracle(
  "contrast",
  ({ repainted, fail }) => {
    for (const widget of repainted.all("textrun, textbox, combobox")) {
      const { colors } = widget;
      if (!colors || colors.contrast >= least.small) continue;
      const needed = isLarge(widget.style) ? least.large : least.small;
      if (colors.contrast >= needed || isExempt(widget)) continue;
      const ratio = Math.floor(colors.contrast * 100) / 100;
      const text = JSON.stringify((widget.text || widget.value).slice(0, 60));
      const pair = `"${colors.text} on ${colors.background}"`;
      fail(`${text} has a contrast of ${ratio}, under ${needed}: ${pair}`, widget, colorToChange(colors));
    }
  },
  { severity: "warning" },
);

/**
 * A brand's blue is too light on white, on grey and under white: that is one thing to mend.
 * @param {{ text: string, background: string }} colors
 */
const colorToChange = ({ text, background }) => (extremity(text) <= extremity(background) ? text : background);

/** How near a colour is to black or to white. @param {string} color */
const extremity = (color) =>
  Math.abs([1, 3, 5].reduce((sum, at) => sum + Number.parseInt(color.slice(at, at + 2), 16), 0) - (3 * 255) / 2);

/** 18 points, or 14 in bold. @param {import("rummage").Style} style */
const isLarge = ({ fontSize, fontWeight }) => fontSize >= 24 || (fontSize >= 18.66 && fontWeight >= 700);

/** What cannot be used need not be read, and nor need punctuation. @param {import("rummage").Widget} widget */
function isExempt({ disabled, covered, native, text, value }) {
  if (disabled || covered || native) return true;
  return (text || value).length < shortest || !/[\p{L}\p{N}]/u.test(text || value);
}
