// The probe for WebDriver BiDi: all of main.js, and what that protocol cannot do from outside the page.
import "./main.js";
import { tell } from "./channel.js";
import { carryDrags } from "./drags.js";
import { tellOfErrors } from "./errors.js";
import { tellOfLoads, tellOfScripts } from "./loads.js";
import { apply, stringify } from "./natives.js";
import { tellOfRequests } from "./requests.js";
import { focusedElement } from "./shadows.js";

const { execCommand } = Document.prototype;
const { navigation, [CONFIG.name]: probe } = /** @type {any} */ (window);

/** @param {string} text @returns {string} JSON: "elsewhere" if the focus is in a frame, and "keys" if the text must be typed */
function insert(text) {
  const name = focusedElement()?.localName ?? "";
  if (!document.hasFocus() || name.endsWith("frame")) return '"elsewhere"';
  // Editors wait for beforeinput, which only keys send.
  const isField = name === "input" || name === "textarea";
  return isField && apply(execCommand, document, ["insertText", false, text]) ? '"done"' : '"keys"';
}

/** @returns {string} JSON: the entries of the tab's history that this origin may know of */
function entries() {
  /** @type {string[]} */
  const keys = navigation?.entries().map((/** @type {any} */ entry) => entry.key) ?? [];
  const current = navigation?.currentEntry?.key ?? location.href;
  return `{"first":${stringify(keys[0] ?? current)},"last":${stringify(keys.at(-1) ?? current)},"current":${stringify(current)}}`;
}

// A window that was opened empty is kept for its first page, if that is of the same origin.
if (!probe.token) {
  Object.assign(probe, { insert, entries });
  tellOfErrors();
  tellOfLoads();
  tellOfRequests();
  carryDrags();
}
tellOfScripts();
probe.token = String(Math.random());
tell("document", { token: probe.token, address: document.documentURI });
