// Closes the ways out of the scope that do not pass through the browser's request interception.
import { listen } from "./natives.js";
import { holdNewTabs } from "./popups.js";
import { guardSockets } from "./sockets.js";

/** Sockets that were kept from connecting, for Go to collect. @type {string[]} */
export const blockedSockets = [];

export function guard() {
  guardSockets((address) => blockedSockets.push(address));
  if (CONFIG.holdsTabs) holdNewTabs((address) => blockedSockets.push(address));

  const { navigation } = /** @type {any} */ (window);
  if (!navigation) return;
  listen(navigation, "navigate", (event) => {
    const launchesProgram = !/^(https?|file|blob|data|about|javascript):/.test(event.destination.url);
    // An Electron app may serve its pages under a scheme of its own.
    if (launchesProgram && !event.destination.url.startsWith(location.protocol) && event.cancelable)
      event.preventDefault();
  });
}
