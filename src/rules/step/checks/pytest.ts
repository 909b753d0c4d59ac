import { isFileName } from "../../../plan/references/path-token.js";
import type { Word } from "../../../plan/types.js";
import { baseName } from "../../../repo/file-index.js";
import {
  checkFolder,
  checkName,
  filesUnder,
  hasWords,
  isPlanned,
  locate,
  type Miss,
  miss,
  type Selection,
  writesTests,
} from "./selection.js";

/** `pytest tests/unit tests/test_cart.py::TestCart::test_total -k "empty or full"`. */
export async function checkPytest(selection: Selection): Promise<Miss[]> {
  const { paths, names, places, moved } = selection;
  const scopes = paths.map(({ text }) => locate(selection, text));
  const isKnown = scopes.every((found) => found.length > 0);
  const files = isKnown ? filesUnder(selection, paths.length > 0 ? scopes.flat() : places, /test.*\.py$/) : [];
  const misses = await Promise.all([
    ...paths.map((word, index) => {
      if (word.test) return checkNode(selection, word.test, scopes[index] ?? []);
      return isFileName(word.text) || moved || !word.text.includes("/") ? [] : checkFolder(selection, word, word.text);
    }),
    // A keyword also matches the ids of parameters, which may come from anywhere.
    ...names.map(async (word) => {
      const alternatives = /^\w+(?: or \w+)*$/.test(word.text) ? word.text.split(" or ") : [""];
      const found = await checkName(selection, word, alternatives, files, hasWords, /(?<=def )test\w+/g);
      return found.map((each) => ({ ...each, closed: alternatives.every((name) => /^test/i.test(name)) }));
    }),
  ]);
  return misses.flat();
}

/** A test given by its file, its class and its name. */
async function checkNode(selection: Selection, word: Word, paths: string[]): Promise<Miss[]> {
  const { world, planned } = selection.context;
  const [name = "", owner] = word.text.split("::").reverse();
  const [path] = paths;
  if (!path || word.expands || !/^[\w:]+$/.test(word.text) || isPlanned(selection, name)) return [];
  const versions = (await Promise.all(paths.map((each) => world.code.outlines(each)))).flat();
  const definitions = versions.flatMap(({ outline }) => outline.definitions);
  const imported = versions.flatMap(({ outline }) => outline.imports.flatMap(({ names }) => names));
  const isThere =
    definitions.some((each) => each.name === name && each.owner === owner) ||
    imported.some((each) => [name, owner].includes(each.as ?? each.name));
  const isWritten = planned.plans.some(({ references }) =>
    references.some(
      (each) => each.kind === "path" && baseName(each.path) === baseName(path) && each.cue.kind !== "argument",
    ),
  );
  if (versions.length === 0 || isThere || (isWritten && writesTests(selection))) return [];

  const bases = definitions.filter((each) => each.name === owner).flatMap((each) => each.bases ?? []);
  const isOpen =
    bases.some((base) => !/(?:TestCase|^object)$/.test(base)) ||
    versions.some(
      ({ text, outline }) => outline.broken || /import \*|globals\(\)|setattr\(\w+, *f|scenarios\(/.test(text),
    );
  const tests = definitions.flatMap((each) =>
    /^test/i.test(each.name) ? [each.owner ?? [], each.name].flat().join("::") : [],
  );
  const same = tests.filter((test) => test.endsWith(`::${name}`) || test === name);
  const found = miss(selection, word, `${path} has no test ${word.text}.`, path, tests);
  if (isOpen)
    return [
      {
        ...found,
        status: "UNVERIFIED",
        message: `${path} does not define ${word.text}, but may inherit or import it.`,
      },
    ];
  const message = same[0] ? `${path} has no test ${word.text}. Write ${same[0]}.` : found.message;
  return [{ ...found, message, closed: !writesTests(selection) }];
}
