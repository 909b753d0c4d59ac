import { cartTotal } from "./cart.js";

export const receiptLine = (items) => `Total: ${cartTotal(items)} cents`;
