/** The domains that the Verifier knows, each with the dimension of dimensions.json whose trigger finds it. */
export const DOMAINS = {
  security: "security-impact",
  performance: "performance-impact",
  ui: "mobile-scope",
  rollback: "rollback-recovery",
  dependency: "dependency-addition",
  compatibility: "breaking-change",
} as const;

export type Domain = keyof typeof DOMAINS;

/** Ends the text before a word that the plan denies: "no new migration". */
export const DENIED = /\b(?:no|not|without|zero|never)\b[^.;\n]{0,25}$/i;
