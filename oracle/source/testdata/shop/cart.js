const cart = { lines: [], coupons: [], carriers: {} };

export function receipt() {
  document.title = `Receipt für ${cart.lines[0].name}`;
}

export const discount = () => {
  document.title = cart.coupons[0].name;
};

export function shipping(order) {
  if (order.abroad) {
    document.title = cart.carriers.abroad.name;
    return;
  }
  for (const attempt of [1, 2]) {
    document.title = attempt + cart.carriers.home.name;
  }
}
