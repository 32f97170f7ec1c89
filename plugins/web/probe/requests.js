// The browser tells of a request some time after the page has made it, and of its end before
// the page has heard. So a step waits by what the page says.
import { tell } from "./channel.js";
import { apply, listen, Promise, URL, WeakMap, wrap } from "./natives.js";
import { isOwn } from "./sockets.js";

let requests = 0;
let leaving = false;
let departures = 0;

/** @param {string} method @param {URL | null} url @returns {() => void} to be called at its end */
export function begin(method, url) {
  if (!url?.protocol.startsWith("http")) return () => {};
  const number = ++requests;
  tell("requests", { number, method, address: url.href });
  return () => tell("answered", { number });
}

/** @param {unknown} address */
export const resolve = (address) => URL.parse(String(address), document.baseURI);

/** A request that outlives its tab is not held for Go to decide. @param {string} method @param {URL | null} url */
function refuses(method, url) {
  if (!url?.protocol.startsWith("http") || /^(GET|HEAD|OPTIONS)$/.test(method) || isOwn(url)) return false;
  tell("refused", { method, address: url.href });
  return true;
}

const mayOutlive = () => leaving || document.hidden;

export function tellOfRequests() {
  // Its requests are no tab's, and so are not held. Apps do without it, as on phones.
  Reflect.deleteProperty(window, "SharedWorker");
  listen(window, "pagehide", () => {
    leaving = true;
  });
  listen(window, "beforeunload", () => departures++);
  wrap(Navigator.prototype, "sendBeacon", (original, self, args) => {
    return refuses("POST", resolve(args[0])) || apply(original, self, args);
  });
  wrap(window, "fetch", (original, self, args) => {
    const [input, options] = args;
    const method = String(options?.method ?? input?.method ?? "GET").toUpperCase();
    const url = resolve(input?.url ?? input);
    if (mayOutlive() && refuses(method, url)) return new Promise(() => {});
    const before = departures;
    // The derived promise is handed on, so that an unhandled rejection stays one. But Firefox alone
    // fails the requests of a page that is being left, and that is no fault of the app's.
    return apply(original, self, args)
      .finally(begin(method, url))
      .catch((/** @type {unknown} */ error) => {
        if (leaving || departures > before) return new Promise(() => {});
        throw error;
      });
  });

  /** @type {WeakMap<XMLHttpRequest, [string, URL | null]>} */
  const opened = new WeakMap();
  wrap(XMLHttpRequest.prototype, "open", (original, self, args) => {
    apply(original, self, args);
    opened.set(self, [String(args[0]).toUpperCase(), resolve(args[1])]);
  });
  wrap(XMLHttpRequest.prototype, "send", (original, self, args) => {
    const request = opened.get(self);
    if (request && mayOutlive() && refuses(...request)) return;
    apply(original, self, args);
    if (request && self.readyState !== self.DONE) listen(self, "loadend", begin(...request));
  });
}
