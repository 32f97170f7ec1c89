// An oracle is a requirement that is checked after every step. Try it:
//
//   rummage run http://localhost:3000 --oracles oracles
//
// With --watch, what you save here takes effect in the run that is going on.

/// <reference path="./rummage.d.ts" />
import { oracle } from "rummage";

// On every screen.
oracle("every page has a title", ({ state, fail }) => {
  if (!state.title) fail("the title is empty");
});

// A widget is found by the same clues as in a script. Change these to fit your app.
oracle("the total is a price", ({ state, fail }) => {
  const total = state.find('the text box below "Total"');
  if (total && !/^\d+\.\d\d$/.test(total.value)) fail(`the total is "${total.value}"`, total);
});

// After this action, that must happen.
oracle("the cart can be emptied", ({ did, within }) => {
  if (did("click", '"Empty the cart"')) {
    within("2s", "the cart is empty", ({ state }) => state.find('"Your cart is empty"'));
  }
});
