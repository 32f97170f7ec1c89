// No script can reach a closed shadow root that markup declares. The driver can, and is asked to look
// once the document is parsed, and whenever a script has had such markup parsed.
import { apply, wrap } from "./natives.js";

const timings = performance.getEntriesByType.bind(performance);
let loadTold = false;
let parsedAnew = false;

export function watchMarkup() {
  for (const [owner, name] of /** @type {const} */ ([
    [Element.prototype, "setHTMLUnsafe"],
    [ShadowRoot.prototype, "setHTMLUnsafe"],
    [Document, "parseHTMLUnsafe"],
    [Document.prototype, "write"],
  ])) {
    wrap(owner, name, (original, self, args) => {
      const result = apply(original, self, args);
      parsedAnew ||= /shadowrootmode=["']?closed/i.test(args[0]);
      return result;
    });
  }
}

/** @returns {{key: string} | null} markup that has not been looked at; the key, if any, is the same for the same page */
export function newMarkup() {
  if (document.readyState === "loading" || (loadTold && !parsedAnew)) return null;
  const size = !parsedAnew && /** @type {PerformanceResourceTiming} */ (timings("navigation")[0])?.decodedBodySize;
  loadTold = true;
  parsedAnew = false;
  return { key: size ? `${location.origin}${location.pathname}${location.search} ${size}` : "" };
}
