// Small questions, which git answers from the commits at hand without the whole history being read.
import { escapeRegExp } from "../core/text.js";
import { PROSE_ENDINGS } from "./file-kinds.js";
import type { Git } from "./git.js";

const ASKED = 100;
const LATELY = 10;

async function anyCommit(git: Git, filter: string[], input?: string): Promise<boolean> {
  const { stdout } = await git.run(["log", "--no-renames", "--format=%H", "--no-patch", ...filter], input);
  return stdout.length > 0;
}

/** A day starts first in the zone furthest east. */
const since = (day: string) => `--since=${day}T00:00:00+14:00`;
const literally = (paths: string[]) => paths.slice(0, ASKED).map((path) => `:(literal)${path}`);

export async function everDeleted(git: Git, tip: string, paths: string[]): Promise<boolean> {
  return paths.length > 0 && anyCommit(git, ["-1", "--diff-filter=D", tip, "--", ...literally(paths)]);
}

/** Whether a commit from a day on gave one of the files one of git's `statuses` (A, M, D), or added or removed a word there. */
export async function touchedSince(
  git: Git,
  tip: string,
  day: string,
  paths: string[],
  how: { statuses: string } | { word: string },
): Promise<boolean> {
  const filter = "word" in how ? `-S${how.word}` : `--diff-filter=${how.statuses}`;
  return paths.length > 0 && anyCommit(git, ["-1", since(day), filter, tip, "--", ...literally(paths)]);
}

/** A file's text as it was a few commits ago. */
export async function textLately(git: Git, tip: string, path: string): Promise<string | undefined> {
  const commits = await git.ask(["rev-list", `--max-count=${LATELY + 1}`, tip, "--"]);
  return git.ask(["cat-file", "blob", `${commits?.split("\n").at(-1)}:${path}`]);
}

/** Whether one of the last few commits, from a day on, changed a line of code with one of these words, which are now gone. */
export function removedLately(git: Git, tip: string, words: string[], day?: string): Promise<boolean> {
  const prose = PROSE_ENDINGS.map((ending) => `:(exclude)*${ending}`);
  return removedBy(git, [`--max-count=${LATELY}`, ...(day ? [since(day)] : []), tip, "--"], words, prose);
}

/** The same for a few files, whose past is cheap to read much further back. */
export async function removedFrom(git: Git, tip: string, words: string[], files: string[]): Promise<boolean> {
  const paths = literally(files);
  return paths.length > 0 && removedBy(git, [`--max-count=${ASKED}`, tip, "--", ...paths], words, paths);
}

async function removedBy(git: Git, revisions: string[], words: string[], paths: string[]): Promise<boolean> {
  const commits = words.length > 0 && (await git.ask(["rev-list", ...revisions]));
  const pattern = `(^|[^[:alnum:]_])(${words.slice(0, ASKED).map(escapeRegExp).join("|")})([^[:alnum:]_]|$)`;
  const filter = ["--no-walk", "--stdin", "--diff-filter=MD", `-G${pattern}`, "--", ...paths];
  return Boolean(commits) && anyCommit(git, filter, `${commits}\n`);
}
