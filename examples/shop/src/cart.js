export const MAX_ITEMS = 50;

export function cartTotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
}
