import { escapeRegExp } from "../../../core/text.js";
import type { PackageSyntax, Requirement, Snippet, SnippetEntry } from "../types.js";
import { unlessPlaceholder } from "./snippet.js";

/** A module's path starts with a host, which the standard library's and a folder's do not. */
const MODULE = /^[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}(?:\/[\w~-][\w.~-]*)+$/;

function parse(operand: string): Requirement | undefined {
  const [path = "", wanted] = operand.split("@");
  const name = path.replace(/\/\.\.\.$/, "");
  return MODULE.test(name) && wanted !== "none" ? { name, wanted: unlessPlaceholder(wanted) } : undefined;
}

function snippet({ rows, language, caption }: Snippet): SnippetEntry[] {
  if (!/^(?:go|gomod|go-mod|mod|text|)$/.test(language)) return [];
  const replaced = rows.filter((row) => row.includes("=>"));
  let directive = caption.includes("go.mod") ? "require" : "";
  return rows.flatMap((text, row) => {
    directive = /^\s*(\w+) \(/.exec(text)?.[1] ?? directive;
    const [, own = directive, subject = "", version] = /^\s*(?:(\w+) )?(\S+) (v\d\S*)\s*(?:\/\/.*)?$/.exec(text) ?? [];
    const isRequired = own === "require" && !replaced.some((line) => line.includes(subject));
    const requirement = isRequired ? parse(`${subject}@${version}`) : undefined;
    return requirement ? { ...requirement, row, subject } : [];
  });
}

export const GO: PackageSyntax = {
  title: "the Go module proxy",
  words: /\bgo\.mod\b|\bGo (?:module|package|library)/,
  ownNames: MODULE,
  installs: /^go (?:get|install) /,
  runs: /^go run /,
  flags: { bare: /^-(?:[udtvx]|tool)$/ },
  parse,
  snippet,
  ownIndex: {
    // A module beside the repository's own, or one that it replaces, need not be public.
    files: /(?:^|\/)go\.(?:mod|work)$/,
    lines(name) {
      const owner = escapeRegExp(name.split("/", /^(?:github|gitlab|bitbucket)\./.test(name) ? 2 : 1).join("/"));
      return new RegExp(`^module ${owner}/|${escapeRegExp(name)}\\s.*=>`, "i");
    },
  },
};
