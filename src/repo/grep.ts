import { chunks } from "../core/collections.js";
import { CouldNotRun } from "../core/errors.js";
import { escapeRegExp } from "../core/text.js";
import type { Git, GitResult } from "./git.js";
import type { Hit, Search, SearchResult } from "./snapshot.js";

// Keeps the command line within what Windows accepts; past it, everything is searched and the hits are filtered.
const MAX_PATHSPEC_LENGTH = 20_000;
// PCRE refuses a pattern that compiles to over 64 KB.
const TERMS_PER_PATTERN = 400;
const BOUNDED_BYTES = 4 << 20;
const IDENTIFIER_CHARACTER = "[A-Za-z0-9_]";
// `-w` rejects a match inside a word too, but only after every term has been tried there.
const WORD_START = `(?<!${IDENTIFIER_CHARACTER})`;

/** One `git grep` for all the terms, over a commit or, without one, over the work tree. */
export async function grep(git: Git, commit: string | undefined, search: Search): Promise<SearchResult> {
  const terms = search.terms.filter((term) => term !== "" && !term.includes("\n"));
  if (terms.length === 0 || search.within?.length === 0) return { hits: [], unread: [] };

  const run = (without: string[]) => {
    const scope = [
      "-n",
      "-z",
      "--no-recurse-submodules",
      commit ?? "--untracked",
      "--",
      ...pathspecs(search),
      ...without.map((path) => `:(exclude,literal)${path}`),
    ];
    return runGrep(git, scope, { ...search, terms });
  };

  let result = await run([]);
  // In a partial clone git gives up at the first blob that was left out.
  const leftOut =
    commit && result.code > 1 && result.stderr.includes("promisor") ? await missingFiles(git, commit) : [];
  if (leftOut.length > 0) result = await run(leftOut);
  if (result.code > 1) {
    throw new CouldNotRun(`git grep failed (${result.stderr.trim()}). Check that the repository is whole.`);
  }

  const prefix = commit === undefined ? 0 : commit.length + 1;
  const wanted = search.within && new Set(search.within);
  const hits: Hit[] = [];
  for (const [, name = "", line, match = ""] of result.stdout.toString().matchAll(/([^\0]+)\0(\d+)\0(.*)\n/g)) {
    const path = name.slice(prefix);
    if (wanted?.has(path) ?? true) hits.push({ path, line: Number(line), match });
  }
  const failures = result.stderr.matchAll(/^error: (?:failed to stat )?'(.+)': /gm);
  const unread = [...leftOut, ...[...failures].map(([, name = ""]) => name.slice(prefix))];
  return { hits, unread: unread.filter((path) => wanted?.has(path) ?? true), cut: result.cut };
}

/** Prints each match of the terms. `scope` says where to look, and how to label a match. */
export async function runGrep(git: Git, scope: string[], { terms, mode, bounded }: Search): Promise<GitResult> {
  const options = ["grep", "-I", "-o", "--no-column", "-f", "-", ...(mode === "substring" ? [] : ["-w"])];
  const withSyntax = (flag: string, start = "") =>
    git.run([...options, flag, ...scope], patterns(terms, mode, start), bounded ? BOUNDED_BYTES : undefined);
  // PCRE is many times faster, but not every git is built with it.
  const fast = await withSyntax("-P", mode === "substring" ? "" : WORD_START);
  return fast.code > 1 && /perl|pcre/i.test(fast.stderr) ? withSyntax("-E") : fast;
}

async function missingFiles(git: Git, commit: string): Promise<string[]> {
  const [objects, listing] = await Promise.all([
    git.text(["rev-list", "--objects", "--quiet", "--missing=print", `${commit}^{tree}`]),
    git.text(["ls-tree", "-r", "-z", "--full-tree", commit]),
  ]);
  const missing = new Set(objects.match(/(?<=^\?)\w+/gm));
  return [...listing.matchAll(/ (\w+)\t([^\0]+)\0/g)].flatMap(([, oid = "", path = ""]) =>
    missing.has(oid) ? [path] : [],
  );
}

function patterns(terms: readonly string[], mode: Search["mode"], start: string): string {
  const tail = mode === "prefix" ? `${IDENTIFIER_CHARACTER}*` : "";
  const toPattern = (term: string) => (mode === "prefix" ? term.split("*") : [term]).map(escapeRegExp).join(tail);
  const longestFirst = terms.toSorted((a, b) => b.length - a.length).map(toPattern);
  return chunks(longestFirst, TERMS_PER_PATTERN)
    .map((some) => `${start}(${some.join("|")})${tail}\n`)
    .join("");
}

function pathspecs({ within, skipEndings = [] }: Search): string[] {
  const included = within?.map((path) => `:(literal)${path}`) ?? [];
  const excluded = skipEndings.map((ending) => `:(exclude,icase)*${ending}`);
  return included.join().length > MAX_PATHSPEC_LENGTH ? excluded : [...included, ...excluded];
}
