import { books, customerOf, nextId, numberOf, owedOn, save, statusOf } from "../books.js";
import { addDays, formatDate, nextWorkingDay, today } from "../calendar.js";
import { formatMoney, parseMoney } from "../money.js";
import { navigate, refresh } from "../router.js";
import { badge, billView } from "../ui/bill.js";
import { openDialog } from "../ui/dialog.js";
import { button, card, facts, h } from "../ui/element.js";
import { choice, field } from "../ui/form.js";
import { menu } from "../ui/menu.js";
import { toast } from "../ui/toast.js";

/** @import { Invoice } from "../books.js" */

/**
 * @param {Invoice} invoice
 * @param {string} event
 */
function record(invoice, event) {
  invoice.history = [...invoice.history.slice(-7), event];
  save();
  refresh();
}

/** @param {Invoice} invoice */
function send(invoice) {
  invoice.issued = today;
  invoice.due = addDays(today, Number.parseInt(books.settings.terms, 10));
  record(invoice, "Sent by e-mail");
}

/** @param {Invoice} invoice */
function takePayment(invoice) {
  const owed = (owedOn(invoice) / 100).toFixed(2);
  const fields = [
    field("Amount received", "amount", { type: "number", min: 0.01, max: owed, step: 0.01, value: owed }),
    choice("Method", "method", ["Bank transfer", "Card", "Cash"]),
  ];
  openDialog("Payment", fields, "Save", ({ amount, method }) => {
    invoice.paid += parseMoney(amount);
    record(invoice, `${method}: ${formatMoney(parseMoney(amount))} received`);
    toast("Payment recorded.");
  });
}

/** @param {Invoice} invoice */
function extend(invoice) {
  const fields = [choice("Extra time", "days", ["7 days", "10 days", "30 days"], "7 days")];
  openDialog("More time to pay", fields, "Save", ({ days }) => {
    invoice.due = nextWorkingDay(addDays(invoice.due, Number.parseInt(days, 10)));
    record(invoice, `Due date moved to ${formatDate(invoice.due)}`);
  });
}

/** @param {Invoice} invoice */
function remind(invoice) {
  record(invoice, `Reminder sent to ${customerOf(invoice)}`);
}

/** @param {Invoice} invoice */
function copy(invoice) {
  const draft = {
    ...invoice,
    id: nextId(),
    issued: "",
    due: "",
    paid: 0,
    history: [`Copied from ${numberOf(invoice)}`],
  };
  books.invoices.unshift(draft);
  save();
  navigate(`/invoices/${draft.id}`);
}

/** @param {Invoice} invoice */
function discard(invoice) {
  if (!confirm(`Delete ${numberOf(invoice)}? This cannot be undone.`)) return;
  books.invoices = books.invoices.filter((other) => other !== invoice);
  save();
  navigate("/invoices");
  toast("Draft deleted.");
}

/** @param {Invoice} invoice */
function actionsFor(invoice) {
  const always = { "Copy to a draft": () => copy(invoice) };
  switch (statusOf(invoice)) {
    case "Draft":
      return [
        menu("More", { ...always, "Delete draft": () => discard(invoice) }),
        button("Send", () => send(invoice), "primary"),
      ];
    case "Paid":
      return [menu("More", always)];
    default:
      return [
        menu("More", { ...always, "Send reminder": () => remind(invoice) }),
        button("Extend", () => extend(invoice)),
        button("Record payment", () => takePayment(invoice), "primary"),
      ];
  }
}

/** @param {number} id */
export function invoicePage(id) {
  const invoice = books.invoices.find((invoice) => invoice.id === id);
  if (!invoice) return undefined;
  const customer = customerOf(invoice);
  const details = facts({
    Status: badge(invoice),
    "Billed to": h("a", { href: `/customers/${customer.id}` }, customer.name),
    Issued: formatDate(invoice.issued),
    Due: formatDate(invoice.due),
    "Still to pay": formatMoney(owedOn(invoice)),
  });
  const events = invoice.history.map((event) => h("li", {}, event));
  const side = [card("Details", details), card("History", h("ol", { class: "timeline" }, events))];
  return {
    title: numberOf(invoice),
    summary: `From ${books.settings.company}`,
    actions: actionsFor(invoice),
    content: [h("div", { class: "columns" }, card("Lines", billView(invoice)), h("div", { class: "stack" }, side))],
  };
}
