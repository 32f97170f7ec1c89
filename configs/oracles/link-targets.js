// Links lead somewhere, whether or not the explorer ever clicks them.
import { oracle } from "rummage";

oracle(
  "link-targets",
  ({ changed, state, app, fail }) => {
    for (const link of changed.all("link")) {
      if (withoutFragment(link.link) === withoutFragment(state.address)) continue;
      const status = app.status(link) ?? 0;
      if (status !== 404 && status !== 410 && status < 500) continue;
      fail(`${link} leads to ${status}: "${link.link}"`, link, link.family);
    }
  },
  { severity: "warning" },
);

/** @param {string} address */
const withoutFragment = (address) => address.split("#", 1)[0];
