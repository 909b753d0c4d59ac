import { excerptOf } from "../core/receipt.js";
import type { Receipt } from "../core/schema.js";
import type { Plan } from "../plan/types.js";

/** A plan's own line, as the receipt for what the plan says. */
export const planReceipt = ({ path, lines }: Plan, line: number): Receipt => ({
  locator: `${path}:${line}`,
  excerpt: excerptOf(lines[line - 1] ?? ""),
});
