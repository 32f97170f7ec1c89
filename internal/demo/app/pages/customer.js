import { post } from "../api.js";
import { books, invoicesOf, owedOn, save } from "../books.js";
import { formatMoney } from "../money.js";
import { navigate } from "../router.js";
import { invoiceTable } from "../ui/bill.js";
import { openDialog } from "../ui/dialog.js";
import { button, facts, h } from "../ui/element.js";
import { tabs } from "../ui/tabs.js";
import { toast } from "../ui/toast.js";
import { editCustomer } from "./customers.js";

/** @import { Customer } from "../books.js" */

/** @param {Customer} customer */
async function sendStatement(customer) {
  const response = await post("statements", invoicesOf(customer).map(owedOn));
  if (!response) return;
  const { balance } = await response.json();
  toast(`Statement sent, with a balance of ${formatMoney(balance)}.`);
}

/** @param {Customer} customer */
function remove(customer) {
  openDialog("Delete this customer?", [h("p", {}, "This cannot be undone.")], "Delete for good", () => {
    books.customers = books.customers.filter((other) => other !== customer);
    save();
    navigate("/customers");
    toast("Customer deleted.");
  });
}

/** @param {Customer} customer */
function contact({ email, city, phone }) {
  return facts({ Email: email, "Town or city": city || "—", Phone: phone === "" ? "—" : `Tel. ${phone}` });
}

/** @param {number} id */
export function customerPage(id) {
  const customer = books.customers.find((customer) => customer.id === id);
  if (!customer) return undefined;
  const invoices = invoicesOf(customer);
  return {
    title: customer.name,
    summary: `Customer number ${customer.id}`,
    actions: [
      invoices.length === 0 && button("Delete", () => remove(customer), "danger"),
      button("Edit", () => editCustomer(customer)),
      button("Send statement", () => sendStatement(customer), "primary"),
    ],
    content: [tabs({ Billing: () => invoiceTable(invoices), Contact: () => contact(customer) })],
  };
}
