// Translation keys and templates' placeholders do not reach the screen.
import { options, oracle } from "rummage";

const { excuse } = options({ excuse: /** @type {string[]} */ ([]) });
const excuses = excuse.map((pattern) => new RegExp(pattern));

const template = /\{\{[^{}]+\}\}|[$%#]\{[\w.]+\}|\{%[^%]+%\}|<%[^%]+%>|(?<![/\w])\{\w+\}|%\(\w+\)s|(?<!\S)%[sd]\b/;
const key =
  /^(?:[a-z][\w-]+(?:\.[a-zA-Z][\w-]+){2,}|[a-z]+\.[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+|[A-Z_]{3,}(?:\.[A-Z_]{3,})+)$/;
const fixedWidth = /mono|courier|consolas|menlo/i;
const hostOrFile = /^www\.|\.(?:\w{2,3}|example|test|local|invalid|html|json|yaml|jpeg|docx|xlsx)$/i;

oracle(
  "raw-templates",
  ({ changed, glimpsed, action, memory, fail }) => {
    memory.typed ??= new Set();
    if (action?.kind === "enter") memory.typed.add(action.text);

    for (const widget of [changed, glimpsed].flatMap((some) => some.all("textrun, textbox, image, window"))) {
      const text = widget.text || widget.placeholder || widget.label;
      const raw = templateIn(text) ?? keyIn(text);
      if (!raw || widget.closest("code") || excuses.some((pattern) => pattern.test(text))) continue;
      if (keyIn(text) && isSetAsCode(widget)) continue;
      if ([...memory.typed].some((typed) => typed.includes(raw))) continue;
      fail(
        `${keyIn(text) ? "a translation key" : "a template"} shows as ${JSON.stringify(raw)}`,
        widget,
        widget.family,
      );
    }
  },
  { severity: "warning" },
);

/** @param {string} text */
const templateIn = (text) => (text.includes("{") || text.includes("%") ? template.exec(text)?.[0] : undefined);

/** @param {string} text */
const keyIn = (text) => (text.includes(".") && key.test(text) && !hostOrFile.test(text) ? text : undefined);

/** Manuals set a property's path in a fixed-width font, amid text that is not. @param {import("rummage").Widget} widget */
function isSetAsCode(widget) {
  if (!fixedWidth.test(widget.style.fontFamily)) return false;
  for (let at = widget.parent; at; at = at.parent) {
    if (at.all("textrun").some((run) => !fixedWidth.test(run.style.fontFamily))) return true;
  }
  return false;
}
