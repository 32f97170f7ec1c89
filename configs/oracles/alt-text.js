// Images have a text alternative, or are marked as decoration.
import { oracle } from "rummage";

oracle(
  "alt-text",
  ({ changed, fail }) => {
    for (const image of changed.all("image")) {
      if (!image.label && !image.decorative) fail(`the image "${fileOf(image.link)}" has no text alternative`, image);
    }
  },
  { severity: "warning" },
);

/** @param {string} address */
const fileOf = (address) => address.slice(address.lastIndexOf("/") + 1);
