// The probe of a session that a person uses: all of main.js, and ears for their input.
import "./main.js";
import { apply, listen, realClear, realInterval, wrap } from "./natives.js";
import { hideNote, showNote } from "./note.js";
import { tell, tellScreenIfChanged } from "./tell.js";
import { watchDialogs, watchKeys } from "./watchkeys.js";
import { watchPointer } from "./watchpointer.js";

/** Input in one frame is named on a screen that has all the others, so each keeps Go up to date. */
const LOOK_EVERY = 100;

/** @param {any} owner @param {string[]} names @param {string} kind */
function tellOfCalls(owner, names, kind) {
  for (const name of names) {
    wrap(owner, name, (original, self, args) => {
      tell({ kind });
      return apply(original, self, args);
    });
  }
}

function listenToPerson() {
  // Before the pointer is watched, which keeps a press with Alt from all later listeners.
  for (const type of ["pointerout", "pointerdown", "scroll", "keydown"]) listen(window, type, hideNote);
  watchPointer();
  watchKeys();
  for (const type of ["DOMContentLoaded", "pageshow"]) listen(window, type, tellScreenIfChanged);
}

let looking = 0;

function watchDocument() {
  listenToPerson();
  realClear(looking);
  looking = realInterval(() => {
    // document.open() drops listeners, and adding one twice does nothing.
    listenToPerson();
    tellScreenIfChanged();
  }, LOOK_EVERY);
}

const globals = /** @type {any} */ (window);
const probe = globals[CONFIG.name];
if (!probe.watchDocument) {
  Object.assign(probe, { showNote, watchDocument });
  watchDialogs();
  // What the app does by itself, it will do again in a replay.
  tellOfCalls(History.prototype, ["back", "forward", "go"], "traverses");
  tellOfCalls(globals.Navigation?.prototype, ["back", "forward", "traverseTo"], "traverses");
  tellOfCalls(window, ["close"], "closes");
}
probe.watchDocument();
