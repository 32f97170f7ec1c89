// How each tool is started, and how many actions it says that it made.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string} file */
export const here = (file) => fileURLToPath(new URL(file, import.meta.url));

const rummage = process.env.RUMMAGE ? path.resolve(process.env.RUMMAGE) : "rummage";
const moreFlags = process.env.RUMMAGE_FLAGS?.split(" ").filter(Boolean) ?? [];
const bombadil = [
  here("node_modules/@antithesishq/bombadil/binaries/bombadil-linux-x64"),
  ...["browser", "test", "--headless", "--no-sandbox", "--output-path", "out"],
];

/** @type {Record<string, (url: string, seed: string, seconds: number) => string[]>} */
export const commands = {
  load: (url) => ["node", here("peers/load.js"), url],
  rummage: (url, seed, seconds) => [
    ...[rummage, "run", url, "--for", `${seconds}s`, "--triage-for", "0", "--out", "out", "--seed", seed],
    ...moreFlags,
  ],
  bombadil: (url) => [...bombadil, url],
  "bombadil-tuned": (url) => [...bombadil, "--instrument-javascript", "inline", url, here("peers/bombadil-tuned.ts")],
  gremlins: (url, seed) => ["node", here("peers/gremlins.js"), url, seed],
  chaosbringer: (url, seed) => ["node", here("peers/chaosbringer.js"), url, seed],
};

/**
 * Rummage and Bombadil record their actions; the others do not.
 * @param {string} folder where the tool ran
 * @returns {number}
 */
export function stepsIn(folder) {
  const [result, trace] = ["result.json", "trace.jsonl"].map((name) => path.join(folder, "out", name));
  if (existsSync(result)) return JSON.parse(readFileSync(result, "utf8")).steps;
  const newline = 10;
  return existsSync(trace) ? readFileSync(trace).reduce((lines, byte) => lines + Number(byte === newline), 0) : 0;
}
