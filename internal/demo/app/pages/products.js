import { addProduct, books, hasProduct, save } from "../books.js";
import { formatMoney, parseMoney } from "../money.js";
import { refresh } from "../router.js";
import { openDialog } from "../ui/dialog.js";
import { button, card } from "../ui/element.js";
import { choice, field } from "../ui/form.js";
import { table } from "../ui/table.js";
import { toast } from "../ui/toast.js";

/** @import { Product } from "../books.js" */

function freeCode() {
  let number = 60;
  while (hasProduct(`ITM-${number}`)) number++;
  return `ITM-${number}`;
}

/** @param {Product} [product] the one to change; without it, a new one is added */
function edit(product) {
  const fields = [
    field("Name", "name", { value: product?.name }),
    field("Unit price", "price", {
      type: "number",
      min: 1,
      max: 99999,
      step: 0.01,
      value: product && product.price / 100,
    }),
    choice("Sold by the", "unit", ["hour", "day", "month", "piece"], product?.unit ?? "hour"),
  ];
  openDialog(product ? "Edit product" : "Add a product", fields, "Save", ({ name, price, unit }) => {
    const details = { name, unit, price: parseMoney(price) };
    if (product) Object.assign(product, details);
    else books.products.push({ code: freeCode(), ...details });
    save();
    refresh();
    toast("Product saved.");
  });
}

/** @param {Product} product */
function duplicate(product) {
  try {
    addProduct({ ...product, code: `${product.code}B`, name: `${product.name.slice(0, 50)} (copy)` });
    refresh();
  } catch {
    toast("Unexpected error", "alarming");
  }
}

/** @param {Product} product */
function retire(product) {
  if (!confirm("Stop selling this product? Invoices that list it stay as they are.")) return;
  books.products = books.products.filter((other) => other !== product);
  save();
  refresh();
}

/** @param {Product} product */
const actionsFor = (product) => [
  button("Edit", () => edit(product), "quiet"),
  button("Duplicate", () => duplicate(product), "quiet"),
  button("Retire", () => retire(product), "quiet"),
];

/** @type {import("../ui/table.js").Column<Product>[]} */
const columns = [
  { title: "Code", cell: ({ code }) => code },
  { title: "Product", cell: ({ name }) => name },
  {
    title: "Price",
    cell: ({ price, unit }) => `${formatMoney(price)} / ${unit}`,
    compare: (a, b) => a.price - b.price,
  },
  { title: "Actions", cell: actionsFor, right: true },
];

export function productsPage() {
  return {
    title: "Products",
    summary: "What you sell, at prices before VAT",
    actions: [button("New product", () => edit(), "primary")],
    content: [card("", table(books.products, columns, "Add a product to start invoicing."))],
  };
}
