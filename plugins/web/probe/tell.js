// Tells Go of the screen and of a person's input, at once: the input may end the document. See watch.go.
import { knownItem } from "./item.js";
import { styles } from "./looks.js";
import { stringify } from "./natives.js";
import { parentOf } from "./shadows.js";
import { catchUp, stale } from "./stale.js";
import { read } from "./wire.js";

const globals = /** @type {any} */ (window);
const channel = `${CONFIG.name}Tell`;
/** @type {((json: string) => void) | undefined} */
let send;

/** What Go has. A pop-up or a frame may keep its window, and so this probe, for its second document. */
let known = { reading: -1, styles: 0, document };
let seen = "";

const situation = () => `${stale.mutations} ${document.readyState} ${scrollX} ${scrollY} ${innerWidth} ${innerHeight}`;

/** @param {object} message @param {boolean} [withScreen] whether to read the screen too */
export function tell(message, withScreen = false) {
  // Taken out of the app's sight. In a pop-up it comes after the probe.
  send = globals[channel] ?? send;
  delete globals[channel];
  if (!send) return;
  if (known.document !== document) {
    known = { reading: -1, styles: 0, document };
    stale.everything = true;
  }
  let reading = "null";
  if (withScreen) {
    catchUp();
    // Go moves a frame's widgets to where the frame is.
    reading = read({ frame: window === top ? null : { x: 0, y: 0, covered: false }, ...known });
    known.reading = Number(/\d+/.exec(reading));
    known.styles = styles.length;
    seen = situation();
  }
  send(`{"reading":${reading},${stringify(message).slice(1)}`);
}

export const tellScreen = () => tell({ kind: "screen" }, true);

export function tellScreenIfChanged() {
  if (situation() !== seen || stale.everything || stale.subtrees.size) tellScreen();
}

/**
 * The ids of all that may stand for an element in the tree, nearest first. They are
 * joined by commas, since old libraries give arrays a toJSON that spoils them.
 * @param {Element | null} element
 */
export function pathOf(element) {
  /** @type {(Node | null | undefined)[]} */
  const nodes = [];
  for (let at = element; at; at = parentOf(at)) {
    nodes.push(at);
    if (at instanceof HTMLLabelElement) nodes.push(at.control);
    else if (at instanceof HTMLInputElement) nodes.push(...(at.labels ?? []));
  }
  return nodes.flatMap((node) => (node && knownItem(node)?.id) ?? []).join();
}
