import type { Convergence } from "../../config/dimensions.js";

/** What one round brought. */
export interface RoundResult {
  /** New findings whose receipts hold. */
  findings: number;
  /** New dimensions that joined the registry. */
  dimensions: number;
  /** New findings and dimensions that were offered and could not be accepted. */
  rejected: number;
}

export interface Settled {
  /** `converged` alone means that the rounds ran dry. */
  outcome: "converged" | "stagnated" | "capped";
  rounds: number;
}

/** Repeats a round until enough in a row bring nothing new. `spent` are earlier rounds that count against the cap. */
export async function converge(
  { dry_rounds_required, max_rounds, stagnation_threshold }: Convergence,
  runRound: (round: number) => Promise<RoundResult>,
  spent = 0,
): Promise<Settled> {
  let dry = 0;
  let stagnant = 0;
  for (let rounds = spent + 1; rounds <= max_rounds; rounds++) {
    const { findings, dimensions, rejected } = await runRound(rounds);
    const fruitless = findings + dimensions === 0;
    dry = fruitless && rejected === 0 ? dry + 1 : 0;
    stagnant = fruitless && rejected > 0 ? stagnant + 1 : 0;
    if (dry >= dry_rounds_required) return { outcome: "converged", rounds };
    if (stagnant >= stagnation_threshold) return { outcome: "stagnated", rounds };
  }
  return { outcome: "capped", rounds: max_rounds };
}
