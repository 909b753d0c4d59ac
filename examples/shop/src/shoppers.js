const shoppers = new Map();

export function loadShopperById(id) {
  return shoppers.get(id);
}
