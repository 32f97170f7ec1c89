import { h } from "./element.js";

/** @typedef {import("./element.js").Child} Child */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * @param {string} label
 * @param {Control} control
 */
function labelled(label, control) {
  control.id = `field-${control.name}`;
  control.setAttribute("aria-describedby", `${control.id}-hint`);
  const hint = h("small", { id: `${control.id}-hint` });
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, hint);
}

/**
 * A text box, required unless its attributes say otherwise.
 * @param {string} label
 * @param {string} name
 * @param {Parameters<typeof h>[1]} attributes
 */
export function field(label, name, attributes = {}) {
  return labelled(label, h("input", { name, required: true, maxlength: 60, ...attributes }));
}

/**
 * A list to choose from. With nothing chosen, it starts empty and must be filled.
 * @param {string} label
 * @param {string} name
 * @param {(string | [value: string, text: string])[]} options
 * @param {string} [chosen]
 */
export function choice(label, name, options, chosen) {
  const items = options.map((option) => {
    const [value, text] = typeof option === "string" ? [option, option] : option;
    return h("option", { value, selected: value === chosen }, text);
  });
  const prompt = !chosen && h("option", { value: "", disabled: true, selected: true }, "Choose…");
  return labelled(label, h("select", { name, required: true }, prompt, items));
}

/** @param {Control} control */
function complaintAbout(control) {
  if (control instanceof HTMLSelectElement) return control.value ? "" : "Choose one.";
  if (control.required && !control.value.trim()) return "Fill this in.";
  if (control.validity.valid) return "";
  if (control.type === "email") return "Enter an address such as name@example.com.";
  if (control.type === "number")
    return `Enter a number from ${control.min} to ${control.max}, in steps of ${control.step}.`;
  return control.title || control.validationMessage;
}

/**
 * A form that points out what is amiss, and hands over its values when nothing is.
 * @param {Child[]} fields
 * @param {string} verb
 * @param {(values: Record<string, string>) => unknown} accept
 * @param {Child[]} otherButtons
 */
export function form(fields, verb, accept, ...otherButtons) {
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const controls = /** @type {Control[]} */ ([...element.querySelectorAll("input, select")]);
    for (const control of controls) {
      const complaint = complaintAbout(control);
      control.setAttribute("aria-invalid", String(complaint !== ""));
      control.nextElementSibling?.replaceChildren(complaint);
    }
    const refused = controls.find(complaintAbout);
    if (refused) refused.focus();
    else accept(Object.fromEntries(controls.map((control) => [control.name, control.value.trim()])));
  }
  const buttons = h("div", { class: "actions" }, otherButtons, h("button", { class: "button primary" }, verb));
  const element = h("form", { novalidate: true, submit }, fields, buttons);
  return element;
}
