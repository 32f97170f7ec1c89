import { listen } from "./natives.js";

/** Listens behind the app, wherever that stops the event. @param {string} type @param {(event: any) => void} listener */
export function listenLast(type, listener) {
  listen(window, type, (event) => {
    for (const node of event.composedPath()) {
      const last = (/** @type {Event} */ seen) => {
        if (seen === event && (node === window || event.cancelBubble)) listener(event);
      };
      listen(node, type, last, { once: true });
    }
  });
}
