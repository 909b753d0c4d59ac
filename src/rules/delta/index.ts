import { requirementRule } from "./requirement.js";
import { scenarioRule } from "./scenario.js";

/** The only rules for an OpenSpec delta, which describes behaviour and claims nothing about the code. */
export const DELTA_RULES = [requirementRule, scenarioRule];
