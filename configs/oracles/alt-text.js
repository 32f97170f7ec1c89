// Images have a text alternative, or are marked as decoration.
import { oracle } from "rummage";

oracle(
  "alt-text",
  ({ changed, fail }) => {
    for (const image of changed.all("image")) {
      if (image.label || image.decorative) continue;
      fail(`the image ${fileOf(image.link)} has no text alternative`, image, image.family);
    }
  },
  { severity: "warning" },
);

/** @param {string} address */
const fileOf = (address) => JSON.stringify(address.slice(address.lastIndexOf("/") + 1).slice(0, 60));
