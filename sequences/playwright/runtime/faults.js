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
    context.on("request", (request) => this.pending.add(request));
    context.on("requestfinished", (request) => this.pending.delete(request));
    context.on("requestfailed", (request) => this.pending.delete(request));
    context.on("response", (response) => {
      const { hostname, pathname } = new URL(response.url());
      const navigates = response.request().isNavigationRequest();
      if (!navigates && hostname !== new URL(page.url()).hostname) return;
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
      return page.evaluate(() => ({
        text: `${document.title}\n${document.body?.innerText ?? ""}`,
        blank:
          !document.body?.innerText.trim() &&
          ![...document.querySelectorAll("img, svg, canvas, video, iframe, input, button")].some((e) =>
            e.checkVisibility(),
          ),
      }));
    };
    /** @type {Promise<null>} */
    const patience = new Promise((resolve) => setTimeout(resolve, 10_000, null));
    const screen = await Promise.race([read(), patience]);
    if (!screen) this.note("freeze", "");
    if (screen?.blank) this.note("blank-page", "");
    return screen?.text.split(/[\n\t]/) ?? [];
  }

  /** @param {import("@playwright/test").Page} page @param {string} oracle any if empty @param {string} like any if empty */
  async expectNone(page, oracle, like) {
    const gist = (/** @type {string} */ text) =>
      text.replace(/\w+:\/\/[^/\s]+|[\da-f-]{8,}|\d+|…|\s/gi, "").toLowerCase();
    // With a saved message to go by, the word "error" is enough; without one it is too common.
    const suspicious = like
      ? /\bNaN\b|\bundefined\b|\bnull\b|\[object \w+\]|error|exception|problem|fail|fatal|warning|traceback|\bat .+:\d+/i
      : /\bNaN\b|^undefined$|\[object \w+\]|Traceback \(most recent|\bat .+:\d+:\d+/;
    const quoted = /"(.+)"/.exec(like)?.[1] ?? like;
    for (const line of await this.look(page)) {
      const fits = gist(line).includes(gist(quoted)) || gist(like).includes(gist(line));
      if (suspicious.test(line) && fits) this.seen.push({ oracle: "suspicious-text", heart: like || line });
    }
    const faults = this.seen.filter((fault) => {
      const [saved, heart] = [gist(like), gist(fault.heart)];
      const named = oracle ? fault.oracle === oracle : fault.oracle !== "console-error";
      return named && (saved.includes(heart) || heart.includes(saved));
    });
    expect(faults, "faults").toEqual([]);
  }
}
