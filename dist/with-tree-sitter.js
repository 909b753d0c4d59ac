import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Language, Parser, Query } from "./tree-sitter.js";
import { memoize, once } from "./start.js";
import { assemble, capturesOf, gapsIn, readCalls } from "./code.js";
// src/code/parser.ts
const CHARACTERS_PER_REPORT = 5;
const WIDEST_ERROR = 2e3;
const MATCH_LIMIT = 1e3;
function wasm(file) {
	const beside = fileURLToPath(new URL(basename(file), import.meta.url));
	return readFileSync(existsSync(beside) ? beside : createRequire(import.meta.url).resolve(file));
}
const runtime = once(() => {
	setFlagsFromString("--liftoff-only");
	return Parser.init({ wasmBinary: wasm("web-tree-sitter/web-tree-sitter.wasm") });
});
const load = memoize(async (file) => {
	await runtime();
	const grammar = await Language.load(wasm(file));
	return {
		parser: new Parser().setLanguage(grammar),
		compile: memoize((query) => new Query(grammar, query))
	};
});
async function parse(language, text, snippet = false) {
	const parses = [];
	try {
		for (const file of language.grammars.slice(0, snippet ? 1 : void 0)) {
			const { parser, compile } = await load(file);
			let reports = 100 + text.length / CHARACTERS_PER_REPORT;
			parser.reset();
			const tree = parser.parse(text, null, { progressCallback: () => --reports < 0 });
			if (tree) parses.push({
				tree,
				compile
			});
			if (!tree?.rootNode.hasError) break;
		}
		const best = parses.find(({ tree }) => !tree.rootNode.hasError) ?? parses[0];
		if (!best) return void 0;
		const root = best.tree.rootNode;
		if (root.hasError && root.descendantsOfType("ERROR").some((node) => node.childCount > WIDEST_ERROR)) return void 0;
		const gaps = gapsIn(root, !snippet, language.query.includes("@member"));
		let broken = gaps.length > 0;
		const run = (source) => {
			const query = best.compile(source);
			const matches = query.matches(root, { matchLimit: MATCH_LIMIT });
			broken ||= query.didExceedMatchLimit();
			return capturesOf(matches);
		};
		const [definitions = "", calls] = language.query.split("; Snippets only");
		const outline = assemble(run(definitions), text, language, gaps);
		return {
			...outline,
			calls: snippet && calls ? readCalls(run(calls), text, outline) : [],
			broken
		};
	} finally {
		for (const { tree } of parses) tree.delete();
	}
}
export { parse };
