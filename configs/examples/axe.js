// Runs axe-core in the page, once for each address in a sequence. First: npm install axe-core

/// <reference path="./rummage.d.ts" />
import axeSource from "axe-core/axe.min.js?text";
import { oracle } from "rummage";

oracle(
  "axe",
  ({ state, memory, app, fail }) => {
    // A scan takes as long as a hundred steps.
    if (memory[state.address]) return;
    memory[state.address] = true;
    for (const problem of scan(app) ?? []) fail(problem);
  },
  { severity: "warning" },
);

/** @param {import("rummage").App} app */
function scan(app) {
  app.evaluate(`${axeSource}; undefined`);
  return app.evaluate(async () => {
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await /** @type {any} */ (window).axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, help, nodes }) => `${id}: ${help}: ${JSON.stringify(String(nodes[0].target))}`);
  });
}
