const euros = new Intl.NumberFormat("en-IE", { style: "currency", currency: "EUR" });

/** @param {number} cents */
export function formatMoney(cents) {
  return euros.format(cents / 100);
}

/** @param {string} text */
export function parseMoney(text) {
  return Math.round(Number(text) * 100);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} amount
 */
export function sum(items, amount) {
  return items.reduce((total, item) => total + amount(item), 0);
}
