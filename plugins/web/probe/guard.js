// Closes the ways out of the scope that do not pass through the browser's request interception.
import { construct, listen, Proxy, URL } from "./natives.js";

/** Sockets that were kept from connecting, for Go to collect. @type {string[]} */
export const blockedSockets = [];

/** @param {URL} url */
function isOwn(url) {
  const origin = url.origin.replace(/^ws/, "http");
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname) || CONFIG.origins.includes(origin);
}

export function guard() {
  const guarded = new Proxy(WebSocket, {
    construct(real, [address, ...rest], target) {
      const url = new URL(address, location.href);
      if (isOwn(url)) return construct(real, [address, ...rest], target);
      blockedSockets.push(url.href);
      // Browsers refuse port 1 without trying it, so the app sees a socket that fails to connect.
      return construct(real, ["wss://localhost:1", ...rest], target);
    },
  });
  WebSocket.prototype.constructor = guarded;
  window.WebSocket = guarded;

  const { navigation } = /** @type {any} */ (window);
  if (!navigation) return;
  listen(navigation, "navigate", (event) => {
    const launchesProgram = !/^(https?|file|blob|data|about|javascript):/.test(event.destination.url);
    if (launchesProgram && event.cancelable) event.preventDefault();
  });
}
