// What HTML and ARIA call things, in the words of package gui.
import { Map, Set } from "./natives.js";

/** @param {Record<string, string>} namesByRole */
function table(namesByRole) {
  /** @type {Map<string, string>} */
  const roles = new Map();
  for (const role in namesByRole) for (const name of namesByRole[role].split(" ")) roles.set(name, role);
  return roles;
}

const byTag = table({
  button: "button summary",
  textbox: "textarea",
  combobox: "select",
  image: "img svg",
  canvas: "canvas video audio",
  frame: "iframe frame",
  heading: "h1 h2 h3 h4 h5 h6 legend caption",
  list: "ul ol dl",
  listitem: "li",
  table: "table",
  row: "tr",
  cell: "td",
  header: "th",
  form: "form",
  navigation: "nav",
  dialog: "dialog",
  code: "pre code samp kbd",
  progress: "progress meter",
});

const byInputType = table({
  button: "button submit reset image",
  checkbox: "checkbox",
  radio: "radio",
  slider: "range",
  filechooser: "file",
});

const byAria = table({
  button: "button",
  link: "link",
  textbox: "textbox searchbox spinbutton",
  checkbox: "checkbox switch menuitemcheckbox",
  radio: "radio menuitemradio",
  combobox: "combobox",
  option: "option",
  slider: "slider",
  tab: "tab",
  menuitem: "menuitem treeitem",
  menu: "menu menubar",
  list: "list listbox tree",
  listitem: "listitem",
  table: "table grid treegrid",
  row: "row",
  cell: "cell gridcell",
  header: "columnheader rowheader",
  heading: "heading",
  image: "img image",
  form: "form search",
  navigation: "navigation",
  dialog: "dialog alertdialog",
  alert: "alert status",
  code: "code",
  progress: "progressbar meter",
});

/** Roles that are operated by a click, and named by their content. */
export const pressed = new Set("button link option tab menuitem checkbox radio".split(" "));

/** @param {Element} element @param {string} tag @param {string | null} aria */
export function roleOf(element, tag, aria) {
  const declared = aria && byAria.get(aria.trim().split(" ")[0]);
  // A field stays what it is, whatever it claims: it is still operated as one.
  if (tag === "input") return byInputType.get(/** @type {HTMLInputElement} */ (element).type) ?? "textbox";
  if (declared && tag !== "select" && tag !== "textarea") return declared;
  if (tag === "a" && element.hasAttribute("href")) return "link";
  return byTag.get(tag) ?? "group";
}
