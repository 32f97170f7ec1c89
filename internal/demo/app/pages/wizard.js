import { post } from "../api.js";
import { amountsOf, books, nextId, numberOf, save } from "../books.js";
import { addDays, today } from "../calendar.js";
import { navigate } from "../router.js";
import { billView, lineColumns } from "../ui/bill.js";
import { button, h } from "../ui/element.js";
import { choice, field, form } from "../ui/form.js";
import { table } from "../ui/table.js";
import { toast } from "../ui/toast.js";

/**
 * @import { Bill, Line } from "../books.js"
 * @typedef {Bill & { customer: string, furthest: number, issuing: boolean }} Draft
 * @typedef {(draft: Draft, go: (step: number) => void) => Node} Step
 */

const stepNames = ["Who", "What", "Review"];

/** @type {Step} */
function customerStep(draft, go) {
  /** @type {[string, string][]} */
  const customers = books.customers.map(({ id, name }) => [String(id), name]);
  return form([choice("Customer", "customer", customers, draft.customer)], "Next", ({ customer }) => {
    draft.customer = customer;
    go(1);
  });
}

/** @type {Step} */
function linesStep(draft, go) {
  /** @type {[string, string][]} */
  const products = books.products.map(({ name }, place) => [String(place), name]);
  const fields = [
    choice("Product", "product", products),
    field("Quantity", "quantity", { type: "number", min: 1, max: 999, step: 1, value: 1 }),
  ];
  const adder = form(fields, "Add line", ({ product, quantity }) => {
    const { name, price } = books.products[Number(product)];
    draft.lines.push({ name, price, quantity: Number(quantity) });
    go(1);
  });
  adder.classList.add("inline");

  /** @param {Line} line */
  function remover(line) {
    const remove = () => {
      draft.lines = draft.lines.filter((other) => other !== line);
      go(1);
    };
    return button("Remove", remove, "quiet");
  }
  function next() {
    if (draft.furthest < 2 && draft.lines.length === 0) toast("Add at least one line first.");
    else go(2);
  }
  const lines = table(draft.lines, [...lineColumns, { title: "Actions", cell: remover, right: true }], "No lines yet.");
  const buttons = [button("Previous", () => go(0)), button("Next", next, "primary")];
  return h("div", {}, adder, lines, h("div", { class: "actions padded" }, buttons));
}

/** @type {Step} */
function reviewStep(draft, go) {
  const subject = `${draft.lines[0].name}${draft.lines.length > 1 ? " and more" : ""}`;
  const bill = h("div", {}, billView(draft));
  /** @type {[string, string][]} */
  const discounts = [
    ["0", "None"],
    ["10", "10%"],
    ["25", "25%"],
    ["100", "Free of charge"],
  ];
  const discount = choice("Discount", "discount", discounts, String(draft.discount));
  discount.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) draft.discount = Number(target.value);
    bill.replaceChildren(billView(draft));
  });
  const previous = button("Previous", () => go(1));
  const finish = form([discount], "Issue invoice", () => issue(draft), previous);
  return h("div", {}, h("h2", {}, subject), bill, finish);
}

/** @param {Draft} draft */
async function issue(draft) {
  if (draft.issuing) return;
  const bill = { customer: Number(draft.customer), lines: [...draft.lines], discount: draft.discount };
  draft.issuing = true;
  const accepted = await post("invoices", amountsOf(bill));
  draft.issuing = false;
  if (!accepted || !books.customers.some(({ id }) => id === bill.customer)) return;

  const due = addDays(today, Number.parseInt(books.settings.terms, 10));
  const invoice = { ...bill, id: nextId(), issued: today, due, paid: 0, history: ["Created", "Sent by e-mail"] };
  books.invoices.unshift(invoice);
  save();
  navigate(`/invoices/${invoice.id}`);
  toast(`${numberOf(invoice)} is on its way.`);
}

export function wizardPage() {
  /** @type {Draft} */
  const draft = { customer: "", lines: [], discount: 0, furthest: 0, issuing: false };
  const wizard = h("section", { class: "card wizard" });

  /** @param {number} step */
  function go(step) {
    const marks = stepNames.map((name, place) => h("li", { "aria-current": place === step && "step" }, name));
    wizard.replaceChildren(h("ol", { class: "steps" }, marks), [customerStep, linesStep, reviewStep][step](draft, go));
    draft.furthest = Math.max(draft.furthest, step);
  }
  go(0);
  return { title: "Create an invoice", summary: `Payable within ${books.settings.terms}`, content: [wizard] };
}
