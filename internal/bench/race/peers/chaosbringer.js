// chaosbringer with room to use its whole time: it is run again with a new seed whenever it finishes.
import { ChaosCrawler } from "chaosbringer";
import { chromium } from "playwright";

const [baseUrl, seed] = process.argv.slice(2);
const launch = chromium.launch.bind(chromium);
chromium.launch = (options) => launch({ ...options, executablePath: process.env.CHROME });

for (let round = 0; ; round++) {
  await new ChaosCrawler({ baseUrl, maxPages: 1000, maxActionsPerPage: 20, seed: Number(seed) * 1000 + round }).start();
}
