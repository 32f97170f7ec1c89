// Built-ins as they were before the app, or the probe itself, could replace them.
export const { Map, Set, WeakMap, WeakSet, Promise, Proxy, Event, MutationObserver, OffscreenCanvas, URL } = globalThis;
export const { visualViewport } = globalThis;
export const { orientation } = screen;
export const { stringify } = JSON;
export const { apply, construct } = Reflect;
export const { keys, getOwnPropertyDescriptor, defineProperty } = Object;
export const styleOf = getComputedStyle.bind(window);
export const realNow = performance.now.bind(performance);
export const realTimeout = setTimeout.bind(window);
export const realInterval = setInterval.bind(window);
export const realClear = clearTimeout.bind(window);
export const realFrame = requestAnimationFrame.bind(window);
export const realCancelFrame = cancelAnimationFrame.bind(window);

const { addEventListener } = EventTarget.prototype;
const { toString: functionSource } = Function.prototype;

/** @param {Function} callback @returns {string} */
export const sourceOf = (callback) => apply(functionSource, callback, []);

/**
 * Listens ahead of the app, and unseen by the probe's own record of listeners.
 * @param {EventTarget} target @param {string} type @param {(event: any) => void} listener
 * @param {AddEventListenerOptions | boolean} [options]
 */
export function listen(target, type, listener, options = true) {
  apply(addEventListener, target, [type, listener, options]);
}

/**
 * Replaces a method by one that has the same name and length, and reads as native.
 * @param {any} owner @param {string} name
 * @param {(original: Function, self: any, args: any[]) => unknown} around
 */
export function wrap(owner, name, around) {
  if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply: around });
}

/**
 * Reads a property of a DOM node as the browser defines it: a form's fields and
 * a custom element's members can hide the real one.
 * @param {object} prototype @param {string} name @returns {(node: Node) => any}
 */
export function getter(prototype, name) {
  const get = /** @type {Function} */ (getOwnPropertyDescriptor(prototype, name)?.get);
  return (node) => apply(get, node, []);
}

/** False in a sandbox without scripts, where no callback of ours would ever run. */
export const scripted = (() => {
  const target = new EventTarget();
  let heard = false;
  listen(target, "test", () => {
    heard = true;
  });
  target.dispatchEvent(new Event("test"));
  return heard;
})();

const { scheduler } = /** @type {any} */ (globalThis);
/** Runs work once no other task is queued, in browsers that can tell. @type {(work: () => void) => void} */
export const whenIdle = scheduler
  ? (work) => void scheduler.postTask(work, { priority: "background" })
  : (work) => void realTimeout(work);

const channel = new MessageChannel();
const post = channel.port2.postMessage.bind(channel.port2);
/** @type {(() => void)[]} */
const tasks = [];
channel.port1.onmessage = () => tasks.shift()?.();

/**
 * Runs work in a task of its own, after those already queued.
 * @param {() => void} [work] @returns {Promise<void>}
 */
export function nextTask(work) {
  return new Promise((done) => {
    tasks.push(() => {
      done();
      work?.();
    });
    post(0);
  });
}
