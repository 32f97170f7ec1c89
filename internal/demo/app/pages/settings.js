import { books, save } from "../books.js";
import { refresh } from "../router.js";
import { h } from "../ui/element.js";
import { choice, field, form } from "../ui/form.js";
import { tabs } from "../ui/tabs.js";
import { toast } from "../ui/toast.js";

const notices = [
  ["paid", "Payments", "When a customer pays an invoice"],
  ["overdue", "Late invoices", "When an invoice passes its due date"],
  ["digest", "Weekly digest", "Your figures, every Monday morning"],
];

/** @type {Record<string, string>} */
const schedules = { paid: "at once", overdue: "daily", weekly: "on Mondays" };

function companyPanel() {
  const { company, email, terms } = books.settings;
  const fields = [
    field("Company name", "company", { value: company }),
    field("Reply address", "email", { value: email, type: "email" }),
    choice("Payment terms", "terms", ["14 days", "28 days", "56 days"], terms),
  ];
  return form(fields, "Save", (values) => {
    Object.assign(books.settings, values);
    save();
    refresh();
    toast("Settings saved.");
  });
}

/**
 * @param {string} notice
 * @param {boolean} wanted
 */
function subscribe(notice, wanted) {
  if (!wanted) delete books.settings.notices[notice];
  else if (notice in schedules) books.settings.notices[notice] = schedules[notice];
  else console.error(`No schedule is registered for the notice "${notice}"`);
  save();
}

function noticesPanel() {
  const rows = notices.map(([id, name, explanation]) => {
    const change = () => subscribe(id, box.checked);
    const box = h("input", { id, type: "checkbox", checked: id in books.settings.notices, change });
    return h("div", { class: "option" }, box, h("div", {}, h("label", { for: id }, name), h("p", {}, explanation)));
  });
  return h("div", {}, rows);
}

function integrationsPanel() {
  const problem = h("div", { class: "problem", role: "alert" });
  const address = field("Webhook", "webhook", { value: books.settings.webhook, maxlength: 200 });
  const explanation = h("p", { class: "muted" }, "We call this endpoint each time an invoice is paid.");
  return form([explanation, address, problem], "Connect", ({ webhook }) => {
    try {
      books.settings.webhook = new URL(webhook).href;
      problem.textContent = "";
      save();
      toast("Webhook connected.");
    } catch (cause) {
      problem.textContent = /** @type {Error} */ (cause).stack ?? "";
    }
  });
}

export function settingsPage() {
  return {
    title: "Settings",
    summary: "For everyone in your team",
    content: [tabs({ Company: companyPanel, Notifications: noticesPanel, Integrations: integrationsPanel })],
  };
}
