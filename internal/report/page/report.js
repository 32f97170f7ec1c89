// The report can be read without this script, as where a CI server forbids scripts.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Listens on behalf of every element that matches.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement) => void} handle
 */
function on(type, selector, handle) {
  document.addEventListener(type, ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) handle(element);
  });
}

function switchTheme() {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

/** @param {HTMLElement} button stands in the bar above the text */
async function copy(button) {
  const text = /** @type {HTMLElement} */ (button.parentElement?.nextElementSibling);
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(text);
    button.textContent = "Selected: now copy";
  }
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2000);
}

/** @param {HTMLInputElement} field */
function offerFilter(field) {
  const findings = all(".finding").map((card) => ({
    card,
    text: all("summary, .facts, pre, .rows", card)
      .map((part) => part.textContent.toLowerCase())
      .join(" "),
  }));
  field.addEventListener("input", () => {
    const words = field.value.toLowerCase().match(/\S+/g) ?? [];
    for (const { card, text } of findings) card.hidden = !words.every((word) => text.includes(word));
    const shown = findings.filter(({ card }) => !card.hidden).length;
    byId("tally").textContent = words.length > 0 ? `${shown} of ${findings.length}` : "";
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === field) return;
    event.preventDefault();
    field.focus();
  });
}

function offerViewer() {
  const viewer = /** @type {HTMLDialogElement} */ (byId("viewer"));
  /** @type {HTMLElement[]} */
  let frames = [];
  let index = 0;
  /** @param {number} by */
  const turn = (by) => {
    index = (index + by + frames.length) % frames.length;
    byId("stage").replaceChildren(...frames[index].cloneNode(true).childNodes);
  };
  on("click", "button.frame", (frame) => {
    frames = all(".frame", frame.closest(".film") ?? frame);
    index = frames.indexOf(frame);
    turn(0);
    viewer.showModal();
  });
  on("click", "#earlier", () => turn(-1));
  on("click", "#later", () => turn(1));
  viewer.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });
}

/** @param {string | undefined} screen */
function lightWaysOut(screen) {
  for (const way of all(".way")) way.classList.toggle("lit", way.dataset.from === screen);
}

/** @param {string} fragment names something that may be folded away or filtered out */
function reveal(fragment) {
  const target = document.getElementById(fragment.slice(1));
  const fold = target?.closest("details");
  if (!fold) return;
  fold.open = true;
  fold.hidden = false;
  target?.scrollIntoView();
}

document.body.classList.add("live");
on("click", "#theme", switchTheme);
on("click", ".copy", copy);
on("click", "a", (link) => reveal(link.getAttribute("href") ?? ""));
on("pointerover", ".tile, .territory", (tile) => lightWaysOut(tile.dataset.screen));
on("focusin", ".tile, main", (tile) => lightWaysOut(tile.dataset.screen));
const filter = document.getElementById("filter");
if (filter instanceof HTMLInputElement) offerFilter(filter);
offerViewer();
reveal(location.hash);
