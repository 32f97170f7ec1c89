// CSS transitions and animations, and those made by script.
import { listensFor } from "./listeners.js";
import { WeakSet } from "./natives.js";
import { liveRoots, parentOf } from "./shadows.js";
import { touch } from "./stale.js";
import { needFrame } from "./work.js";

/** Animations that outlived their step. @type {WeakSet<Animation>} */
const background = new WeakSet();

/** @param {Animation} animation */
const targetOf = (animation) => /** @type {KeyframeEffect | null} */ (animation.effect)?.target ?? null;

/** @param {Animation} animation @returns {number} */
export function remaining(animation) {
  const end = Number(animation.effect?.getComputedTiming().endTime ?? 0);
  const at = Number(animation.currentTime);
  return (animation.playbackRate < 0 ? at : end - at) / Math.abs(animation.playbackRate);
}

/** The running animations that end within the horizon. @param {number} horizon */
export function endingAnimations(horizon) {
  const ending = [];
  for (const root of [document, ...liveRoots]) {
    for (const animation of root.getAnimations()) {
      if (animation.playState !== "running" || animation.timeline !== document.timeline) continue;
      touch(targetOf(animation));
      if (!background.has(animation) && remaining(animation) <= horizon) ending.push(animation);
      else background.add(animation);
    }
  }
  return ending;
}

/** Whether the app would notice the end of the animation. @param {Animation} animation */
function isAwaited(animation) {
  const property = /** @type {CSSTransition} */ (animation).transitionProperty;
  if (property && /color|shadow/.test(property)) return false;
  if (animation.onfinish) return true;
  const type = property ? "transitionend" : "animationend";
  for (let at = targetOf(animation); at; at = parentOf(at)) if (listensFor(at, type)) return true;
  return listensFor(document, type) || listensFor(window, type);
}

/** Notes what follows from animations' having ended. @param {Animation[]} animations */
export function ended(animations) {
  for (const animation of animations) touch(targetOf(animation));
  if (animations.some(isAwaited)) needFrame();
}
