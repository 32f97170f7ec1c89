// What each element listens for: directly, or through a framework that delegates.
import {
  CLICK,
  DOUBLE_CLICK,
  DRAG,
  DROP,
  FINGER_DOWN,
  FINGER_MOVES,
  FINGER_UP,
  HOVER,
  KEYS,
  RIGHT_CLICK,
  SCROLL,
} from "./flags.js";
import { apply, keys, Map, orientation, Set, WeakMap, wrap } from "./natives.js";
import { stale, touch } from "./stale.js";

/** @type {[number, string][]} */
const touches = CONFIG.touch
  ? [
      [FINGER_DOWN, "touchstart"],
      [FINGER_DOWN | CLICK, "pointerdown"],
      [FINGER_MOVES, "touchmove pointermove"],
      [FINGER_UP | CLICK, "touchend pointerup"],
    ]
  : [];
const touchHandlers = touches.flatMap(([, types]) => types.split(" "));

/** @type {Map<string, number>} */
const gestureOfEvent = new Map(
  /** @type {[number, string][]} */ ([
    [CLICK, "click mousedown mouseup pointerdown pointerup"],
    [DOUBLE_CLICK, "dblclick doubleclick"],
    [RIGHT_CLICK, "contextmenu"],
    [HOVER, "mouseover mouseenter pointerover pointerenter"],
    [KEYS, "keydown keyup keypress"],
    [DRAG, "dragstart"],
    [DROP, "drop"],
    [SCROLL, "scroll wheel"],
    ...touches,
  ]).flatMap(([gesture, types]) => types.split(" ").map((type) => /** @type {[string, number]} */ ([type, gesture]))),
);

/** A target that listens for this many kinds of event is a framework's root, and says nothing by it. */
const LISTENS_FOR_ALL = 40;

/** @type {WeakMap<object, Map<string, Set<unknown>>>} */
const listeners = new WeakMap();
/** The targets on which jQuery keeps handlers. @type {Set<any>} */
const jQueryTargets = new Set();

export function watchListeners() {
  wrap(EventTarget.prototype, "addEventListener", (original, self, args) => {
    const result = apply(original, self, args);
    const target = self ?? window;
    if (args[1] && (target === window || target.nodeType || target === orientation)) add(target, args[0], args[1]);
    return result;
  });
  wrap(EventTarget.prototype, "removeEventListener", (original, self, args) => {
    const types = listeners.get(self ?? window);
    const callbacks = types?.get(args[0]);
    if (callbacks?.delete(args[1]) && !callbacks.size) {
      types?.delete(args[0]);
      changed(self, args[0]);
    }
    return apply(original, self, args);
  });
}

/** @param {any} target @param {string} type @param {unknown} callback */
function add(target, type, callback) {
  const types = listeners.get(target) ?? new Map();
  listeners.set(target, types);
  if (!types.has(type)) {
    types.set(type, new Set());
    changed(target, type);
  }
  types.get(type).add(callback);
  if (gestureOfEvent.has(type) && jQueryHandlers(target)) jQueryTargets.add(target);
}

/** @param {any} target @param {string} type */
function changed(target, type) {
  if (!gestureOfEvent.has(type)) return;
  stale.structure = true;
  if (target?.nodeType === 1 && !stale.everything) touch(target);
}

/** @param {object} target @param {string} type */
export const listensFor = (target, type) =>
  Boolean(listeners.get(target)?.has(type) || /** @type {any} */ (target)[`on${type}`]);

/** @param {any} target @returns {Record<string, {selector?: string, origType: string}[]> | undefined} */
function jQueryHandlers(target) {
  if (target === window) return undefined;
  for (const key of keys(target)) {
    if (!key.startsWith("jQuery")) continue;
    // jQuery 1 and 2.1 keep a number here, and the handlers elsewhere.
    const handlers = target[key]?.events ?? /** @type {any} */ (window).jQuery?._data?.(target, "events");
    if (handlers) return handlers;
  }
  return undefined;
}

/** @param {any} target @returns {number} the gestures that are meant for the target itself */
export function gesturesOf(target) {
  let gestures = 0;
  const types = listeners.get(target);
  if (types && types.size >= LISTENS_FOR_ALL) return 0;
  if (types) {
    const handlers = jQueryTargets.has(target) ? jQueryHandlers(target) : undefined;
    for (const [type, callbacks] of types) {
      const delegated = callbacks.size === 1 && handlers?.[type]?.every((handler) => handler.selector);
      if (!delegated) gestures |= gestureOfEvent.get(type) ?? 0;
    }
  }
  if (target.onclick || target.onmousedown || target.onmouseup || target.onpointerdown) gestures |= CLICK;
  if (target.ondblclick) gestures |= DOUBLE_CLICK;
  if (target.oncontextmenu) gestures |= RIGHT_CLICK;
  if (target.onmouseover || target.onmouseenter) gestures |= HOVER;
  if (target.onkeydown || target.onkeyup || target.onkeypress) gestures |= KEYS;
  if (target.ondrop) gestures |= DROP;
  for (const type of touchHandlers) if (target[`on${type}`]) gestures |= gestureOfEvent.get(type) ?? 0;
  return target === window ? gestures : gestures | frameworkGestures(target);
}

/** React keeps its handlers in props on the element; Solid and Svelte as $$click and __click. @param {any} element */
function frameworkGestures(element) {
  let gestures = 0;
  for (const key of keys(element)) {
    if (key.startsWith("__reactProps") || key.startsWith("__reactEventHandlers")) {
      const props = element[key] ?? {};
      for (const name of keys(props)) {
        if (name.startsWith("on") && props[name]) gestures |= gestureOfEvent.get(name.slice(2).toLowerCase()) ?? 0;
      }
    } else if (element[key] && (key.startsWith("$$") || key.startsWith("__"))) {
      gestures |= gestureOfEvent.get(key.slice(2)) ?? 0;
    }
  }
  return gestures;
}

/** @param {(root: ParentNode, selector: string, gesture: number) => void} each is told of each handler that jQuery delegates */
export function eachDelegate(each) {
  for (const target of jQueryTargets) {
    if (!target.isConnected) {
      if (jQueryTargets.size > 5000) jQueryTargets.delete(target);
      continue;
    }
    const handlers = jQueryHandlers(target) ?? {};
    for (const type of keys(handlers)) {
      const gesture = gestureOfEvent.get(type);
      if (gesture) for (const { selector } of handlers[type]) if (selector) each(target, selector, gesture);
    }
  }
}
