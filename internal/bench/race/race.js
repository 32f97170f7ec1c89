// Runs each tool on each app for the same time, and prints the medians of what the referee saw.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { commands, here, stepsIn } from "./contestants.js";
import { start, waitFor } from "./processes.js";

/**
 * @typedef {{ name: string, path: string }} App
 * @typedef {import("./referee.js").Score & { starts: number, steps: number, faults?: object }} Heat
 */

const { values: flags, positionals: chosenApps } = parseArgs({
  allowPositionals: true,
  options: {
    apps: { type: "string", default: "" },
    tools: { type: "string", default: "rummage,bombadil,bombadil-tuned,gremlins,chaosbringer" },
    seconds: { type: "string", default: "60" },
    runs: { type: "string", default: "1" },
    json: { type: "string" },
  },
});
const seconds = Number(flags.seconds);
const tools = flags.tools.split(",");
const [appPort, refereePort] = ["18080", "18081"];
const scoreUrl = `http://127.0.0.1:${refereePort}/__referee`;

/**
 * One tool on a fresh copy of the app. A tool that dies early is started again, as its user would.
 * @param {App} app
 * @param {string} tool
 * @param {number} seed
 * @returns {Promise<Heat>}
 */
async function heat(app, tool, seed, duration = seconds) {
  const server = start([flags.apps, "serve", app.name, appPort]);
  await waitFor(`http://127.0.0.1:${appPort}${app.path}`);
  await fetch(scoreUrl, { method: "DELETE" });
  const url = `http://127.0.0.1:${refereePort}${app.path}`;
  const deadline = Date.now() + duration * 1000;
  let [starts, steps] = [0, 0];
  do {
    const folder = mkdtempSync(path.join(tmpdir(), "race-"));
    const contestant = start(commands[tool](url, String(seed + 100 * starts++), seconds), folder);
    await Promise.race([contestant.exited, sleep(deadline - Date.now(), null, { ref: false })]);
    await contestant.stop();
    steps += stepsIn(folder);
    rmSync(folder, { recursive: true, force: true });
  } while (tool !== "load" && deadline - Date.now() > 2000);
  const score = await (await fetch(scoreUrl)).json();
  // An app with planted faults may keep its own score of them.
  const planted = await fetch(`http://127.0.0.1:${appPort}/__score`)
    .then((reply) => reply.json())
    .catch(() => null);
  await server.stop();
  return { starts, steps, ...score, faults: planted?.hits };
}

/**
 * @param {Heat[]} heats
 * @param {Heat} free what loading the page gives any tool
 */
function summarize(heats, free) {
  /** @param {(heat: Heat) => number} measure */
  const median = (measure) => heats.map(measure).toSorted((a, b) => a - b)[heats.length >> 1];
  /** @param {number} time */
  const blocksBy = (time) => median((h) => h.blocks.filter((at) => at <= time).length - free.blocks.length);
  return {
    "steps/s": median((h) => Math.round((10 * h.steps) / seconds) / 10) || "-",
    "blocks at 1/10": Math.max(0, blocksBy(seconds / 10)),
    blocks: Math.max(0, blocksBy(Infinity)),
    requests: median((h) => h.requests.length),
    errors: median((h) => Object.keys(h.errors).length),
    faults: heats[0].faults ? median((h) => Object.keys(h.faults ?? {}).length) : "-",
    restarts: median((h) => h.starts - 1),
  };
}

/** @param {App} app */
async function* rowsOf(app) {
  const referee = start(["node", here("referee.js"), appPort, refereePort]);
  await waitFor(scoreUrl);
  // Unscored, so that the first tool does not pay for marking the scripts of other pages.
  await heat(app, tools[0], 99, 10);
  const free = await heat(app, "load", 0, 10);
  for (const tool of tools) {
    const heats = [];
    for (let seed = 1; seed <= Number(flags.runs); seed++) heats.push(await heat(app, tool, seed));
    yield { app: app.name, tool, ...summarize(heats, free) };
  }
  await referee.stop();
}

/**
 * @param {string[]} chosen
 * @param {string[]} known
 */
function expectAmong(chosen, known) {
  if (chosen.length > 0 && chosen.every((name) => known.includes(name))) return;
  console.error(`race: "${chosen.join(" ")}" is not among ${known.join(", ")}`);
  process.exit(2);
}

const listed = execFileSync(flags.apps, ["list"], { encoding: "utf8" }).trim().split("\n");
const startPaths = Object.fromEntries(listed.map((line) => line.split("\t")));
expectAmong(chosenApps, Object.keys(startPaths));
expectAmong(tools, Object.keys(commands));

let rows = 0;
for (const name of chosenApps) {
  for await (const row of rowsOf({ name, path: startPaths[name] })) {
    if (rows++ === 0) console.log(Object.keys(row).join("\t"));
    console.log(Object.values(row).join("\t"));
    if (flags.json) appendFileSync(flags.json, `${JSON.stringify(row)}\n`);
  }
}
