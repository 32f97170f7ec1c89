import { post } from "../api.js";
import { books, numberOf, statusOf, totalOf } from "../books.js";
import { invoiceTable } from "../ui/bill.js";
import { button, h } from "../ui/element.js";
import { tabs } from "../ui/tabs.js";
import { toast } from "../ui/toast.js";

async function sendToAccountant() {
  const rows = books.invoices.map((invoice) => ({
    number: numberOf(invoice),
    due: invoice.due,
    total: totalOf(invoice),
  }));
  if (await post("exports", rows)) toast("The export is on its way to your accountant.");
}

/** @param {string} status */
const only = (status) => () => invoiceTable(books.invoices.filter((invoice) => statusOf(invoice) === status));

export function invoicesPage() {
  const all = () => invoiceTable(books.invoices);
  return {
    title: "Invoices",
    summary: `${books.invoices.length} in the books`,
    actions: [
      button("Export", sendToAccountant),
      h("a", { class: "button primary", href: "/invoices/new" }, "New invoice"),
    ],
    content: [tabs({ All: all, Drafts: only("Draft"), Late: only("Overdue"), Settled: only("Paid") })],
  };
}
