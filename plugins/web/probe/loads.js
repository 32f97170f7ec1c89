// Tells of pages, tabs and scripts that are about to load, since the browser does so only later.
import { tell } from "./channel.js";
import { apply, getter, listen, MutationObserver, nextTask, URL, wrap } from "./natives.js";
import { begin, resolve } from "./requests.js";

/** @param {string} target @param {URL | null} url @returns {boolean} whether a tab is sure to open */
function tellOfTab(target, url) {
  if (/^(|_self|_top|_parent)$/i.test(target) || !/^(https?|file|blob|about):/.test(url?.protocol ?? "")) return false;
  // A name may be that of a frame, or of a tab that is open.
  const sure = target.toLowerCase() === "_blank";
  tell(sure ? "opens" : "mayOpen", { address: url?.href });
  return sure;
}

/** @param {Event} event @param {string} target @param {URL | null} url */
function unlessPrevented(event, target, url) {
  if (tellOfTab(target, url)) nextTask(() => event.defaultPrevented && tell("opensNot"));
}

/** Files are not held for Go to decide. @param {string} address */
function leavesFolder(address) {
  const { protocol, pathname } = new URL(address);
  return (
    protocol === "file:" && !CONFIG.folders.some((folder) => `${decodeURIComponent(pathname)}/`.startsWith(folder))
  );
}

export function tellOfTabs() {
  wrap(window, "open", (original, self, args) => {
    const sure = tellOfTab(String(args[1] || "_blank"), resolve(args[0] || "about:blank"));
    const opened = apply(original, self, args);
    if (sure && !opened && !/noopener|noreferrer/.test(args[2])) tell("opensNot");
    return opened;
  });
  listen(window, "click", (event) => {
    const link = event.composedPath().find((/** @type {any} */ node) => node.localName === "a");
    if (link?.href && !link.hasAttribute("download")) unlessPrevented(event, link.target, resolve(link.href));
  });
  listen(window, "submit", (event) => {
    const attribute = (/** @type {string} */ name) => event.target.getAttribute(name) ?? "";
    unlessPrevented(event, attribute("target"), resolve(attribute("action")));
  });
}

/** An app may have a variable of this name. @type {(window: Window) => any} */
export const navigationOf = "navigation" in window ? /** @type {any} */ (getter(window, "navigation")) : () => null;

/** @param {any} event */
function navigates(event) {
  const { sameDocument, url } = event.destination;
  if (sameDocument || event.defaultPrevented || event.downloadRequest !== null) return;
  if (!leavesFolder(url)) return tell("leaves");
  event.preventDefault();
  tell("refused", { method: "GET", address: url });
}

/** The browser does not tell of every move through the history of one document. @param {any} event */
const moved = (event) => event.navigationType === "traverse" && tell("moved");

export function tellOfNavigations() {
  const navigation = navigationOf(window);
  if (!navigation) return;
  listen(navigation, "navigate", navigates);
  listen(navigation, "currententrychange", moved);
}

/** @param {any} node @returns {string} the address of the code or styles that the node loads, if any */
function sourceOf(node) {
  if (node.localName === "link") return node.rel === "stylesheet" && !node.disabled ? node.href : "";
  return node.localName === "script" && !node.noModule && /^$|module|script$/.test(node.type) ? node.src : "";
}

const seen = new WeakSet();
const observer = new MutationObserver((records) => {
  for (const record of records) {
    for (const node of record.addedNodes) {
      const source = sourceOf(node);
      if (!source || seen.has(node)) continue;
      seen.add(node);
      const end = begin("GET", resolve(source));
      for (const type of ["load", "error"]) listen(node, type, end);
    }
  }
});

/** Loaders put their scripts straight into the head or the body. */
export function tellOfScripts() {
  if (document.readyState === "loading") return listen(document, "DOMContentLoaded", tellOfScripts);
  for (const parent of [document.head, document.body]) if (parent) observer.observe(parent, { childList: true });
}
