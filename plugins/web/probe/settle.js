// Waits for the work in the page that an action started. Go waits for the
// network, and so is asked before any time passes; see settle.go.
import { ended, endingAnimations, remaining } from "./animations.js";
import { advance, leaveToBackground, nextTimer, untilFired } from "./clock.js";
import {
  nextTask,
  Promise,
  realCancelFrame,
  realClear,
  realFrame,
  realNow,
  realTimeout,
  scripted,
  whenIdle,
} from "./natives.js";
import { catchUp, stale } from "./stale.js";
import { work } from "./work.js";

/** The most time that a step waits for its timers and animations, in all. */
const HORIZON = 1000;
/** Fast-forwarded, each step gives this much time to background timers. */
const TICK = 100;
/** A screen that stays this long can be read, and so is judged. */
const READABLE = 200;
/** The longest that one call waits, so that Go can tell waiting from a freeze. */
const LONGEST_WAIT = 100;
/** How many rounds of messages and mutations a step sits through, for schedulers that never rest. */
const MOST_ROUNDS = 60;

let step = -1;
let spent = 0;
let rounds = 0;
let ticked = false;
let tickedAt = realNow();
/** stale.mutations at the last reading. */
let seen = 0;

export function markSeen() {
  seen = stale.mutations;
}

/** @param {(done: () => void) => (() => void) | void} start may return what undoes it @returns {Promise<void>} */
function briefly(start, limit = LONGEST_WAIT) {
  return new Promise((done) => {
    const giveUp = realTimeout(() => {
      undo?.();
      done();
    }, limit);
    const undo = start(() => {
      realClear(giveUp);
      done();
    });
  });
}

/** A document that is out of view gets no frames, and is not waited for long. */
export const nextFrame = () =>
  briefly((done) => {
    const frame = realFrame(done);
    return () => realCancelFrame(frame);
  });

/** Lets queued tasks run until they queue no more. */
async function drain() {
  for (let before = -1; rounds < MOST_ROUNDS; rounds++) {
    for (; work.frames > 0; before = -1) {
      work.frames--;
      await nextFrame();
    }
    const activity = stale.mutations + work.messages;
    if (activity === before) return;
    before = activity;
    await nextTask();
  }
  await nextTask();
}

/** @param {() => Promise<void>} wait */
async function spend(wait) {
  const start = realNow();
  await wait();
  spent += Math.max(1, realNow() - start);
}

/**
 * Does the next piece of waiting.
 * @param {boolean} mayPass whether Go has seen that no request is pending
 * @returns {Promise<"waited" | "busy" | "glimpse" | "idle">}
 */
async function waitOnce(mayPass) {
  const horizon = HORIZON - spent;
  if (work.pending && horizon > 0) {
    await spend(() =>
      briefly((done) => {
        work.onFinish = done;
      }),
    );
    return "waited";
  }
  const timer = nextTimer(horizon);
  if (timer && CONFIG.fast && !timer.held) {
    await untilFired(LONGEST_WAIT);
    spent += 1;
    return "waited";
  }
  const animations = endingAnimations(horizon);
  if (!timer && !animations.length) return "idle";

  const longest = Math.max(0, ...animations.map(remaining));
  const lasting = animations.length ? longest >= 3 * READABLE : (timer?.delay ?? 0) >= READABLE;
  if (lasting && stale.mutations !== seen) return "glimpse";
  if (CONFIG.fast && animations.length) {
    for (const animation of animations) animation.finish();
    ended(animations);
    spent += TICK / 4;
    return "waited";
  }
  if (!mayPass) return "busy";
  if (CONFIG.fast && timer) {
    spent += timer.wait;
    await advance(timer.wait, true);
  } else if (timer && (!animations.length || timer.wait < longest)) {
    if (timer.delay >= READABLE && stale.mutations !== seen) return "glimpse";
    await spend(() => untilFired(LONGEST_WAIT));
  } else {
    await spend(() =>
      briefly((done) => void Promise.allSettled(animations.map((animation) => animation.finished)).then(done)),
    );
    ended(animations.filter((animation) => animation.playState !== "running"));
  }
  return "waited";
}

/**
 * @typedef {object} Poll
 * @property {number} step
 * @property {boolean} mayPass whether time may pass for the app
 * @property {boolean} careful whether an old request is still pending, whose timeout must not come early
 * @property {number} skip time to let pass first, for a Wait action
 *
 * @param {Poll} poll
 * @returns {Promise<"busy" | "glimpse" | "settled">} a glimpse is a screen to judge before time passes
 */
export async function settle(poll) {
  if (poll.step !== step) {
    step = poll.step;
    spent = rounds = 0;
    ticked = false;
  }
  if (!scripted) {
    catchUp();
    return "settled";
  }
  if (poll.skip) await advance(poll.skip, true);
  const start = realNow();
  for (let { mayPass } = poll, answered = mayPass; ; mayPass = false) {
    catchUp();
    // An answer, and a rejection that it causes, come through queues that a message can overtake.
    if (answered) await briefly(whenIdle, LONGEST_WAIT / 5);
    await drain();
    if (work.requested || realNow() - start > LONGEST_WAIT) {
      const more = rounds++ < MOST_ROUNDS || spent < HORIZON;
      work.requested = false;
      if (more) return "busy";
    }
    answered = work.pending > 0;
    const outcome = await waitOnce(mayPass);
    if (outcome === "waited") continue;
    if (outcome !== "idle") return outcome;
    leaveToBackground();
    if (!CONFIG.fast || ticked) break;
    ticked = true;
    const mutations = stale.mutations;
    await advance(poll.careful ? Math.min(TICK, realNow() - tickedAt) : TICK, !poll.careful);
    tickedAt = realNow();
    catchUp();
    if (stale.mutations === mutations && !work.requested) break;
  }
  // A read that has taken the whole horizon is a stream, and is waited for no more.
  if (spent >= HORIZON) work.pending = 0;
  catchUp();
  return "settled";
}
