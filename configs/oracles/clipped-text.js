// Text is not cut off without an ellipsis or a way to scroll.
import { oracle } from "rummage";

oracle(
  "clipped-text",
  ({ changed, fail }) => {
    for (const run of changed.all("textrun")) {
      if (run.clipped && !run.covered) fail(`${run} is cut off`, run, run.family);
    }
  },
  { severity: "warning" },
);
