// gremlins.js at its default pace (an event each 10 ms), let loose again on every page load.
// Its touch gestures are left out: they take most of its time.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright";

const [url, seed] = process.argv.slice(2);
const library = readFileSync(new URL("../node_modules/gremlins.js/dist/gremlins.min.js", import.meta.url), "utf8");

/** Runs in each page. */
function unleash() {
  if (window !== top) return;
  addEventListener("load", async () => {
    const { gremlins, nextSeed } = /** @type {any} */ (window);
    const randomizer = new gremlins.Chance(await nextSeed());
    const { clicker, formFiller, typer, scroller } = gremlins.species;
    gremlins
      .createHorde({
        randomizer,
        species: [clicker(), formFiller(), typer(), scroller()],
        strategies: [gremlins.strategies.distribution({ nb: 1e9, distribution: [0.6, 0.2, 0.1, 0.1] })],
        mogwais: [gremlins.mogwais.alert()],
      })
      .unleash();
  });
}

const browser = await chromium.launch({ executablePath: process.env.CHROME });
const page = await browser.newPage();
let loads = 0;
await page.exposeFunction("nextSeed", () => Number(seed) * 1e6 + loads++);
await page.addInitScript(`(function(define,exports,module){${library}\n}).call(window);(${unleash})()`);
if (process.env.VERBOSE) page.on("pageerror", (error) => console.error(error.message));
page.on("popup", (popup) => popup.close().catch(() => {}));
for (;;) {
  if (!page.url().startsWith(new URL(url).origin)) await page.goto(url).catch(() => {});
  await sleep(250);
}
