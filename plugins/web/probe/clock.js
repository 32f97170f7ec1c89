// The app's timers and animation frames. At the real pace they are only watched.
// Fast-forwarded, they are held and fired by the probe, and every clock that the
// app can read moves along with them.
import * as native from "./natives.js";

const { apply, Map, Set, wrap, realNow } = native;

/**
 * @typedef {object} Timer
 * @property {number} id
 * @property {"timeout" | "interval" | "frame"} kind
 * @property {() => void} run
 * @property {string} key the same for each turn of a loop
 * @property {number} delay
 * @property {number} due
 * @property {number} turns how many timers in a row led to this one
 * @property {boolean} held
 * @property {boolean} background no step waits for it
 */

const FRAME = 16;
/** A loop's later turns are this far apart at least, as on a slow machine, so that an animation takes few. */
const LOOP_STRIDE = 100;
/** When nobody has asked the page anything for this long, held timers run by themselves. */
const UNATTENDED = 500;

/** Frames have ids of their own, and are kept under the negative. @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Timer | null} */
let running = null;
/** How often each key has fired in this step. @type {Map<string, number>} */
const fired = new Map();
/** Loops that pass through a promise or a request, and so are known only by their key. @type {Set<string>} */
const endless = new Set();
let virtualNow = 0;
let skipped = 0;
let attendedAt = realNow();
let lastFrameId = 1 << 24;
/** @type {(() => void) | null} */
let onFire = null;

const now = () => (CONFIG.fast ? virtualNow : realNow());

/** @param {Timer["kind"]} kind @param {Function} callback @param {number} delay @returns {Timer} */
function newTimer(kind, callback, delay) {
  const key = `${kind} ${delay} ${native.sourceOf(callback).slice(0, 120)}`;
  const turns = running ? running.turns + 1 : (fired.get(key) ?? 0);
  const background = running ? running.background : endless.has(key);
  const held = CONFIG.fast && (delay > 1 || turns > 4);
  return { id: 0, kind, key, delay, turns, held, background, due: dueAfter(delay, turns), run() {} };
}

/** @param {number} delay @param {number} turns */
const dueAfter = (delay, turns) =>
  now() + (CONFIG.fast && turns > 2 && delay > 1 ? Math.max(delay, LOOP_STRIDE) : Math.max(delay, turns > 4 ? 4 : 0));

/** @param {Timer} timer @param {() => void} call */
function fire(timer, call) {
  if (timer.kind === "interval") timer.due = dueAfter(timer.delay, ++timer.turns);
  else timers.delete(timer.id);
  fired.set(timer.key, (fired.get(timer.key) ?? 0) + 1);
  running = timer;
  try {
    call();
  } finally {
    running = null;
    onFire?.();
  }
}

/** @param {"timeout" | "interval"} kind @returns {(original: Function, self: unknown, args: any[]) => unknown} */
const setter = (kind) => (original, self, args) => {
  const [callback, delay, ...rest] = args;
  if (typeof callback !== "function") return apply(original, self, args);
  const timer = newTimer(kind, callback, Math.max(kind === "interval" ? 2 : 0, delay | 0));
  timer.run = () => fire(timer, () => apply(callback, window, rest));
  // A held timer still takes its id from the browser, so that no two collide.
  timer.id = timer.held ? native.realTimeout(() => {}, 1e9) : apply(original, self, [timer.run, delay]);
  if (timer.held) native.realClear(timer.id);
  timers.set(timer.id, timer);
  return timer.id;
};

export function watchTimers() {
  wrap(window, "setTimeout", setter("timeout"));
  wrap(window, "setInterval", setter("interval"));
  wrap(window, "requestAnimationFrame", (original, self, args) => {
    const [callback] = args;
    if (typeof callback !== "function") return apply(original, self, args);
    const timer = newTimer("frame", callback, FRAME);
    /** @param {number} [time] */
    timer.run = (time = realNow() + skipped) => fire(timer, () => callback(time));
    timer.id = -(timer.held ? ++lastFrameId : apply(original, self, [timer.run]));
    timers.set(timer.id, timer);
    return -timer.id;
  });
  for (const [name, sign] of /** @type {const} */ ([
    ["clearTimeout", 1],
    ["clearInterval", 1],
    ["cancelAnimationFrame", -1],
  ])) {
    wrap(window, name, (original, self, args) => {
      if (args[0] > 0) timers.delete(sign * args[0]);
      return apply(original, self, args);
    });
  }
  if (!CONFIG.fast) return;
  shiftClocks();
  native.realInterval(() => {
    if (realNow() - attendedAt > UNATTENDED) advance(50, false);
  }, 50);
}

function shiftClocks() {
  const realDate = Date.now;
  const dateNow = () => realDate() + Math.round(skipped);
  wrap(Date, "now", dateNow);
  wrap(Performance.prototype, "now", () => realNow() + skipped);
  const shifted = new native.Proxy(Date, {
    construct: (real, args, target) => native.construct(real, args.length ? args : [dateNow()], target),
    apply: (real) => new real(dateNow()).toString(),
  });
  Date.prototype.constructor = shifted;
  window.Date = shifted;
  // Frameworks drop an event that seems older than its listener.
  const timeStamp = native.getter(Event.prototype, "timeStamp");
  native.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return timeStamp(this) + skipped;
    },
  });
}

/** Moves the held timers' time on, and fires each that comes due in a task of its own. @param {number} time @param {boolean} skip whether the time has not really passed */
export async function advance(time, skip) {
  const end = virtualNow + time;
  for (;;) {
    const due = [...timers.values()].filter((timer) => timer.held && timer.due <= end).sort((a, b) => a.due - b.due);
    const to = Math.max(virtualNow, due[0]?.due ?? end);
    if (skip) skipped += to - virtualNow;
    virtualNow = to;
    if (!due.length) return;
    for (const timer of due)
      if (timer.due <= to) await native.nextTask(() => timers.has(timer.id) && timer.due <= virtualNow && timer.run());
  }
}

/** The step's own timer that is due first, and how soon. @param {number} horizon the furthest that the step will wait */
export function nextTimer(horizon) {
  attendedAt = realNow();
  /** @type {Timer | null} */
  let next = null;
  for (const timer of timers.values()) if (!timer.background && (!next || timer.due < next.due)) next = timer;
  const wait = next ? Math.max(0, next.due - now()) : Infinity;
  return next && wait <= horizon ? { wait, delay: next.delay, held: next.held } : null;
}

/** Resolves when any timer has fired, or after limit. @param {number} limit @returns {Promise<void>} */
export function untilFired(limit) {
  return new native.Promise((done) => {
    const giveUp = native.realTimeout(done, limit);
    onFire = () => {
      onFire = null;
      native.realClear(giveUp);
      done();
    };
  });
}

/** Whatever outlives the step that started it is background from then on, and so is all that it starts. */
export function leaveToBackground() {
  for (const timer of timers.values()) {
    if (!timer.background && timer.kind !== "interval" && timer.turns > 0 && timer.turns === fired.get(timer.key))
      endless.add(timer.key);
    timer.background = true;
  }
  fired.clear();
}
