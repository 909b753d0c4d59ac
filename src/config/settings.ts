import type { Severity } from "../core/schema.js";

export type Profile = "standard" | "strict";

/** A team's policy. `settings-schema.ts` describes each key. */
export interface Settings {
  version: 1;
  extends?: string;
  mode: "enforce" | "advisory";
  plans: string[];
  documents: string[];
  ignore: string[];
  profile: Profile;
  checklist?: string;
  dimensions?: string;
  severity: Record<string, Severity | "off">;
  inline: ("REFUTED" | "UNVERIFIED" | "CONFIRMED")[];
  privatePackages: string[];
  staleAfterDays: number;
  sweepSince?: string;
  waivers: { who: "write" | "admin"; author: boolean; inPlan: boolean };
  model: {
    findings: "blocking" | "advisory";
    onFailure: "could-not-run" | "code-verdict";
    panel: boolean;
    tokenBudget: number;
    contextTokens: number;
    timeoutSeconds: number;
    concurrency: number;
  };
  hooks: { requirePlan: boolean };
}
