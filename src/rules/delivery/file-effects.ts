import { countWhile, memoizeWeakly, unique } from "../../core/collections.js";
import { fileReceipt, revisionName, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { extensionOf, isFileName } from "../../plan/references/path-token.js";
import { blocksIn } from "../../plan/sections.js";
import type { PathReference, Plan } from "../../plan/types.js";
import { USUAL_TOP } from "../../plan/wording/promises.js";
import { isCode, isTestData } from "../../repo/file-kinds.js";
import { describeFate, type Edit, editReceipt } from "../../repo/history.js";
import { readBlobs } from "../../repo/old-blobs.js";
import { bare, isAnchored } from "../../repo/resolve-path.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import type { SweepContext } from "../sweep.js";
import { kept, type Outcome, unkept } from "./outcome.js";
import { type Promised, wantsStub } from "./promises.js";
import { filesInstead } from "./reshaped.js";
import { movedFile, standInForFile } from "./stand-ins.js";
import { NO_HISTORY, type Work, workOf } from "./work.js";

type FilePromise = Promised<PathReference>;

/** Files that do their job by being there. */
const MARKER = /(^|\/)(__init__\.pyi?|conftest\.py|py\.typed|doc\.go|package-info\.java|mod\.rs|\.[\w.-]+)$/;
/** Comments, and the lines that only open a file. */
const NOT_CODE = /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|^[ \t]*(?:\/\/.*|#(?: .*)?|package [\w.]+;?|export \{\};?)$/gm;
const LONGEST_SHELL = 1500;
const LONG_PLAN = 10;
const OLD_VERSIONS_READ = 5;

/** The one file or folder that a written path can mean. */
export function onlyPath(world: World, plan: Plan, written: PathReference): string | undefined {
  const [first, second] = world.paths(written, plan.path);
  return second === undefined || (first === bare(written.path) && first.includes("/")) ? first : undefined;
}

/** A file that finished work was to write is there and has content, or once was. */
export async function checkWrittenFile(context: SweepContext, promise: FilePromise): Promise<Outcome[]> {
  const { world, plan } = context;
  const answer = await world.path(promise, plan.path);
  if (answer.outcome === "found")
    return promise.action === "create" ? checkContent(context, promise, answer.value) : [];
  const path = bare(promise.path);
  if (!promise.binding || !isFileName(path) || (await world.isUntracked(path))) return [];

  const work = await workOf(context);
  const former = work && (work.formerly(promise)[0] ?? (await movedFile(work, path)));
  if (work && former) {
    const fate = await work.history.fateOf(former);
    const message = `It was delivered as ${former}${fate ? `, and later ${describeFate(fate)}` : ""}.`;
    const [edit] = work.history.editsOf(former);
    return kept(promise, message, [edit ? editReceipt(edit) : fileReceipt(world.repository.head, former)]);
  }
  const scope = `${count(world.files.size, "path")}${work ? ` and ${count(work.history.commits.length, "commit")}` : ""}`;
  const receipt = searchReceipt(
    `${scope} for ${path}`,
    [world.repository.head],
    "no file has that path or ends with it",
  );
  const unread = answer.outcome === "unavailable" ? `It could not be sought: ${answer.reason}.` : undefined;
  const doubt = unread ?? (work ? await doubtAbout(work, promise) : NO_HISTORY);
  return unkept(promise, "absent", `${path} ${work ? "was never" : "is not"} in the repository`, [receipt], doubt);
}

/** A long plan is filed away when its feature ships, and seldom turns out to have needed every file. */
const isMostlyDelivered = memoizeWeakly(({ plan, history }: Work): boolean => {
  const created = referencesOf(plan, "path").filter(({ action, binding }) => action === "create" && binding);
  const paths = unique(created.map(({ path }) => bare(path)));
  const delivered = paths.filter((path) => history.files().endingWith(path).length > 0);
  return paths.length >= LONG_PLAN && delivered.length * 3 >= paths.length * 2;
});

async function doubtAbout(work: Work, promise: FilePromise): Promise<string | undefined> {
  const { plan, history } = work;
  const path = bare(promise.path);
  const anchored = isAnchored(history.files(), path);
  if (!anchored && (!isCode(path) || /^[./~]/.test(promise.path) || (path.includes("/") && !USUAL_TOP.test(path))))
    return "It lies in no folder of ours, so it may belong to another repository, or be written at run time.";
  if (promise.done?.by === "folder" && isMostlyDelivered(work))
    return "Most of the plan's files are there, and nothing calls this one done, so the work may have done without it.";
  if (isTestData(path)) return "It is test data, which the tests may hold themselves.";
  const [{ line, endLine } = { line: 0, endLine: 0 }] = blocksIn(plan, { line: promise.line, endLine: promise.line });
  const beside = plan.references.slice(
    countWhile(plan.references, (each) => each.line < line),
    countWhile(plan.references, (each) => each.line <= endLine),
  );
  const standIn = await standInForFile(
    work,
    path,
    beside.flatMap((each) => (each.kind === "symbol" ? each.name : [])),
  );
  return standIn ? `It may have been delivered in ${standIn}; if so, correct the plan.` : filesInstead(work, path);
}

async function checkContent(context: SweepContext, promise: FilePromise, [path = ""]: string[]): Promise<Outcome[]> {
  const { world, plan } = context;
  const { head } = world.repository;
  const isChecked = promise.binding && !MARKER.test(path) && onlyPath(world, plan, promise) === path;
  const [file] = isChecked ? await world.repository.texts([path]) : [];
  const reason = file && (await hollowness(world, path, file.text));
  if (!file || !reason || wantsStub(plan, promise)) return kept(promise, `${path} exists.`, [fileReceipt(head, path)]);

  const work = await workOf(context);
  const edits =
    work?.history
      .editsOf(path)
      .filter(({ before }) => before)
      .slice(0, OLD_VERSIONS_READ) ?? [];
  const versions = await readBlobs(
    world.repository.git,
    edits.map(({ before }) => String(before)),
  );
  let doubt = work ? undefined : NO_HISTORY;
  for (const edit of edits) {
    const earlier = versions.get(String(edit.before));
    if (earlier === undefined) doubt = "An earlier version, which is not in this clone, may have had content.";
    else if (!(await hollowness(world, path, earlier)))
      return kept(promise, `${path} was delivered, and emptied in ${revisionName(edit.by)}.`, [editReceipt(edit)]);
  }
  const receipt = fileReceipt(head, path, { text: file.text.trim() || "(empty)" });
  return unkept(promise, "hollow", `${path} ${reason}`, [receipt], doubt);
}

async function hollowness({ code }: World, path: string, text: string): Promise<string | undefined> {
  if (text.trim() === "") return "is empty";
  if (text.length > LONGEST_SHELL || !isCode(path)) return undefined;
  if (text.replace(NOT_CODE, "").trim() === "") return "holds no code";
  const outline = await code.snippet({ language: extensionOf(path), text, line: 1, endLine: 1, shows: "current" });
  const parts = outline?.definitions.filter(({ kind }) => kind !== "type") ?? [];
  return parts.length > 0 && parts.every(({ stub }) => stub) ? "holds only stubs" : undefined;
}

/** A file that finished work was to delete or move is gone, or was for a time. */
export async function checkDeletedFile(context: SweepContext, promise: FilePromise): Promise<Outcome[]> {
  const { world, plan } = context;
  const { head } = world.repository;
  const written = bare(promise.path);
  if (!promise.binding || promise.ranges.length > 0) return [];
  if (world.paths(promise, plan.path).length === 0) {
    const receipt = searchReceipt(`${count(world.files.size, "path")} for ${written}`, [head], "no match");
    return isFileName(written) ? kept(promise, `${written} is gone.`, [receipt]) : [];
  }
  const path = onlyPath(world, plan, promise);
  if (path === undefined) return [];

  const work = await workOf(context);
  if (!work) return unkept(promise, "remains", `${path} is still there`, [fileReceipt(head, path)], NO_HISTORY);
  // With a namesake gone, what is left of that name is not the file or folder that was meant.
  const removal = work
    .formerly(promise)
    .map((former) => (world.files.has(former) ? former : work.history.files().firstFileIn(former)))
    .flatMap((file) => work.history.editsOf(file))
    .find(({ after }) => !after);
  if (removal)
    return kept(promise, `${removal.path} was removed in ${revisionName(removal.by)}.`, [editReceipt(removal)]);
  const doubt = whyItMayStay(context, work, promise, path);
  return unkept(promise, "remains", `${path} is still there`, [fileReceipt(head, path)], doubt);
}

function whyItMayStay({ world, plan }: SweepContext, work: Work, promise: FilePromise, path: string) {
  const [moved] = promise.movedTo ? world.paths({ path: promise.movedTo }, plan.path) : [];
  if (moved) return `${moved} is there too, so it may only forward to that.`;
  if (world.files.isFile(path))
    // A list of things to delete often names the file that a thing is in.
    return promise.cue.kind !== "verb" && work.edited().includes(path)
      ? "The work edited it, so the plan may mean a part of it."
      : undefined;
  if (!promise.path.replace(/\/$/, "").includes("/") && path.includes("/")) return "The plan may mean another folder.";
  const lost = ({ path: file, after }: Edit) => !after && file.startsWith(`${path}/`);
  return work.history.commits.some(({ edits }) => edits.some(lost))
    ? "Files in it were removed, and the rest may be meant to stay."
    : undefined;
}
