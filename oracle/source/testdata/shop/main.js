import { discount, receipt, shipping } from "./cart.js";
import { fetchOrder, findOrder, Ledger } from "./orders.js";

const buttons = {
  Receipt: () => receipt(),
  "Receipt later": () => setTimeout(() => receipt(), 0),
  Discount: () => discount(),
  "Ship home": () => shipping({ abroad: false }),
  "Ship abroad": () => shipping({ abroad: true }),
  "Order 7": () => findOrder(7, "Ann Lee"),
  "Order 1204": () => findOrder(1204, "Bo"),
  Ledger: () => new Ledger().balance(),
  "Fetch 7": () => fetchOrder("7"),
  "Fetch by id": () => fetchOrder("3f2b8c1e-77aa-4c0d-9e21-0b5d6f7a8c9d"),
  "Fetch lines": () => fetchOrder("7/lines"),
};

for (const [label, onclick] of Object.entries(buttons)) {
  document.body.append(Object.assign(document.createElement("button"), { textContent: label, onclick }));
}
