import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { type Node, Parser, Language as Wasm } from "web-tree-sitter";
import { memoize, once } from "../../../core/collections.js";
import { type Grammar, grammarOf } from "./grammars.js";
import { lineOf } from "./language.js";
import { LANGUAGES } from "./languages.js";

/** A larger source file is generated or bundled, and nobody edits its callers. */
const LONGEST_SOURCE = 500_000;
const IDENTIFIERS = [
  "identifier",
  "type_identifier",
  "property_identifier",
  "field_identifier",
  "shorthand_property_identifier",
  "shorthand_property_identifier_pattern",
];

export interface Exported {
  name: string;
  owner?: string;
  /** Without its body, comments and layout. Absent where it is declared elsewhere. */
  signature?: string;
  line: number;
}

/** What a source file offers and what it uses. */
export interface Outline {
  exports: Exported[];
  imports: { module: string; line: number }[];
  /** The first line on which each identifier stands, outside comments and strings. */
  identifiers: Map<string, number>;
  sharesFolder: boolean;
  /** The parser had to skip something, so an export may be missing from the list. */
  flawed: boolean;
}

/** The bundle has each .wasm file beside it. Run from the source, it is in its package. */
function wasm(file: string, folder: string): Buffer {
  const beside = fileURLToPath(new URL(file, import.meta.url));
  return readFileSync(existsSync(beside) ? beside : createRequire(import.meta.url).resolve(`${folder}/${file}`));
}

const runtime = once(() => Parser.init({ wasmBinary: wasm("web-tree-sitter.wasm", "web-tree-sitter") } as object));

const parserFor = memoize(async (grammar: Grammar) => {
  await runtime();
  const language = await Wasm.load(
    wasm(`tree-sitter-${grammar.replace("javascript", "tsx")}.wasm`, "@vscode/tree-sitter-wasm/wasm"),
  );
  return new Parser().setLanguage(language);
});

/** Nothing for a language that is not covered, or a file too large to be anyone's source. */
export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const grammar = grammarOf(path);
  const tree = grammar && text.length <= LONGEST_SOURCE ? (await parserFor(grammar)).parse(text) : undefined;
  if (!grammar || !tree) return undefined;
  try {
    const { exportsOf, importTypes, modulesOf, sharesFolder = false } = LANGUAGES[grammar];
    const ofType = (types: string[]) => tree.rootNode.descendantsOfType(types).filter((node) => node !== null);
    return {
      exports: exportsOf(tree.rootNode).map(({ node, ...rest }) => ({ ...rest, signature: node && signatureOf(node) })),
      imports: ofType(importTypes).flatMap((node) => modulesOf(node).map((module) => ({ module, line: lineOf(node) }))),
      identifiers: new Map(
        ofType(IDENTIFIERS)
          .reverse()
          .map((node) => [node.text, lineOf(node)]),
      ),
      sharesFolder,
      flawed: tree.rootNode.hasError,
    };
  } finally {
    tree.delete();
  }
}

/** A declaration up to its body or value. A value that is a function lends its own head. */
function signatureOf(node: Node): string {
  const value = node.childForFieldName("value") ?? node.childForFieldName("right");
  const fields = node.type === "type_spec" ? node.childForFieldName("type") : undefined;
  const end = node.childForFieldName("body") ?? value?.childForFieldName("body") ?? value ?? fields;
  const comments = node.descendantsOfType(["comment", "line_comment", "block_comment"], undefined, end?.startPosition);
  const head = node.text.slice(0, (end?.startIndex ?? node.endIndex) - node.startIndex);
  return comments
    .reduce((rest, comment) => rest.replace(comment?.text ?? "", ""), head)
    .replace(/\s+/g, " ")
    .replace(/(?<=[([{<]) |[,;]? ?(?=[)\]}])| ?(?:=>|[=:;]) ?$/g, "")
    .replaceAll("'", '"')
    .trim();
}
