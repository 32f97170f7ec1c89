import { h } from "./element.js";

/**
 * Shows a message for a moment, in place of the last one.
 * @param {string} message
 * @param {"calm" | "alarming"} tone
 */
export function toast(message, tone = "calm") {
  const note = h("div", { class: `toast ${tone}` }, message);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), 2000);
}

export function clearToasts() {
  document.getElementById("toasts")?.replaceChildren();
}
