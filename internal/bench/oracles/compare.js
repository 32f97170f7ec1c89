/**
 * Runs axe-core in the page, and sets what it flags beside what the oracles do.
 * @param {Record<string, Record<number, string>>} flagged each oracle's messages, by node
 * @param {(this: Node) => number} idOf
 */
// biome-ignore lint/correctness/noUnusedVariables: agreement.go calls it
async function compare(flagged, idOf) {
  const byDefault = await compareOracles(flagged, idOf, {});
  // By default, axe-core leaves the contrast of a lone character undecided.
  const alike = await compareOracles(flagged, idOf, { "color-contrast": { options: { ignoreLength: true } } });
  return [
    { name: "axe-core's defaults", comparisons: byDefault },
    { name: "axe-core with ignoreLength", comparisons: alike },
  ];
}

/**
 * @param {Record<string, Record<number, string>>} flagged
 * @param {(this: Node) => number} idOf
 * @param {object} checks options for axe-core's checks
 */
async function compareOracles(flagged, idOf, checks) {
  /** @type {Record<string, string>} */
  const rulesOf = {
    contrast: "color-contrast",
    "alt-text": "image-alt role-img-alt svg-img-alt",
    "control-names": `button-name link-name label select-name input-button-name input-image-alt summary-name
      aria-command-name aria-input-field-name aria-toggle-field-name aria-tab-name`,
  };
  /** @type {Node[]} */
  const nodes = [];
  for (const walker = document.createTreeWalker(document.body); walker.nextNode(); ) nodes.push(walker.currentNode);
  /** @param {Element} element */
  const shown = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 140);

  const comparisons = [];
  for (const [oracle, rules] of Object.entries(rulesOf)) {
    const ours = new Map();
    for (const node of nodes) {
      const message = flagged[oracle][idOf.call(node)];
      // The widget for a check box that is painted by its label is that label.
      const painted = oracle === "control-names" && node instanceof HTMLLabelElement && node.control;
      if (message) ours.set(painted || (node instanceof Element ? node : node.parentElement), message);
    }
    const options = { runOnly: rules.split(/\s+/), elementRef: true, checks };
    /** @type {import("axe-core").AxeResults} */
    const results = await /** @type {any} */ (window).axe.run(options);
    /** @param {import("axe-core").Result[]} some */
    const byElement = (some) =>
      new Map(some.flatMap((rule) => rule.nodes.map((node) => [node.element, node.any[0]?.message ?? rule.id])));
    const [theirs, undecided] = [byElement(results.violations), byElement(results.incomplete)];
    comparisons.push({
      oracle,
      both: [...ours.keys()].filter((element) => theirs.has(element)).length,
      onlyOurs: [...ours]
        .filter(([element]) => !theirs.has(element))
        .map(([element, why]) => `${shown(element)}\n      ${why}; axe-core: ${undecided.get(element) ?? "no fault"}`),
      onlyAxe: [...theirs].flatMap(([element, why]) =>
        element && !ours.has(element) ? `${shown(element)}\n      ${why}` : [],
      ),
    });
  }
  return comparisons;
}
