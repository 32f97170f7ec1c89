// Typed markup never comes back as elements. Where it does, a typed script would run.
import { oracle, suggest } from "rummage";

// The quote breaks out of an attribute. The image loads nothing, and no app has one of this name.
const MARK = "typed-markup";
suggest(`a"><img alt=${MARK}>`);

oracle("injected-markup", ({ changed, glimpsed, action, memory, fail }) => {
  const [, tag, inside] = (action?.kind === "enter" && /<([a-z]\w*)[^<>]*>([^<>]+)<\/\1>/.exec(action.text)) || [];
  if (tag) memory.typed = { ...memory.typed, [tag]: inside.trim() };

  for (const widgets of [changed, glimpsed]) {
    const elements = widgets.all("image").filter((image) => image.label === MARK);
    for (const tag in memory.typed) {
      elements.push(...widgets.all("textrun").filter((run) => run.text === memory.typed[tag] && isA(run, tag)));
    }
    for (const element of elements) fail("markup that was typed came back as an element", element);
  }
});

/** An app that strips the tags shows the same text, in an element of its own. @param {import("rummage").Widget} run @param {string} tag */
const isA = (run, tag) => run.sort.endsWith(` ${tag}`);
