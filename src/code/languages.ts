import { readFileSync } from "node:fs";
import { memoize, once } from "../core/collections.js";
import { extensionOf } from "../plan/references/path-token.js";
import REGISTRY from "./languages.json" with { type: "json" };

export interface Language {
  id: string;
  /** Its file endings, and any other names that a fence gives it. */
  names: string[];
  /**
   * Its `.wasm` files. A later one is tried only on what the earlier cannot parse: TSX reads nearly all TypeScript and
   * JavaScript, so most reviews load one grammar for the three.
   */
  grammars: string[];
  readonly query: string;
  /** What the query's `; KEY: VALUE` lines say of the language. docs/languages.md lists the keys. */
  facts(key: string): readonly string[];
}

export const LANGUAGES = REGISTRY.map(([id = "", names = "", ...grammars]): Language => {
  // The bundle has this folder beside it too.
  const query = once(() => readFileSync(new URL(`queries/${id}.scm`, import.meta.url), "utf8"));
  return {
    id,
    names: names.split(" "),
    grammars,
    get query() {
      return query();
    },
    facts: memoize((key: string) => query().match(new RegExp(`(?<=^; ${key}: ).+`, "gm")) ?? []),
  };
});

const BY_NAME = new Map(LANGUAGES.flatMap((each) => [each.id, ...each.names].map((name) => [name, each])));

/** By a fence's word. Asking loads no parser. */
export const languageNamed = (name: string): Language | undefined => BY_NAME.get(name.toLowerCase());
export const languageOf = (path: string): Language | undefined => BY_NAME.get(extensionOf(path));
