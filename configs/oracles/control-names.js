// Controls have a name that a screen reader can say.
import { options, oracle } from "rummage";

const { placeholders } = options({ placeholders: true });

oracle(
  "control-names",
  ({ changed, fail }) => {
    for (const control of changed.all("control")) {
      const named = control.label && (placeholders || control.labelFrom !== "placeholder");
      if (!named && !control.decorative) fail(`a ${control.role} has no name`, control);
    }
  },
  { severity: "warning" },
);
