import { posix } from "node:path";
import { searchReceipt } from "../../../core/receipt.js";
import { count, nearestWord } from "../../../core/text.js";
import { mayWriteTests, namesApart } from "../../../plan/shell/planned-tests.js";
import type { TestRun, Word } from "../../../plan/types.js";
import { baseName, folderOf } from "../../../repo/file-index.js";
import { type Text, textsOf } from "../../../repo/repository.js";
import { nearest } from "../../../repo/resemblance.js";
import { bare } from "../../../repo/resolve-path.js";
import type { Diagnostic, RuleContext } from "../../rule.js";

/** More test files than this are not read for one name. */
const MAX_FILES = 1000;

/** A test runner's arguments, and the folders of the repository in which it may run. */
export type Selection = TestRun & { context: RuleContext; places: string[] };

/** An argument that selects nothing. `closed` if all that it could select was read. */
export type Miss = Pick<Diagnostic, "message" | "receipts" | "status"> & { word: Word; closed: boolean };

export function miss({ context }: Selection, word: Word, message: string, scope: string, real: string[] = []): Miss {
  const offer = nearest(word.text, real)?.name ?? nearestWord(word.text, real);
  const remedy = offer ? `The nearest is ${offer}.` : "Select what is there, or add a step that makes it.";
  const receipt = searchReceipt(`${scope} for ${word.text}`, context.world.repository.snapshots, "no match");
  return { word, closed: true, message: `${message} ${remedy}`, receipts: [receipt] };
}

/** Whether a plan has this name outside the commands that select it, and so may make it. */
export const isPlanned = ({ context }: Selection, name: string): boolean =>
  context.planned.plans.some((plan) => namesApart(plan, name));

export const writesTests = ({ context }: Selection): boolean => context.planned.plans.some(mayWriteTests);

/** The files and folders that an argument may mean. With no `cd`, the plan may have left out where it runs. */
export function locate({ context: { world }, places }: Selection, path: string): string[] {
  const exact = places.map((place) => posix.join(place, path).replace(/^\.\/?$|\/$/, ""));
  const found = exact.filter((each) => each === "" || world.files.has(each));
  return found.length > 0 ? found : world.files.endingWith(bare(path));
}

export const filesUnder = ({ context }: Selection, folders: string[], name: RegExp): string[] =>
  context.world.files
    .matching(name)
    .filter((path) => folders.some((folder) => folder === "" || `${path}/`.startsWith(`${folder}/`)));

/** A folder that is not there, and that no plan makes. */
export async function checkFolder(selection: Selection, word: Word, written: string): Promise<Miss[]> {
  const { world, planned } = selection.context;
  const path = bare(written);
  if (word.expands || !/^[\w./-]+$/.test(written) || /^(?:\/|\.\.)/.test(written)) return [];
  if (locate(selection, written).length > 0 || planned.path(path).length > 0 || isPlanned(selection, baseName(path)))
    return [];
  if (world.files.opaqueParent(path) || (await world.isUntracked(`${path}/`))) return [];
  const beside = world.files.inFolder(folderOf(path)).filter((each) => !world.files.isFile(each));
  const found = miss(selection, word, `There is no folder ${path}.`, count(world.files.size, "path"), beside);
  // New tests may bring a new folder of tests.
  return [{ ...found, closed: selection.runner === "go" || !writesTests(selection) }];
}

/**
 * A pattern for test names that nothing in these files can match. `mayMatch` is given each of its alternatives, and errs
 * towards yes.
 */
export async function checkName(
  selection: Selection,
  word: Word,
  alternatives: string[],
  paths: string[],
  mayMatch: (alternative: string, file: Text) => boolean,
  testsIn?: RegExp,
): Promise<Miss[]> {
  const stems = alternatives.map((each) => /\w{3,}/.exec(each)?.[0]);
  if (word.expands || paths.length === 0 || writesTests(selection)) return [];
  if (stems.some((stem) => !stem || isPlanned(selection, stem))) return [];
  const versions = await selection.context.world.repository.read(paths.slice(0, MAX_FILES));
  const texts = textsOf(versions);
  if (alternatives.some((each) => texts.some((file) => mayMatch(each, file)))) return [];
  const scope = paths.length === 1 ? (paths[0] ?? "") : count(paths.length, "file");
  const real = testsIn ? texts.flatMap(({ text }) => text.match(testsIn) ?? []) : [];
  const found = miss(selection, word, `No test in ${scope} matches ${word.text}, so the check runs none.`, scope, real);
  const message = `${word.text} matches no test that was read, but not all of ${scope} could be read.`;
  return [
    paths.length > MAX_FILES || texts.length < versions.length ? { ...found, status: "UNVERIFIED", message } : found,
  ];
}

/** Whether a file, or its path, has each word of a pattern. A test's full name is put together from several places. */
export function hasWords(pattern: string, { path, text }: Text): boolean {
  const all = `${path} ${text}`.toLowerCase();
  return (
    pattern
      .toLowerCase()
      .replace(/\\./g, " ")
      .match(/[\p{L}_]{3,}/gu) ?? []
  ).every((word) => all.includes(word));
}
