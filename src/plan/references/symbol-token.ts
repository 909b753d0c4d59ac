import { PLACEHOLDER } from "../wording/files.js";

export interface SymbolToken {
  name: string;
  qualifier?: string;
  /** The part of the token that names the symbol: `cart.total` in `cart.total(items)`. */
  written: string;
  wordlike: boolean;
}

const SYMBOL =
  /^(?:(?:async|export|pub|func|function|fn|def|class|type|const|interface|struct|enum)\s+)*[&*<]?((?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*)([A-Za-z_$][\w$]*)(\s?\(.*|\s?\/?>|<.*>|\[\])?$/s;
const LITERALS =
  /^(true|false|null|nil|none|undefined|string|number|boolean|bool|int|float|void|any|this|self|if|else|for|return|async|await|error|type|class|const)$/i;

/** Several words joined as only code joins them. */
const isCompound = (name: string): boolean => /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/.test(name);

/** Reads a code span, or a word of prose, as the name of something in code. */
export function parseSymbol(token: string, spanned: boolean): SymbolToken | undefined {
  if (/^--[a-z][a-z\d-]+$/.test(token)) return { name: token, written: token, wordlike: false };
  const [, prefix = "", name, rest] = SYMBOL.exec(token) ?? [];
  if (!name || name.length < 3 || LITERALS.test(name) || PLACEHOLDER.test(name)) return undefined;
  const called = rest?.startsWith("(") ?? false;
  if (!spanned && !called && !isCompound(name)) return undefined;
  // Outside a code span, PostHog, macOS and iPhone are brands.
  const brandlike = !spanned && /^(?:[A-Z][a-z]+[A-Z]+[a-z]*|[A-Z]+[a-z]+|[a-z]+[A-Z]+s?|[a-z][A-Z][a-z]+)$/.test(name);
  return {
    name,
    qualifier: prefix.replace(/\W+$/, "") || undefined,
    written: prefix + name,
    wordlike: !called && (brandlike || !isCompound(name)),
  };
}
