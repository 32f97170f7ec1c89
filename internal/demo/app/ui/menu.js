import { button, h } from "./element.js";

/**
 * A button that opens a list of commands.
 * @param {string} label
 * @param {Record<string, () => void>} commands
 */
export function menu(label, commands) {
  const items = Object.entries(commands).map(([name, command]) => {
    const click = () => {
      setOpen(false);
      command();
    };
    return h("button", { type: "button", role: "menuitem", click }, name);
  });
  const list = h("div", { role: "menu" }, items);
  const opener = button(label, () => setOpen(Boolean(list.hidden)));
  opener.setAttribute("aria-haspopup", "menu");

  /** @param {boolean} open */
  function setOpen(open) {
    list.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  }
  /** @param {FocusEvent} event */
  function focusout({ relatedTarget }) {
    if (!(relatedTarget instanceof Node && element.contains(relatedTarget))) setOpen(false);
  }
  // Some browsers give buttons no focus, and would close the list under the pointer.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  setOpen(false);
  const element = h("div", { class: "menu", focusout }, opener, list);
  return element;
}
