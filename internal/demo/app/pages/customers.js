import { books, invoicesOf, nextId, owedOn, save } from "../books.js";
import { formatMoney, sum } from "../money.js";
import { navigate } from "../router.js";
import { openDialog } from "../ui/dialog.js";
import { button, card, h } from "../ui/element.js";
import { field } from "../ui/form.js";
import { table } from "../ui/table.js";
import { toast } from "../ui/toast.js";

/** @import { Customer } from "../books.js" */

/** @param {Customer} customer */
const owedBy = (customer) => sum(invoicesOf(customer), owedOn);

/** @type {import("../ui/table.js").Column<Customer>[]} */
const columns = [
  {
    title: "Company",
    cell: ({ id, name }) => h("a", { href: `/customers/${id}` }, name),
    compare: (a, b) => a.name.localeCompare(b.name),
  },
  { title: "Billing address", cell: ({ email }) => email },
  { title: "City", cell: ({ city }) => city || "—", compare: (a, b) => a.city.localeCompare(b.city) },
  { title: "Owes", cell: (one) => formatMoney(owedBy(one)), compare: (a, b) => owedBy(a) - owedBy(b), right: true },
];

/** @param {Customer} [customer] the one to change; without it, a new one is added */
export function editCustomer(customer) {
  const phoneRule = { pattern: "[+0-9 \\(\\)\\-]{6,20}", title: "Use 6 to 20 digits, with spaces if you like." };
  const fields = [
    field("Name", "name", { value: customer?.name, autocomplete: "organization" }),
    field("Email", "email", { value: customer?.email, type: "email" }),
    field("Town or city", "city", { value: customer?.city ?? "", required: false }),
    field("Phone", "phone", { value: customer?.phone, type: "tel", required: false, ...phoneRule }),
  ];
  openDialog(customer ? "Edit customer" : "Add a customer", fields, "Save", ({ name, email, city, phone }) => {
    const saved = Object.assign(customer ?? { id: nextId() }, { name, email, city, phone });
    if (!customer) books.customers.push(saved);
    save();
    navigate(`/customers/${saved.id}`);
    toast("Customer saved.");
  });
}

export function customersPage() {
  /** @param {string} query */
  function matches(query) {
    const found = books.customers.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
    return table(found, columns, "No customer has such a name.");
  }
  const list = h("div", {}, matches(""));
  const input = () => list.replaceChildren(matches(search.value));
  const search = h("input", { type: "search", placeholder: "Search by name", "aria-label": "Search by name", input });
  return {
    title: "Customers",
    summary: `${books.customers.length} companies`,
    actions: [search, button("New customer", () => editCustomer(), "primary")],
    content: [card("", list)],
  };
}
