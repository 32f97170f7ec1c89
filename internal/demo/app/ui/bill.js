import { amountsOf, customerOf, numberOf, statusOf, taxPercent, totalOf } from "../books.js";
import { formatDate } from "../calendar.js";
import { formatMoney } from "../money.js";
import { facts, h } from "./element.js";
import { table } from "./table.js";

/** @import { Bill, Invoice, Line } from "../books.js" */
/** @import { Column } from "./table.js" */

/** @type {Column<Line>[]} */
export const lineColumns = [
  { title: "Item", cell: (line) => line.name },
  { title: "Units", cell: (line) => String(line.quantity), right: true },
  { title: "Price", cell: (line) => formatMoney(line.price), right: true },
  { title: "Amount", cell: (line) => formatMoney(line.price * line.quantity), right: true },
];

/** @param {Bill} bill */
export function billView(bill) {
  const { subtotal, net, tax, total } = amountsOf(bill);
  const totals = facts({
    Subtotal: formatMoney(subtotal),
    ...(bill.discount > 0 && { [`Less ${bill.discount}%`]: formatMoney(net - subtotal) }),
    [`VAT ${taxPercent}%`]: formatMoney(tax),
    Total: formatMoney(total),
  });
  return h("div", {}, table(bill.lines, lineColumns, "No lines."), h("div", { class: "totals" }, totals));
}

/** @param {Invoice} invoice */
export function badge(invoice) {
  return h("span", { class: `badge ${statusOf(invoice).toLowerCase()}` }, statusOf(invoice));
}

/** @param {Invoice[]} invoices */
export function invoiceTable(invoices) {
  /** @type {Column<Invoice>[]} */
  const columns = [
    { title: "Number", cell: (invoice) => h("a", { href: `/invoices/${invoice.id}` }, numberOf(invoice)) },
    { title: "Billed to", cell: (invoice) => customerOf(invoice).name },
    { title: "Due", cell: (invoice) => formatDate(invoice.due), compare: (a, b) => a.due.localeCompare(b.due) },
    { title: "Status", cell: badge },
    { title: "Total", cell: (invoice) => formatMoney(totalOf(invoice)), right: true },
  ];
  return table(invoices, columns, "No invoices here yet.");
}
