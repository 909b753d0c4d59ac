import { touchedDomains } from "../../plan/domains.js";
import type { Plan } from "../../plan/types.js";
import type { Domain } from "../../plan/vocabulary/domains.js";

const DOMAINS: Record<Domain, { dimension: string; expertise: string }> = {
  security: { dimension: "security-impact", expertise: "security" },
  performance: { dimension: "performance-impact", expertise: "the system's load" },
  ui: { dimension: "mobile-scope", expertise: "interface design" },
  rollback: { dimension: "rollback-recovery", expertise: "its deployment and data" },
  dependency: { dimension: "dependency-addition", expertise: "the project's dependencies" },
  compatibility: { dimension: "breaking-change", expertise: "the interface's users" },
};

export interface Depth {
  mode: "light" | "full";
  why: string;
  /** Where a qualified person should look. */
  referral?: string;
}

/** Depth follows the stakes, and code decides it: a model cannot choose to look less. */
export function depthOf(plan: Plan): Depth {
  const touched = [...touchedDomains(plan)].map(([domain, trigger]) => ({ ...DOMAINS[domain], ...trigger }));
  if (touched.length === 0) return { mode: "light", why: "The plan triggers no domain dimension." };
  const triggers = touched.map(({ dimension, word, line }) => `${dimension} ("${word}", line ${line})`);
  const places = touched.map(({ expertise, line }) => `${expertise} (from line ${line})`);
  return {
    mode: "full",
    why: `The plan triggers ${triggers.join(", ")}.`,
    referral: `A model is no substitute for a qualified person. Ask someone who knows ${places.join(", ")}.`,
  };
}
