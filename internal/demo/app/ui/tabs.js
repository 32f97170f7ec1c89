import { h } from "./element.js";

/** @param {Record<string, () => Node>} panels */
export function tabs(panels) {
  const panel = h("div", { role: "tabpanel" });
  const names = Object.keys(panels);
  const buttons = names.map((name) => h("button", { type: "button", role: "tab", click: () => show(name) }, name));

  /** @param {string} name */
  function show(name) {
    panel.replaceChildren(panels[name]());
    for (const tab of buttons) tab.setAttribute("aria-selected", String(tab.textContent === name));
  }
  show(names[0]);
  return h("section", { class: "card" }, h("div", { role: "tablist" }, buttons), panel);
}
