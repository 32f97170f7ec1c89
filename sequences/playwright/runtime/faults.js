// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts
import { expect } from "@playwright/test";

/** What rummage's built-in oracles watch for. */
export class Faults {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    /** The heart of a fault is what its message must share with a saved one. @type {{oracle: string, heart: string}[]} */
    this.seen = [];
    this.pending = new Set();
    const context = page.context();
    page.on("crash", () => this.note("crash", ""));
    context.on("weberror", (event) => this.note("uncaught-error", event.error().message));
    context.on("console", (line) => {
      if (line.type() === "error" && line.args().length > 0) this.note("console-error", line.text());
    });
    /** What was shown in the browser's own dialogs. @type {string[]} */
    this.alerts = [];
    context.on("dialog", (dialog) => this.alerts.push(dialog.message()));
    context.on("request", (request) => this.pending.add(request));
    context.on("requestfinished", (request) => this.pending.delete(request));
    context.on("requestfailed", (request) => this.pending.delete(request));
    context.on("response", (response) => {
      const { hostname, pathname } = new URL(response.url());
      const navigates = response.request().isNavigationRequest();
      if (!navigates && ![new URL(page.url()).hostname, "localhost", "127.0.0.1"].includes(hostname)) return;
      if (response.status() >= 500) this.note("server-error", pathname);
      if (navigates && [404, 410].includes(response.status())) this.note("broken-link", pathname);
    });
  }

  /** @param {string} oracle @param {string} heart */
  note(oracle, heart) {
    this.seen.push({ oracle, heart: heart.split("\n")[0] });
  }

  /** Waits for the requests under way, but only once for one that never ends. @param {import("@playwright/test").Page} page */
  async settle(page) {
    await page.waitForLoadState();
    for (let waits = 0; this.pending.size > 0 && waits < 100; waits++) await page.waitForTimeout(30);
    this.pending.clear();
  }

  /** @param {import("@playwright/test").Page} page */
  async look(page) {
    const read = async () => {
      await page.waitForTimeout(1000); // for what the last step's timers do
      await this.settle(page);
      const shown = (/** @type {import("@playwright/test").Locator} */ all) => all.filter({ visible: true });
      const texts = await shown(page.getByText(/\S/).or(page.locator("body"))).allInnerTexts();
      const values = await shown(page.locator("input")).evaluateAll((fields) =>
        fields.map((field) => /** @type {HTMLInputElement} */ (field).value),
      );
      const things = await shown(
        page.locator("img, svg, canvas, video, iframe, input, select, textarea, button"),
      ).count();
      return {
        lines: [await page.title(), ...this.alerts, ...values, ...texts.flatMap((text) => text.split(/[\n\t]/))],
        blank: things === 0 && !texts.join("").trim(),
      };
    };
    /** @type {Promise<null>} */
    const patience = new Promise((resolve) => setTimeout(resolve, 10_000, null));
    const screen = await Promise.race([read(), patience]);
    if (!screen) this.note("freeze", "");
    if (screen?.blank) this.note("blank-page", "");
    return screen?.lines ?? [];
  }

  /** @param {import("@playwright/test").Page} page @param {string} oracle any if empty @param {string} like any if empty */
  async expectNone(page, oracle, like) {
    const gist = (/** @type {string} */ text) =>
      text.replace(/\w+:\/\/[^/\s]+|[\da-f-]{8,}|\d+|…|\s/gi, "").toLowerCase();
    const leak = /\bNaN\b|^undefined$|\[object \w+\]|Traceback \(most recent|\bat .+:\d+:\d+/;
    const saved = gist(/ is shown: "(.*)"$/.exec(like)?.[1].replace(/\\(.)/g, "$1") ?? like);
    for (const line of await this.look(page)) {
      // A short message, such as "Error", is not meant wherever the word occurs.
      const fits = saved.length > 20 || leak.test(line) ? gist(line).includes(saved) : saved && gist(line) === saved;
      if (fits) this.seen.push({ oracle: "suspicious-text", heart: like || line });
    }
    const faults = this.seen.filter((fault) => {
      const [message, heart] = [gist(like), gist(fault.heart)];
      const named = oracle ? fault.oracle === oracle : fault.oracle !== "console-error";
      return named && (message.includes(heart) || heart.includes(message));
    });
    expect(faults, "faults").toEqual([]);
  }
}
