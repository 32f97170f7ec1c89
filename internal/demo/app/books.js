import { today } from "./calendar.js";
import { sum } from "./money.js";
import { sample } from "./sample.js";

/**
 * Money is in cents, and dates are as in ISO 8601.
 * @typedef {{ id: number, name: string, email: string, city: string, phone?: string }} Customer
 * @typedef {{ code: string, name: string, unit: string, price: number }} Product
 * @typedef {{ name: string, quantity: number, price: number }} Line
 * @typedef {{ lines: Line[], discount: number }} Bill
 * @typedef {Bill & { id: number, customer: number, issued: string, due: string, paid: number, history: string[] }} Invoice
 * @typedef {{ company: string, email: string, terms: string, webhook: string, notices: Record<string, string> }} Settings
 * @typedef {{ lastId: number, customers: Customer[], products: Product[], invoices: Invoice[], settings: Settings }} Books
 */

const storageKey = "tallybook";
export const taxPercent = 20;

/** @type {Books} */
export const books = JSON.parse(localStorage.getItem(storageKey) ?? JSON.stringify(sample));

export function save() {
  localStorage.setItem(storageKey, JSON.stringify(books));
}

export function nextId() {
  return ++books.lastId;
}

/** @param {Product} product */
export function addProduct(product) {
  if (hasProduct(product.code)) throw new Error(`The code ${product.code} is taken`);
  books.products.push(product);
  save();
}

/** @param {string} code */
export function hasProduct(code) {
  return books.products.some((product) => product.code === code);
}

/**
 * A customer who has invoices cannot be deleted.
 * @param {Invoice} invoice
 */
export function customerOf(invoice) {
  return /** @type {Customer} */ (books.customers.find((customer) => customer.id === invoice.customer));
}

/** @param {Customer} customer */
export function invoicesOf(customer) {
  return books.invoices.filter((invoice) => invoice.customer === customer.id);
}

/** @param {Invoice} invoice */
export function numberOf(invoice) {
  return `INV-${invoice.id}`;
}

/** @param {Bill} bill */
export function amountsOf({ lines, discount }) {
  const subtotal = sum(lines, (line) => line.quantity * line.price);
  const net = Math.round((subtotal * (100 - discount)) / 100);
  const tax = Math.round((net * taxPercent) / 100);
  return { subtotal, net, tax, total: net + tax };
}

/** @param {Bill} bill */
export function totalOf(bill) {
  return amountsOf(bill).total;
}

/** @param {Invoice} invoice */
export function owedOn(invoice) {
  return invoice.issued ? totalOf(invoice) - invoice.paid : 0;
}

/** @param {Invoice} invoice */
export function statusOf(invoice) {
  if (!invoice.issued) return "Draft";
  if (owedOn(invoice) === 0) return "Paid";
  return invoice.due < today ? "Overdue" : "Sent";
}
