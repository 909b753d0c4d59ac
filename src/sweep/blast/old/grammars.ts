import { extensionOf } from "../../../plan/references/path-token.js";
import type { LANGUAGES } from "./languages.js";

export type Grammar = keyof typeof LANGUAGES;

const ENDINGS: Record<Grammar, string[]> = {
  typescript: ["ts", "mts", "cts"],
  tsx: ["tsx"],
  javascript: ["js", "jsx", "mjs", "cjs"],
  python: ["py", "pyi"],
  go: ["go"],
  rust: ["rs"],
  java: ["java"],
};
const BY_ENDING = new Map(
  (Object.keys(ENDINGS) as Grammar[]).flatMap((grammar) =>
    ENDINGS[grammar].map((ending) => [ending, grammar] as const),
  ),
);

/** Nothing for a language that is not covered. Asking does not load the parser. */
export const grammarOf = (path: string): Grammar | undefined => BY_ENDING.get(extensionOf(path));
