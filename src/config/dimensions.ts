import builtIn from "../../dimensions.json" with { type: "json" };

/** One question to ask of a plan. */
export interface Dimension {
  id: string;
  category: "core" | "cross-cutting" | "domain" | "meta";
  /** The words that make it apply. */
  trigger: "always" | string[];
  question: string;
}

/** When the model's rounds stop. `dimensions-schema.ts` describes each number. */
export interface Convergence {
  dry_rounds_required: number;
  max_rounds: number;
  stagnation_threshold: number;
  dimension_inflation_threshold: number;
}

export interface Registry {
  version: 1;
  convergence: Convergence;
  dimensions: Dimension[];
}

export const DIMENSIONS_PATH = "dimensions.json";

/** A test validates it, so that a review need not load the validator. */
export const BUILT_IN_REGISTRY = builtIn as Registry;
