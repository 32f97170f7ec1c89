// Controls have a name that a screen reader can say.
import { options, oracle } from "rummage";

const { placeholders } = options({ placeholders: true });

oracle(
  "control-names",
  ({ changed, fail }) => {
    for (const control of changed.all("control")) {
      const named = control.label && (placeholders || control.labelFrom !== "placeholder");
      if (named || control.decorative) continue;
      fail(`a ${control.role} near ${JSON.stringify(textNear(control))} has no name`, control, control.family);
    }
  },
  { severity: "warning" },
);

/** With no name to go by, this is how a reader finds it. @param {import("rummage").Widget} control */
function textNear(control) {
  for (let around = control.parent; around; around = around.parent) {
    const run = around.find("textrun");
    if (run && /\p{L}/u.test(run.text)) return run.text.slice(0, 40);
  }
  return "";
}
