import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  absent,
  found,
  unavailable
} from "./chunk-MYJVC2GF.js";
import {
  decodeText,
  escapeRegExp
} from "./chunk-BCWLHWTA.js";
import {
  chunks,
  once,
  unique
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/sources/base-snapshot.ts
import { setImmediate } from "node:timers/promises";

// src/sources/grep.ts
var MAX_PATHSPEC_LENGTH = 2e4;
var TERMS_PER_PATTERN = 400;
var BOUNDED_BYTES = 4 << 20;
var IDENTIFIER_CHARACTER = "[A-Za-z0-9_]";
var WORD_START = `(?<!${IDENTIFIER_CHARACTER})`;
async function grep(git, commit, search) {
  const terms = search.terms.filter((term) => term !== "" && !term.includes("\n"));
  if (terms.length === 0 || search.within?.length === 0) return { hits: [], unread: [] };
  const run = (without) => {
    const scope = [
      "-n",
      "-z",
      "--no-recurse-submodules",
      commit ?? "--untracked",
      "--",
      ...pathspecs(search),
      ...without.map((path) => `:(exclude,literal)${path}`)
    ];
    return runGrep(git, scope, { ...search, terms });
  };
  let result = await run([]);
  const leftOut = commit && result.code > 1 && result.stderr.includes("promisor") ? await missingFiles(git, commit) : [];
  if (leftOut.length > 0) result = await run(leftOut);
  if (result.code > 1) {
    throw new CouldNotRun(`git grep failed (${result.stderr.trim()}). Check that the repository is whole.`);
  }
  const prefix = commit === void 0 ? 0 : commit.length + 1;
  const wanted = search.within && new Set(search.within);
  const hits = [];
  for (const [, name = "", line, match = ""] of result.stdout.toString().matchAll(/([^\0]+)\0(\d+)\0(.*)\n/g)) {
    const path = name.slice(prefix);
    if (wanted?.has(path) ?? true) hits.push({ path, line: Number(line), match });
  }
  const failures = result.stderr.matchAll(/^error: (?:failed to stat )?'(.+)': /gm);
  const unread = [...leftOut, ...[...failures].map(([, name = ""]) => name.slice(prefix))];
  return { hits, unread: unread.filter((path) => wanted?.has(path) ?? true), cut: result.cut };
}
async function runGrep(git, scope, { terms, mode, bounded }) {
  const options = ["grep", "-I", "-o", "--no-column", "-f", "-", ...mode === "substring" ? [] : ["-w"]];
  const withSyntax = (flag, start = "") => git.run([...options, flag, ...scope], patterns(terms, mode, start), bounded ? BOUNDED_BYTES : void 0);
  const fast = await withSyntax("-P", mode === "substring" ? "" : WORD_START);
  return fast.code > 1 && /perl|pcre/i.test(fast.stderr) ? withSyntax("-E") : fast;
}
async function missingFiles(git, commit) {
  const [objects, listing] = await Promise.all([
    git.text(["rev-list", "--objects", "--quiet", "--missing=print", `${commit}^{tree}`]),
    git.text(["ls-tree", "-r", "-z", "--full-tree", commit])
  ]);
  const missing = new Set(objects.match(/(?<=^\?)\w+/gm));
  return [...listing.matchAll(/ (\w+)\t([^\0]+)\0/g)].flatMap(
    ([, oid = "", path = ""]) => missing.has(oid) ? [path] : []
  );
}
function patterns(terms, mode, start) {
  const tail = mode === "prefix" ? `${IDENTIFIER_CHARACTER}*` : "";
  const toPattern = (term) => (mode === "prefix" ? term.split("*") : [term]).map(escapeRegExp).join(tail);
  const longestFirst = terms.toSorted((a, b) => b.length - a.length).map(toPattern);
  return chunks(longestFirst, TERMS_PER_PATTERN).map((some) => `${start}(${some.join("|")})${tail}
`).join("");
}
function pathspecs({ within, skipEndings = [] }) {
  const included = within?.map((path) => `:(literal)${path}`) ?? [];
  const excluded = skipEndings.map((ending) => `:(exclude,icase)*${ending}`);
  return included.join().length > MAX_PATHSPEC_LENGTH ? excluded : [...included, ...excluded];
}

// src/sources/base-snapshot.ts
var BINARY_ENDING = /\.(?:png|jpe?g|gif|webp|tiff?|ico|icns|mp[34]|mov|webm|wav|woff2?|[ot]tf|pdf|zip|t?gz|jar|wasm|pyc)$/i;
var BaseSnapshot = class {
  constructor(git, commit) {
    this.git = git;
    this.commit = commit;
  }
  git;
  commit;
  texts = /* @__PURE__ */ new Map();
  batch;
  entries = once(() => this.list());
  /** Only those that occur, since git tries each on every path. */
  binaryEndings = once(
    async () => unique([...(await this.entries()).keys()].flatMap((path) => BINARY_ENDING.exec(path)?.[0].toLowerCase() ?? []))
  );
  async read(paths) {
    const entries = await this.entries();
    for (const path of paths) {
      if (entries.get(path)?.type === "file" && !this.texts.has(path)) this.texts.set(path, this.loadSoon(path));
    }
    const other = (path) => entries.has(path) ? unavailable("it is a link or a submodule") : absent;
    const answers = paths.map(async (path) => [path, await (this.texts.get(path) ?? other(path))]);
    return new Map(await Promise.all(answers));
  }
  /** The checkers of a plan all ask in the same turn, and share one git process. */
  async loadSoon(path) {
    if (!this.batch) {
      const paths = [];
      const loaded = setImmediate().then(() => {
        this.batch = void 0;
        return this.load(paths);
      });
      this.batch = { paths, loaded };
    }
    const index = this.batch.paths.push(path) - 1;
    return asText((await this.batch.loaded)[index] ?? absent);
  }
  async search(search) {
    const skipEndings = [...search.skipEndings ?? [], ...search.within ? [] : await this.binaryEndings()];
    return grep(this.git, this.commit, { ...search, skipEndings });
  }
};
function asText(bytes) {
  if (bytes.outcome !== "found") return bytes;
  const text = decodeText(bytes.value);
  return text === void 0 ? unavailable("it is a binary file") : found(text);
}
function entryType(mode) {
  if (mode === "160000") return "submodule";
  return mode === "120000" ? "link" : "file";
}

export {
  runGrep,
  BaseSnapshot,
  entryType
};
