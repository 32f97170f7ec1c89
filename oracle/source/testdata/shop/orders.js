export function findOrder(number, customer) {
  throw new Error(`there is no order ${number} of "${customer}"`);
}

export class Ledger {
  balance() {
    document.title = this.accounts.main;
  }
}

export function fetchOrder(path) {
  return fetch(`/api/orders/${path}?at=${Date.now()}`);
}
