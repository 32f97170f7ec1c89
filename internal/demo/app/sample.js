import { addDays } from "./calendar.js";

const products = [
  { code: "BRD-10", name: "Brand workshop", unit: "day", price: 120000 },
  { code: "DES-20", name: "Interface design", unit: "hour", price: 9500 },
  { code: "DEV-30", name: "Web development", unit: "hour", price: 11000 },
  { code: "HST-40", name: "Managed hosting", unit: "month", price: 14900 },
  { code: "PHO-50", name: "Product photography", unit: "day", price: 78000 },
];

/**
 * @param {number} id
 * @param {number} customer
 * @param {string} issued empty for a draft
 * @param {boolean} settled
 * @param {Record<number, number>} quantities by the product's place in the list
 */
function invoice(id, customer, issued, settled, quantities) {
  const lines = Object.entries(quantities).map(([place, quantity]) => {
    const { name, price } = products[Number(place)];
    return { name, price, quantity };
  });
  const paid = settled ? Math.round(lines.reduce((total, line) => total + line.price * line.quantity, 0) * 1.2) : 0;
  const history = ["Created", "Sent by e-mail", "Paid in full"].slice(0, settled ? 3 : issued ? 2 : 1);
  return { id, customer, issued, due: issued && addDays(issued, 28), lines, discount: 0, paid, history };
}

/** What a new account starts with. */
export const sample = {
  lastId: 1049,
  products,
  customers: [
    { id: 1, name: "Alder & Finch", email: "accounts@alder.example", city: "Dublin", phone: "01 555 0142" },
    { id: 2, name: "Blue Harbour Foods", email: "finance@harbour.example", city: "Bergen", phone: "55 55 01 17" },
    { id: 3, name: "Copperline Cycles", email: "hello@copperline.example", city: "Utrecht" },
    { id: 4, name: "Driftwood Press", email: "office@driftwood.example", city: null, phone: "020 555 0168" },
    { id: 5, name: "Evergreen Dental", email: "billing@evergreen.example", city: "Graz", phone: "0316 555 019" },
  ],
  invoices: [
    invoice(1049, 2, "", false, { 4: 2 }),
    invoice(1048, 1, "2026-06-24", false, { 1: 24, 2: 40 }),
    invoice(1047, 5, "2026-06-11", false, { 3: 12 }),
    invoice(1046, 3, "2026-05-20", false, { 0: 2, 1: 30 }),
    invoice(1045, 4, "2026-04-28", true, { 2: 36 }),
    invoice(1044, 2, "2026-03-17", true, { 1: 18, 4: 4 }),
    invoice(1043, 1, "2026-02-10", true, { 0: 1, 2: 16 }),
    invoice(1042, 5, "2026-01-19", true, { 1: 22 }),
  ],
  settings: {
    company: "Northlight Studio",
    email: "billing@northlight.example",
    terms: "28 days",
    webhook: "",
    notices: { paid: "at once" },
  },
};
