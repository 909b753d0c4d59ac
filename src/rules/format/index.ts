import type { TextRule } from "../rule.js";
import { unbalancedFence, untaggedFence } from "./fences.js";
import { mermaidBreak, mermaidLabel, mermaidType } from "./mermaid.js";
import { nonAscii } from "./non-ascii.js";

const strictOnly = (rule: TextRule): TextRule => ({
  ...rule,
  check: (context) => (context.policy.settings.profile === "strict" ? rule.check(context) : []),
});

export const FORMAT_RULES: TextRule[] = [
  unbalancedFence,
  ...[nonAscii, untaggedFence, mermaidType, mermaidBreak, mermaidLabel].map(strictOnly),
];
