import { button, h } from "./element.js";
import { form } from "./form.js";

/**
 * Shows a form in a modal dialog, which closes once the form is accepted.
 * @param {string} title
 * @param {import("./element.js").Child[]} fields
 * @param {string} verb
 * @param {(values: Record<string, string>) => void} accept
 */
export function openDialog(title, fields, verb, accept) {
  const submit = (/** @type {Record<string, string>} */ values) => {
    accept(values);
    closeDialogs();
  };
  const body = form(fields, verb, submit, button("Cancel", closeDialogs));
  const dialog = h("dialog", { "aria-label": title, close: () => dialog.remove() }, h("h2", {}, title), body);
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
}
