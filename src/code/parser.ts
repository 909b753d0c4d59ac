import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Language as Grammar, Parser, Query, type Tree } from "web-tree-sitter";
import { memoize, once } from "../core/collections.js";
import { readCalls } from "./calls.js";
import { capturesOf } from "./captures.js";
import { gapsIn } from "./gaps.js";
import type { Language } from "./languages.js";
import { assemble } from "./outline.js";
import type { Outline } from "./types.js";

/** The parser reports once in 100 steps. Source takes under 2 steps a character, and text made to trap it far more. */
const CHARACTERS_PER_REPORT = 5;
/** A query takes quadratic time over the loose tokens of one error. */
const WIDEST_ERROR = 2000;
const MATCH_LIMIT = 1000;

/** The bundle has each .wasm file beside it. Run from the source, it is in its package. */
function wasm(file: string): Buffer {
  const beside = fileURLToPath(new URL(basename(file), import.meta.url));
  return readFileSync(existsSync(beside) ? beside : createRequire(import.meta.url).resolve(file));
}

const runtime = once(() => {
  // V8 would spend seconds optimising a grammar that is used for milliseconds.
  setFlagsFromString("--liftoff-only");
  return Parser.init({ wasmBinary: wasm("web-tree-sitter/web-tree-sitter.wasm") } as object);
});

const load = memoize(async (file: string) => {
  await runtime();
  const grammar = await Grammar.load(wasm(file));
  return { parser: new Parser().setLanguage(grammar), compile: memoize((query: string) => new Query(grammar, query)) };
});

/** Calls are read only for a snippet. Nothing if the text is too tangled to parse. */
export async function parse(language: Language, text: string, snippet = false): Promise<Outline | undefined> {
  const parses: { tree: Tree; compile(query: string): Query }[] = [];
  try {
    // A snippet's errors are seldom the grammar's fault.
    for (const file of language.grammars.slice(0, snippet ? 1 : undefined)) {
      const { parser, compile } = await load(file);
      let reports = 100 + text.length / CHARACTERS_PER_REPORT;
      parser.reset();
      const tree = parser.parse(text, null, { progressCallback: () => --reports < 0 });
      if (tree) parses.push({ tree, compile });
      if (!tree?.rootNode.hasError) break;
    }
    const best = parses.find(({ tree }) => !tree.rootNode.hasError) ?? parses[0];
    if (!best) return undefined;

    const root = best.tree.rootNode;
    if (root.hasError && root.descendantsOfType("ERROR").some((node) => node.childCount > WIDEST_ERROR))
      return undefined;
    const gaps = gapsIn(root, !snippet, language.query.includes("@member"));
    let broken = gaps.length > 0;
    const run = (source: string) => {
      const query = best.compile(source);
      const matches = query.matches(root, { matchLimit: MATCH_LIMIT });
      broken ||= query.didExceedMatchLimit();
      return capturesOf(matches);
    };
    const [definitions = "", calls] = language.query.split("; Snippets only");
    const outline = assemble(run(definitions), text, language, gaps);
    return { ...outline, calls: snippet && calls ? readCalls(run(calls), text, outline) : [], broken };
  } finally {
    for (const { tree } of parses) tree.delete();
  }
}
