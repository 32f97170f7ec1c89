import { card, h } from "../ui/element.js";

const news = [
  ["More time to pay", "Move the due date of any open invoice. It always lands on a working day."],
  ["Statements", "Send customers a summary of all their invoices, straight from their page."],
  ["Webhooks", "Tell your own systems when an invoice is paid."],
];

export function newsPage() {
  return {
    title: "What is new",
    summary: "June 2026",
    content: news.map(([title, text]) => card(title, h("p", { class: "padded" }, text))),
  };
}
