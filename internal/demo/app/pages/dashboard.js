import { books, invoicesOf, owedOn, statusOf, totalOf } from "../books.js";
import { formatDate, today } from "../calendar.js";
import { formatMoney, sum } from "../money.js";
import { card, facts, h } from "../ui/element.js";
import { choice } from "../ui/form.js";

/** @import { Invoice } from "../books.js" */

const months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/**
 * @param {string} name
 * @param {number} cents
 * @param {string} note
 */
function figure(name, cents, note) {
  const parts = [h("span", {}, name), h("strong", {}, formatMoney(cents)), h("small", {}, note)];
  return h("div", { class: "card figure" }, parts);
}

/** @param {Invoice[]} invoices */
function chart(invoices) {
  const totals = months.map((_, month) =>
    sum(invoices, (invoice) => (Number(invoice.issued.slice(5, 7)) === month + 1 ? totalOf(invoice) : 0)),
  );
  const highest = Math.max(1, ...totals);
  const bars = totals.map((total, month) =>
    h("div", {}, h("i", { style: `height: ${Math.round((220 * total) / highest)}px` }), months[month]),
  );
  return h("div", { class: "chart", role: "img", "aria-label": "Amount invoiced in each month" }, bars);
}

function bestCustomers() {
  const billed = books.customers.map((customer) => ({ customer, total: sum(invoicesOf(customer), totalOf) }));
  const best = billed.sort((a, b) => b.total - a.total).slice(0, 5);
  return facts(Object.fromEntries(best.map(({ customer, total }) => [customer.name, formatMoney(total)])));
}

/** @param {string} year */
function overview(year) {
  const invoices = books.invoices.filter((invoice) => invoice.issued.startsWith(year));
  const overdue = invoices.filter((invoice) => statusOf(invoice) === "Overdue");
  const invoiced = sum(invoices, totalOf);
  const figures = [
    figure("Invoiced", invoiced, `${invoices.length} issued in ${year}`),
    figure("Outstanding", sum(invoices, owedOn), "Sent and not yet paid"),
    figure("Overdue", sum(overdue, owedOn), `${overdue.length} past the due date`),
    figure("Average invoice", invoiced / invoices.length, "Including VAT"),
  ];
  const details = [card("Invoiced by month", chart(invoices)), card("Best customers of all time", bestCustomers())];
  return [h("div", { class: "figures" }, figures), h("div", { class: "columns" }, details)];
}

export function dashboardPage() {
  const body = h("div", { class: "stack" }, overview("2026"));
  const year = choice("Year", "year", ["2026", "2025"], "2026");
  year.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) body.replaceChildren(...overview(target.value));
  });
  const banner = h(
    "div",
    { class: "banner" },
    h(
      "span",
      {},
      h("strong", {}, "New in June. "),
      "Give customers more time to pay, and send statements in one click.",
    ),
    h("a", { href: "/whats-new" }, "See what is new"),
  );
  return {
    title: "Dashboard",
    summary: `Your business on ${formatDate(today)}`,
    actions: [year, h("a", { class: "button primary", href: "/invoices/new" }, "New invoice")],
    content: [body, banner],
  };
}
