// Closes the ways out of the scope that do not pass through the browser's request interception.
import { listen } from "./natives.js";
import { guardSockets } from "./sockets.js";

/** Sockets that were kept from connecting, for Go to collect. @type {string[]} */
export const blockedSockets = [];

export function guard() {
  guardSockets((address) => blockedSockets.push(address));

  const { navigation } = /** @type {any} */ (window);
  if (!navigation) return;
  listen(navigation, "navigate", (event) => {
    const launchesProgram = !/^(https?|file|blob|data|about|javascript):/.test(event.destination.url);
    if (launchesProgram && event.cancelable) event.preventDefault();
  });
}
