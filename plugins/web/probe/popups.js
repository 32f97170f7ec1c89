// A browser that is shared with its user cannot be told to hold new tabs, so a tab's first request
// would leave unguarded. Here a tab is opened empty, and sent on its way once the probe is in it.
import { listenLast } from "./last.js";
import { apply, listen, realNow, realTimeout, URL, wrap } from "./natives.js";

const { open } = window;
const PATIENCE = 10_000;

/** @param {Window} tab */
function isWatched(tab) {
  try {
    return CONFIG.name in tab;
  } catch {
    return true; // It shows another origin, so it is not new.
  }
}

/** @param {string} address @param {string} name @param {string} features @returns {Window | null} */
function openWatched(address, name, features) {
  const { href } = new URL(address, document.baseURI);
  const severing = /\bno(opener|referrer)\b/gi;
  const kept = features.replace(severing, "");
  /** @type {Window | null} */
  const tab = apply(open, window, ["", name, kept]);
  const start = realNow();
  const send = () => {
    if (!tab || tab.closed || realNow() - start > PATIENCE) return;
    if (!isWatched(tab)) return void realTimeout(send, 4);
    tab.location.href = href;
    if (kept !== features) tab.opener = null;
  };
  send();
  return kept === features ? tab : null;
}

/** @param {string} target */
const mayBeNew = (target) => !/^(_self|_top|_parent|)$/i.test(target);

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (event.defaultPrevented || !link || !/^(https?|file):/.test(link.href) || link.hasAttribute("download")) return;
  const target = link.target || document.querySelector("base")?.target || "";
  if (!mayBeNew(target)) return;
  event.preventDefault();
  openWatched(link.href, target, target === "_blank" && !link.relList.contains("opener") ? "noopener" : "");
}

/** @param {(address: string) => void} onBlocked */
export function holdNewTabs(onBlocked) {
  wrap(window, "open", (original, self, args) => {
    const [address, name, features] = [args[0] ?? "", args[1] || "_blank", args[2] ?? ""].map(String);
    return address && mayBeNew(name) ? openWatched(address, name, features) : apply(original, self, args);
  });
  listenLast("click", follow);
  // A form cannot be sent later, so one that leaves the scope is not sent.
  listen(window, "submit", (event) => {
    const attribute = (/** @type {string} */ name) =>
      event.submitter?.getAttribute(`form${name}`) ?? event.target.getAttribute(name) ?? "";
    const url = new URL(attribute("action"), document.baseURI);
    if (!mayBeNew(attribute("target")) || !url.protocol.startsWith("http") || CONFIG.origins.includes(url.origin))
      return;
    event.preventDefault();
    onBlocked(url.href);
  });
}
