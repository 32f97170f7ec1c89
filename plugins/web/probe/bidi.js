// The probe for WebDriver BiDi: all of main.js, and what that protocol cannot do from outside the page.
import "./main.js";
import { tell } from "./channel.js";
import { carryDrags } from "./drags.js";
import { tellOfErrors } from "./errors.js";
import { navigationOf, tellOfNavigations, tellOfScripts, tellOfTabs } from "./loads.js";
import { apply, realNow, stringify } from "./natives.js";
import { tellOfRequests } from "./requests.js";
import { nextFrame } from "./settle.js";
import { focusedElement } from "./shadows.js";

const { execCommand } = Document.prototype;
const { random } = Math;
const probe = /** @type {any} */ (window)[CONFIG.name];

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
  const navigation = navigationOf(window);
  /** @type {string[]} */
  const keys = navigation?.entries().map((/** @type {any} */ entry) => entry.key) ?? [];
  const current = navigation?.currentEntry?.key ?? location.href;
  return `{"first":${stringify(keys[0] ?? current)},"last":${stringify(keys.at(-1) ?? current)},"current":${stringify(current)}}`;
}

/** @param {number} count */
async function awaitFrames(count) {
  for (let i = 0; i < count; i++) await nextFrame();
}

/** @type {Document | null} */
let greeted = null;

/**
 * Tells Go of the document. A window that was opened empty is kept for its first page,
 * if that is of the same origin, and no script is run first in it: then Go runs this one late.
 * @param {boolean} [late]
 */
function greet(late) {
  if (greeted !== document) probe.token = `${realNow()} ${random()}`;
  greeted = document;
  tellOfNavigations();
  tellOfScripts();
  tell("document", { token: probe.token, address: document.documentURI, late });
}

if (!probe.greet) {
  Object.assign(probe, { greet, insert, entries, awaitFrames });
  tellOfErrors();
  tellOfTabs();
  tellOfRequests();
  carryDrags();
}
probe.greet(LATE);
