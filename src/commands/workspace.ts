import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import { readOperator } from "../config/operator.js";
import type { Profile } from "../config/settings.js";
import { CouldNotRun } from "../core/errors.js";
import type { Change, NamedPlan } from "../gate/change.js";
import { commitSnapshot, resolveSnapshot } from "../repo/commit-snapshot.js";
import type { Git } from "../repo/git.js";
import type { Snapshot } from "../repo/snapshot.js";
import { workTreeSnapshot } from "../repo/work-tree-snapshot.js";
import { pathInside, readStandardInput, readTextFile } from "./files.js";
import { openRepository } from "./git-folder.js";
import { localShared } from "./remote.js";

/** The flags that say what to look at. */
export interface ChangeOptions {
  repo?: string;
  ref?: string;
  base?: string;
  config?: string;
  profile?: Profile;
  task?: string;
  offline?: boolean;
}

const STANDARD_INPUT = "-";
/** What an agent's plan is called in findings when it is no file of the repository. */
export const PRESENTED = "presented-plan.md";

/** Turns a command line into the change that it means. */
export async function openChange(names: string[], options: ChangeOptions): Promise<Change> {
  const { git, bare } = await openRepository(options.repo);
  const ref = options.ref ?? (bare ? "HEAD" : undefined);
  const [head, given] = await Promise.all([
    ref === undefined ? workTreeSnapshot(git) : resolveSnapshot(git, ref),
    baseNamed(git, options.base),
  ]);
  const main = given || ref !== undefined ? undefined : await defaultBranch(git);
  const tip = given ?? (main && !main.checkedOut ? commitSnapshot(git, main.commit) : undefined);
  const [base, plans] = await Promise.all([
    tip && mergeBase(git, head, tip, given !== undefined),
    Promise.all(names.map((name) => namePlan(git, head, name))),
  ]);
  return {
    git,
    head,
    base,
    tip: base && base !== tip ? tip : undefined,
    plans: plans.length > 0 ? plans : undefined,
    task: options.task === undefined ? undefined : readTextFile(options.task),
    overrides: {
      profile: options.profile,
      shared: localShared(git, readOperator(process.env, options.offline), true),
      settingsFile:
        options.config === undefined ? undefined : { path: options.config, text: readTextFile(options.config) },
    },
  };
}

/** Before the first commit, `--base HEAD` means that everything is new. */
async function baseNamed(git: Git, name: string | undefined): Promise<Snapshot | undefined> {
  return name === undefined || (name === "HEAD" && !(await git.headCommit())) ? undefined : resolveSnapshot(git, name);
}

/** The same for a command that edits plans, with the file that each is in. */
export async function openForEditing(names: string[], options: ChangeOptions) {
  if (names.includes(STANDARD_INPUT)) throw new CouldNotRun("Standard input cannot be edited. Save the plan first.");
  const change = await openChange(names, options);
  const { git, head, plans = [] } = change;
  if (head.commit) throw new CouldNotRun(`${git.dir} has no work tree to edit. Run this in a checkout.`);
  const files = plans.map(({ path, text }, index) => {
    const name = names[index] ?? path;
    return { path, file: text !== undefined && existsSync(name) ? resolve(name) : resolve(git.dir, path) };
  });
  return { change, files };
}

export async function defaultBranch(git: Git): Promise<{ commit: string; checkedOut: boolean } | undefined> {
  const candidates = [
    "refs/remotes/origin/HEAD",
    ...["main", "master", "trunk"].flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]),
  ];
  const [listing = "", current] = await Promise.all([
    git.ask(["for-each-ref", "--format=%(refname) %(objectname) %(symref)", ...candidates]),
    git.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]),
  ]);
  const refs = listing.split("\n").map((row) => row.split(" "));
  const [name, commit, target] =
    candidates.flatMap((candidate) => refs.filter(([refname]) => refname === candidate))[0] ?? [];
  const branch = (target || name)?.replace(/^refs\/(heads|remotes\/origin)\//, "");
  return commit ? { commit, checkedOut: branch === current } : undefined;
}

/** A shallow clone may have no merge base; a base that the user named then stands for it. */
async function mergeBase(git: Git, head: Snapshot, tip: Snapshot, named: boolean): Promise<Snapshot | undefined> {
  const commit = await git.ask(["merge-base", String(tip.commit), head.commit ?? "HEAD"]);
  if (commit === tip.commit || (commit === undefined && named)) return tip;
  return commit === undefined ? undefined : commitSnapshot(git, commit);
}

/** A name is taken from the current folder, or else from the top of the repository. */
async function namePlan(git: Git, head: Snapshot, name: string): Promise<NamedPlan> {
  if (name === STANDARD_INPUT) return { path: STANDARD_INPUT, text: await readStandardInput() };
  const slashed = existsSync(name) ? name : name.replaceAll("\\", "/");
  const fromHere = pathInside(git.dir, slashed);
  const fromTop = posix.normalize(slashed);

  const entries = await head.entries();
  const spellings = [fromHere ?? fromTop, fromTop].flatMap((path) => [
    path,
    path.normalize("NFC"),
    path.normalize("NFD"),
  ]);
  const tracked = spellings.find((path) => entries.get(path)?.type === "file");
  if (tracked !== undefined) return { path: tracked };
  // A draft may be ignored by git, or lie outside the repository.
  const draft = [slashed, resolve(git.dir, fromTop)].find((path) => existsSync(path));
  const path = fromHere ?? fromTop;
  const onDisk = draft !== undefined && (head.commit === undefined || fromHere === undefined);
  return onDisk ? { path, text: readTextFile(draft, name) } : { path };
}
