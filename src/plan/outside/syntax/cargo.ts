import { DEPENDENCY } from "../../wording/packages.js";
import type { PackageSyntax, Snippet, SnippetEntry } from "../types.js";
import { captionNames, tomlDependency, tomlRows, unlessPlaceholder } from "./snippet.js";

const TABLE = /^(?:workspace\.|target\..+\.)?(?:dev-|build-)?dependencies$/;

function snippet(code: Snippet): SnippetEntry[] {
  const named = captionNames(code, "Cargo.toml");
  const isFragment = named === true && DEPENDENCY.test(code.caption);
  return (named === false ? [] : tomlRows(code)).flatMap(({ row, table, text }) => {
    const dependency = TABLE.test(table) || (isFragment && table === "") ? tomlDependency(text) : undefined;
    if (!dependency?.version || /^(?:name|version|edition|rust-version|resolver)$/.test(dependency.key)) return [];
    const { key, version, options } = dependency;
    const name = /\bpackage\s*=\s*"([^"]+)"/.exec(options)?.[1] ?? key;
    return { row, subject: name, name, wanted: unlessPlaceholder(version), ownIndex: /\bregistry\s*=/.test(options) };
  });
}

export const CARGO: PackageSyntax = {
  title: "crates.io",
  words: /\b(?:crates?|cargo|rust)\b/i,
  installs: /^cargo (?:\+\S+ )?(?:add|install|binstall) /,
  flags: {
    bare: /^--(?:dev|build|optional|locked|force|quiet|(?:no-)?default-features|all-features)$/,
    local: /^--(?:path|git)$/,
  },
  parse(operand) {
    const [, name, wanted] = /^([a-z][\w-]*)(?:@(.+))?$/i.exec(operand) ?? [];
    return name ? { name, wanted: wanted === "latest" ? undefined : unlessPlaceholder(wanted) } : undefined;
  },
  snippet,
  ownIndex: { files: /(?:^|\/)\.cargo\/config(?:\.toml)?$/, lines: () => /^\s*(?:replace-with|default)\s*=/ },
};
