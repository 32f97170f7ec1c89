// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts
import { expect } from "@playwright/test";
import { Faults } from "./faults.js";
import { findInPage } from "./find.js";
import { gestureOf, keyOf, readPage } from "./read.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("@playwright/test").ElementHandle<any>} Handle
 * @typedef {Parameters<typeof findInPage>[0]} Clue
 */

/** The steps of a script, on the window in front. */
export class App {
  /** @param {Page} page */
  constructor(page) {
    this.context = page.context();
    this.faults = new Faults(page);
    this.unique = Math.random().toString(36).slice(2, 12);
    /** @type {{accept: boolean, text: string}[]} */
    this.answers = [];
    this.answered = 0;
    this.context.on("dialog", (dialog) => {
      const answer = this.answers.shift();
      if (answer) this.answered++;
      return answer?.accept ? dialog.accept(answer.text) : dialog.dismiss();
    });
  }

  get page() {
    return /** @type {Page} */ (this.context.pages().at(-1));
  }

  /** The page, once the last step's requests are done: leaving it sooner would cut them off. */
  async settled() {
    await this.page.waitForTimeout(100); // for a key to submit its form
    await this.faults.settle(this.page);
    return this.page;
  }

  /** @param {string} name */
  variable(name) {
    const value = name === "UNIQUE" ? this.unique : process.env[name];
    if (value === undefined) throw new Error(`set the environment variable ${name}`);
    return value;
  }

  /** @param {Clue} clue @returns {Promise<Handle[]>} */
  async all(clue) {
    await this.faults.settle(this.page);
    const source = `(() => { ${keyOf} ${gestureOf} ${readPage} return (${findInPage})(${JSON.stringify(clue)}); })()`;
    const found = [];
    for (const frame of this.page.frames()) {
      const list = await frame.evaluateHandle(source);
      found.push(...(await list.getProperties()).values());
    }
    return /** @type {Handle[]} */ (found);
  }

  /** Waits for exactly one match. @param {Clue} clue */
  async find(clue) {
    /** @type {Handle[]} */
    let found = [];
    await expect(async () => {
      found = await this.all({ ...clue, one: true });
      expect(found.length, "widgets that fit the step's clue").toBe(1);
    }).toPass({ timeout: 5000 });
    return found[0];
  }

  /** @param {Clue} clue */
  async count(clue) {
    return (await this.all(clue)).length;
  }

  /** @param {Clue} clue */
  async value(clue) {
    return (await this.find(clue)).evaluate(
      (field) => field.selectedOptions?.[0]?.label ?? field.value ?? field.innerText,
    );
  }

  /** @param {Clue} clue @param {"checked" | "enabled"} state */
  async is(clue, state) {
    const widget = await this.find(clue);
    return state === "checked" ? widget.isChecked() : widget.isEnabled();
  }

  /** @param {Clue} clue @param {string} text */
  async enter(clue, text) {
    await (await this.find(clue)).fill(text);
  }

  /** @param {Clue} clue @param {string} text */
  async select(clue, text) {
    const list = await this.find(clue);
    /** @type {string[]} */
    const labels = await list.evaluate((select) => [...select.options].map((option) => option.label));
    const alike = labels.filter((label) => keyOf(label) === keyOf(text));
    await list.selectOption({ label: alike.length === 1 ? alike[0] : text });
  }

  /** @param {string} key @param {Clue} [clue] */
  async press(key, clue) {
    await (clue ? await this.find(clue) : this.page.keyboard).press(key);
  }

  /** @param {string} way @param {Clue} [clue] */
  async scroll(way, clue) {
    const area = clue && (await this.find(clue));
    await area?.hover();
    const { width, height } = (await area?.boundingBox()) ?? this.page.viewportSize() ?? { width: 0, height: 0 };
    const [x, y] = App.heading(way);
    await this.page.mouse.wheel(0.8 * x * width, 0.8 * y * height);
  }

  /** @param {Clue} clue @param {Clue | string} to a widget, or a way */
  async drag(clue, to) {
    const [widget, destination] = [await this.find(clue), typeof to === "string" ? null : await this.find(to)];
    await widget.hover();
    const box = await (destination ?? widget).boundingBox();
    if (!box) throw new Error("the widget has gone");
    const [x, y] = typeof to === "string" ? App.heading(to) : [0, 0];
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + box.width / 2 + 60 * x, box.y + box.height / 2 + 60 * y, { steps: 8 });
    await this.page.mouse.up();
  }

  /** @param {string} way */
  static heading(way) {
    return { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[way] ?? [0, 0];
  }

  /** @param {Clue} clue @param {string} name */
  async upload(clue, name) {
    const chooser = this.page.waitForEvent("filechooser");
    await (await this.find(clue)).click();
    // Without a type, Playwright goes by the name's ending.
    await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from("rummage\n") });
  }

  /** A dialog blocks the step that opens it, so its answer is given beforehand. @param {boolean} accept @param {string} text */
  expectDialog(accept, text) {
    this.answers.push({ accept, text });
  }

  async dialogAnswered() {
    await expect.poll(() => this.answered, "dialogs that were opened").toBeGreaterThan(0);
    this.answered--;
  }
}
