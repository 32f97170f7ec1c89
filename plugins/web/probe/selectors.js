// Gestures that selectors give to elements: delegated handlers, and :hover rules that reveal something.
import { HOVER } from "./flags.js";
import { eachDelegate } from "./listeners.js";
import { Map, Set, WeakMap } from "./natives.js";
import { liveRoots } from "./shadows.js";

/** @type {WeakMap<CSSStyleSheet, {rules: number, selectors: string[]}>} */
const scanned = new WeakMap();
/** @type {Map<string, boolean>} */
const validity = new Map();
const nothing = document.createDocumentFragment();

/** jQuery accepts selectors that the browser does not. @param {string} selector */
function isValid(selector) {
  if (!validity.has(selector)) {
    try {
      nothing.querySelector(selector);
      validity.set(selector, true);
    } catch {
      validity.set(selector, false);
    }
  }
  return validity.get(selector);
}

/** @param {CSSStyleDeclaration} style */
function reveals({ display, visibility, opacity, maxHeight }) {
  return (display && display !== "none") || visibility === "visible" || opacity === "1" || maxHeight;
}

/** @param {CSSRuleList} rules @param {string[]} found @param {string} outer the selector that & stands for */
function scanRules(rules, found, outer) {
  for (let i = 0, count = rules.length; i < count; i++) {
    const rule = /** @type {CSSStyleRule & CSSImportRule} */ (rules[i]);
    if (rule.styleSheet) found.push(...hoverSelectors(rule.styleSheet));
    const selector = (outer ? rule.selectorText?.replaceAll("&", outer) : rule.selectorText) ?? outer;
    if (selector.includes(":hover") && rule.style && reveals(rule.style)) {
      for (const part of selector.split(",")) {
        // What is hovered must differ from what is revealed: ".menu:hover ul", or ".a:is(.group:hover *)".
        const hovered =
          /(?::is\(|:where\()([^()]+):hover \*\)/.exec(part) ?? /^(.*?[^\s(>+~]):hover\S*\s+\S/.exec(part.trim());
        if (hovered && isValid(hovered[1])) found.push(hovered[1]);
      }
    }
    if (rule.cssRules?.length)
      scanRules(rule.cssRules, found, selector && (selector.includes(",") ? `:is(${selector})` : selector));
  }
}

/** @param {CSSStyleSheet} sheet @returns {string[]} */
function hoverSelectors(sheet) {
  let rules;
  try {
    rules = sheet.cssRules;
  } catch {
    return []; // The sheet is another origin's.
  }
  let known = scanned.get(sheet);
  if (known?.rules !== rules.length) {
    known = { rules: rules.length, selectors: [] };
    scanRules(rules, known.selectors, "");
    scanned.set(sheet, known);
  }
  return known.selectors;
}

/** @returns {Map<Element, number>} */
export function gesturesBySelector() {
  /** @type {Map<ParentNode, Map<number, Set<string>>>} */
  const wanted = new Map();
  /** @param {ParentNode} root @param {string} selector @param {number} gesture */
  const want = (root, selector, gesture) => {
    const scoped = selector.startsWith(">") ? `:scope ${selector}` : selector;
    if (!isValid(scoped)) return;
    const byGesture = wanted.get(root) ?? new Map();
    wanted.set(root, byGesture.set(gesture, (byGesture.get(gesture) ?? new Set()).add(scoped)));
  };
  eachDelegate(want);
  for (const root of [document, ...liveRoots]) {
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) {
      for (const selector of hoverSelectors(sheet)) want(root, selector, HOVER);
    }
  }

  const gestures = new Map();
  for (const [root, byGesture] of wanted) {
    for (const [gesture, selectors] of byGesture) {
      for (const element of root.querySelectorAll([...selectors].join())) {
        gestures.set(element, (gestures.get(element) ?? 0) | gesture);
      }
    }
  }
  return gestures;
}
