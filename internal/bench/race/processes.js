import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Starts a program in a group of its own, so that its browser stops with it.
 * @param {string[]} words
 * @param {string} [cwd]
 */
export function start([command, ...args], cwd) {
  const child = spawn(command, args, { cwd, detached: true, stdio: process.env.VERBOSE ? "inherit" : "ignore" });
  const exited = once(child, "exit");
  /** @param {NodeJS.Signals} name */
  const signal = (name) => {
    try {
      if (child.pid) process.kill(-child.pid, name);
    } catch {
      // The group has ended already.
    }
  };
  const stop = async () => {
    signal("SIGTERM");
    await Promise.race([exited, sleep(2000)]);
    signal("SIGKILL");
  };
  return { exited, stop };
}

/** @param {string} url */
export async function waitFor(url) {
  for (let tries = 0; tries < 600; tries++) {
    if (await fetch(url, { redirect: "manual" }).catch(() => null)) return;
    await sleep(100);
  }
  throw new Error(`${url} did not come up; VERBOSE=1 shows why`);
}
