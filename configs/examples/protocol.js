// A protocol changes the steps of the loop. Export only the hooks that you need:
//
//   rummage run http://localhost:3000 --protocol protocol.js

/// <reference path="./rummage.d.ts" />
import { flow } from "rummage";

/** @typedef {import("rummage").Protocol} Protocol */

/** @type {Protocol["beginSequence"]} */
export function beginSequence({ app, builtin }) {
  builtin();
  if (app.state.find('"Accept cookies"')) app.do(`Click on "Accept cookies"`);
}

/** @type {Protocol["deriveActions"]} */
export function deriveActions({ state, builtin }) {
  const actions = builtin().filter((action) => action.target?.name !== "Sign out");
  return state.find("dialog") ? [...actions, { kind: "press", text: "Escape" }] : actions;
}

// No monkey guesses a voucher.
flow("redeem a voucher", {
  when: '"Voucher"',
  do: `
    Enter "SPRING10" in "Voucher"
    Click on "Redeem"`,
});
