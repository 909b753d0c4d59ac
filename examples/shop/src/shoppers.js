const shoppers = new Map();

export class Shopper {
  redeemed = new Set();

  hasRedeemed(code) {
    return this.redeemed.has(code);
  }
}

export function loadShopperById(id) {
  return shoppers.get(id) ?? new Shopper();
}
