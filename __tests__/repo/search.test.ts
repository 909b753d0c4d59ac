import { describe, expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import { escapeRegExp } from "../../src/core/text.js";
import { resolveSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { Searcher } from "../../src/repo/search.js";
import { WordIndex } from "../../src/repo/word-index.js";
import { workTreeSnapshot } from "../../src/repo/work-tree-snapshot.js";
import { createRepo } from "../support/repo.js";

const places = ({ hits }) => hits.map(({ path, line, match }) => `${path}:${line} ${match}`);

let serial = 0;
/** A search of these texts, and the paths that it has loaded. */
function inMemory(texts, options?) {
  const loaded = [];
  const files = Object.keys(texts).map((path) => ({ path, oid: `test ${++serial}` }));
  const load = async (some, visit) => {
    for (const file of some) {
      loaded.push(file.path);
      visit(file, { outcome: "found", value: Buffer.from(texts[file.path]) });
    }
  };
  const searcher = new Searcher(new Git("."), files, load, options);
  return { loaded, search: async (search) => places(await searcher.search(search)) };
}

test("every mode finds what a regular expression finds, whether or not the files fit in one index", async () => {
  const text = (parts, maxLength) => fc.array(fc.constantFrom(...parts), { maxLength }).map((all) => all.join(""));
  const parts = ["a", "ab", "B", "_", "7", " ", ".", "-", "é"];
  const query = fc.record({
    terms: fc.uniqueArray(text([...parts, "*"], 4).filter(Boolean), { minLength: 1, maxLength: 40, size: "max" }),
    mode: fc.constantFrom("word", "prefix", "substring"),
    first: fc.boolean(),
  });
  const texts = fc.array(text([...parts, "\n", "\r\n", "\r"], 60), { maxLength: 4 });
  const property = fc.asyncProperty(texts, query, fc.boolean(), async (contents, { terms, mode, first }, tiny) => {
    const patternOf = (term) =>
      ({
        word: `(?<!\\w)${escapeRegExp(term)}(?!\\w)`,
        prefix: `(?<!\\w)${term.split("*").map(escapeRegExp).join("\\w*")}\\w*`,
        substring: escapeRegExp(term),
      })[mode];
    const expected = contents.flatMap((content, file) => {
      const all = content
        .split(/\r\n?|\n/)
        .flatMap((line, at) =>
          terms.flatMap((term) => (line.match(new RegExp(patternOf(term), "g")) ?? []).map((match) => [at + 1, match])),
        )
        .filter(([, match]) => match !== "");
      const isFirst = (hit) => all.find(([, match]) => match === hit[1]) === hit;
      return (first || mode === "prefix" ? all.filter(isFirst) : all).map(([at, match]) => `${file}:${at} ${match}`);
    });
    const { search } = inMemory({ ...contents }, tiny ? { index: new WordIndex(1) } : undefined);
    expect((await search({ terms, mode, first })).sort()).toEqual(expected.sort());
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("a word is still found after the table of words has grown", async () => {
  const { search } = inMemory({ "a.ts": Array.from({ length: 40_000 }, (_, at) => `w${at}`).join("\n") });
  expect(await search({ terms: ["w0", "w39999"], first: true })).toEqual(["a.ts:1 w0", "a.ts:40000 w39999"]);
});

test("a file is read once, and again only to place every hit of a word that it holds", async () => {
  const { search, loaded } = inMemory({ "a.ts": "addItem(addItem)", "b.ts": "dropItem" });
  await Promise.all([search({ terms: ["addItem"], first: true }), search({ terms: ["d*Item"], mode: "prefix" })]);
  await search({ terms: ["no such text"], mode: "substring" });
  expect(loaded).toEqual(["a.ts", "b.ts"]);
  expect(await search({ terms: ["addItem"] })).toEqual(["a.ts:1 addItem", "a.ts:1 addItem"]);
  expect(loaded).toEqual(["a.ts", "b.ts", "a.ts"]);
});

describe("data files", () => {
  const texts = {
    "a.ts": "total taxRate",
    "big.json": `total${" ".repeat(300_000)}`,
    "notes.md": "tax",
    "rows.csv": "total,tax",
    "small.json": "total",
  };

  test("are left out for a term that source holds, cold or warm", async () => {
    const { search, loaded } = inMemory(texts);
    const inSource = ["a.ts:1 total", "small.json:1 total"];
    expect(await search({ terms: ["total"] })).toEqual(inSource);
    expect(loaded).not.toContain("rows.csv");
    expect(await search({ terms: ["total"], data: true })).toHaveLength(4);
    expect(await search({ terms: ["total"] })).toEqual(inSource);
    expect(await search({ terms: ["total"], within: ["a.ts", "rows.csv"] })).toContain("rows.csv:1 total");
  });

  test.each(["word", "prefix"])("are searched for a %s that only prose or a longer name holds", async (mode) => {
    expect(await inMemory(texts).search({ terms: ["tax"], mode })).toContain("rows.csv:1 tax");
  });
});

describe.each([
  ["a commit", (dir) => resolveSnapshot(new Git(dir), "main")],
  ["a work tree", async (dir) => workTreeSnapshot(new Git(dir))],
])("in %s", (_, open) => {
  test("text is searched whatever git makes of it", async () => {
    const { dir } = createRepo({
      ".gitattributes": "*.ts -diff",
      "CMakeLists.txt": "option(WITH_CART)",
      "a.ts": "WITH_CART",
      "b.cs": Buffer.from("\uFEFF// ü\r\nWITH_CART", "utf16le"),
      "c.js": 'join("\0", WITH_CART)',
      "d.dat": "\0\0\0\0WITH_CART",
      "encrypted.py": "\0\0\0\0",
      "notes.txt": "WITH_CART",
    });
    const result = await (await open(dir)).search({ terms: ["WITH_CART"], skipEndings: [".txt"] });
    expect(places(result)).toEqual(["CMakeLists.txt:1", "a.ts:1", "b.cs:2", "c.js:1"].map((at) => `${at} WITH_CART`));
    expect(result.unread).toEqual(["encrypted.py"]);
  });
});

test("a file that is too large is unread, and hides nothing after it", async () => {
  const huge = Buffer.alloc(33 << 20, "a");
  const repo = createRepo({ "a.sql": huge, "b.ts": "afterTheDump" });
  repo.write({ "c.sql": huge });
  const result = await workTreeSnapshot(new Git(repo.dir)).search({ terms: ["afterTheDump"] });
  expect([places(result), result.unread]).toEqual([["b.ts:1 afterTheDump"], ["a.sql", "c.sql"]]);
});

test("a work tree is searched as it is now, even where git was told not to look", async () => {
  const names = ["assumed.ts", "edited.ts", "same.ts", "skipped.ts", "sparse.ts"];
  const repo = createRepo(Object.fromEntries(names.map((name) => [name, "before"])));
  repo.git("update-index", "--assume-unchanged", "assumed.ts");
  repo.git("update-index", "--skip-worktree", "skipped.ts", "sparse.ts");
  for (const word of ["after1", "after2"]) {
    repo.write({ "assumed.ts": word, "edited.ts": word, "skipped.ts": word, "sparse.ts": "" });
    repo.write({ "sparse.ts": null });
    const { hits } = await workTreeSnapshot(new Git(repo.dir)).search({ terms: ["before", "after1", "after2"] });
    expect(hits.map(({ match }) => match)).toEqual([word, word, "before", word, "before"]);
  }
});

test("one git process reads the files of every revision", async () => {
  const repo = createRepo({ "a.ts": "firstName" });
  repo.commit({ "a.ts": "secondName", "b.ts": "thirdName" });
  const git = new Git(repo.dir);
  const start = jest.spyOn(git, "start");
  const snapshots = await Promise.all(["main", "main~"].map((name) => resolveSnapshot(git, name)));
  await Promise.all(snapshots.map((snapshot) => snapshot.entries()));
  for (const snapshot of snapshots) {
    await snapshot.read(["a.ts"]);
    await snapshot.search({ terms: ["thirdName"] });
  }
  expect(start.mock.calls.filter(([[command]]) => command === "cat-file")).toHaveLength(1);
});
