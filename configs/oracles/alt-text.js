// Images have a text alternative, or are marked as decoration.
import { oracle } from "rummage";

oracle(
  "alt-text",
  ({ changed, state, fail }) => {
    for (const image of changed.all("image")) {
      if (image.label || image.decorative) continue;
      // A picture that was opened by itself is shown by the browser, not by the app.
      if (image.link && image.link === state.address) continue;
      fail(`the image ${fileOf(image.link)} has no text alternative`, image, image.family);
    }
  },
  { severity: "warning" },
);

/** @param {string} address */
const fileOf = (address) => JSON.stringify(address.slice(address.lastIndexOf("/") + 1).slice(0, 60));
