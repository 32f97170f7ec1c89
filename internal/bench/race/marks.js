// Rewrites an app's scripts and pages, so that each block tells the referee when it first runs.
import { createHash } from "node:crypto";
import * as acorn from "acorn";
import * as walk from "acorn-walk";

/** @type {Map<string, string>} */
const marked = new Map();
let blockCount = 0;

/** @param {string} source */
function parse(source) {
  for (const sourceType of /** @type {const} */ (["script", "module"])) {
    try {
      return acorn.parse(source, { ecmaVersion: "latest", sourceType });
    } catch {
      // It may be the other type.
    }
  }
}

/** @param {string} source */
function mark(source) {
  const tree = parse(source);
  if (!tree) return source;
  /** @type {number[]} */
  const offsets = [];
  /** @param {acorn.Statement[]} statements */
  const note = (statements) => {
    const first = statements.find((statement) => !("directive" in statement && statement.directive));
    if (first) offsets.push(first.start);
  };
  walk.simple(tree, { BlockStatement: (node) => note(node.body), SwitchCase: (node) => note(node.consequent) });
  offsets.sort((a, b) => a - b);
  const parts = offsets.map(
    (at, i) => `${source.slice(offsets[i - 1] ?? 0, at)};typeof __r=="function"&&__r(${blockCount++});`,
  );
  return parts.join("") + source.slice(offsets.at(-1) ?? 0);
}

/** @param {string} source */
export function markScript(source) {
  const key = createHash("sha1").update(source).digest("hex");
  const script = marked.get(key) ?? mark(source);
  marked.set(key, script);
  return script;
}

/**
 * Runs first in each page.
 * @param {string} known has a bit for each block that is scored already, so that only news costs a request
 */
function report(known) {
  const seen = new Uint8Array(1 << 19);
  for (let i = 0; i < known.length; i++) seen[i] = known.charCodeAt(i);
  const [send, now] = [navigator.sendBeacon.bind(navigator), Promise.resolve()];
  const [blocks, errors] = /** @type {[number[], string[]]} */ ([[], []]);
  const flush = () => {
    while (blocks.length || errors.length) {
      send("/__referee", JSON.stringify({ blocks: blocks.splice(0, 4000), errors: errors.splice(0) }));
    }
  };
  /** @param {number} block */
  const ran = (block) => {
    if (seen[block >> 3] & (1 << (block & 7))) return;
    seen[block >> 3] |= 1 << (block & 7);
    if (blocks.push(block) === 1) now.then(flush);
  };
  /** @param {unknown} message */
  const fail = (message) => {
    if (message) errors.push(String(message));
    flush();
  };
  Object.assign(window, { __r: ran });
  addEventListener("error", (event) => fail(event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason?.message ?? event.reason));
}

/**
 * @param {string} page
 * @param {Iterable<number>} scored
 */
export function markPage(page, scored) {
  const known = Buffer.alloc((blockCount >> 3) + 1);
  for (const block of scored) known[block >> 3] |= 1 << (block & 7);
  const opening = /<head\b/i.test(page) ? /<head\b[^>]*>/i : /<!doctype[^>]*>/i;
  return page
    .replace(/\sintegrity="[^"]*"/g, "")
    .replace(opening, (tag) => `${tag}<script>(${report})(atob("${known.toString("base64")}"))</script>`);
}
