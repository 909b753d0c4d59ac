import { foundValue } from "../../core/answer.js";
import { fileReceipt, revisionName, searchReceipt } from "../../core/receipt.js";
import { count } from "../../core/text.js";
import { isFileName } from "../../plan/references/path-token.js";
import type { PathMention, Plan } from "../../plan/types.js";
import { baseName } from "../../repo/file-index.js";
import { isTestData, isTestPath } from "../../repo/file-kinds.js";
import type { Fate } from "../../repo/history.js";
import { readBlobs } from "../../repo/old-blobs.js";
import { bare, isAnchored } from "../../repo/resolve-path.js";
import { readOne } from "../../repo/snapshot.js";
import { isCode, PROSE_ENDINGS } from "../../rules/claim/symbols/lookup.js";
import type { Finished } from "../commitments.js";
import { editReceipt, type Ground, NO_HISTORY, type Past, resolveIn } from "../ground.js";
import type { Names } from "../names.js";
import { excuseFor } from "./excuses.js";
import { type Checked, kept, NOTHING, unkept } from "./result.js";
import { shellReason } from "./shell.js";
import { contentsOf, hostFile, substituteFile } from "./substitute.js";
import type { Work } from "./work.js";

type FilePromise = Finished<PathMention>;

const MEANT_TO_BE_EMPTY = /\b(?:empty|blank|stubs?|placeholders?|skeletons?|scaffold\w*|touch)\b/i;
const OLD_VERSIONS_READ = 5;

export const describeFate = ({ removal, renamedTo }: Fate): string =>
  `${renamedTo ? `renamed to ${renamedTo}` : "removed"} in ${revisionName(removal.by)}`;

/** A file that finished work was to create is there and has content, or once was. */
export async function checkCreatedFile(
  ground: Ground,
  plan: Plan,
  promise: FilePromise,
  names: Names,
  workOf: () => Promise<Work | undefined>,
): Promise<Checked> {
  const [found] = ground.resolve(plan, promise.mention);
  if (found !== undefined) return checkContent(ground, plan, promise, found);

  const { mention, plain, wording } = promise;
  const path = bare(mention.path);
  const anchored = isAnchored(ground.files, path);
  const ours = isFileName(path) ? anchored || plain : anchored && plain && mention.path.endsWith("/");
  // A drawn layout or a code sample sketches the work, and promises no one file of it.
  const sketched = !plain && wording.block.kind === "code";
  if (!ours || sketched || (mention.path.startsWith("/") && !anchored) || (await ground.untracked())(path))
    return NOTHING;

  const past = await ground.past();
  const [former] = past ? resolveIn(past.files, plan, mention) : [];
  if (past && former !== undefined) return checkFormer(ground, past, plan, promise, former);

  const work = await workOf();
  const scope = `${count(ground.files.size, "path")}${past ? ` and ${count(past.history.commits.length, "commit")}` : ""}`;
  return unkept(promise, {
    rule: isTestPath(path) ? "delivery/dropped-test" : promise.done.boxOpen ? "delivery/dropped" : "delivery/missing",
    fact: `${path} is not in the repository${past ? ", and no commit ever had it" : ""}.`,
    remedy: "Add the file, or correct the plan.",
    receipts: [searchReceipt(`${scope} for ${path}`, [ground.head], "no file has that path or ends with it")],
    doubt: work ? await doubtAbout(ground, work, promise, names) : NO_HISTORY,
  });
}

async function doubtAbout(ground: Ground, work: Work, promise: FilePromise, names: Names) {
  const { plan, past } = work;
  const { mention, wording } = promise;
  const path = bare(mention.path);
  const opaque = ground.files.opaqueParent(path);
  if (opaque) return `It would lie in ${opaque}, a submodule or link that was not read.`;
  const substitute = await substituteFile(ground, work, path);
  if (substitute) return `It may have been delivered as ${substitute}; if so, correct the plan.`;
  for (const name of contentsOf(plan, promise)) {
    const { present } = names.locate(plan, name);
    if (present) return `What it was to hold may be elsewhere: ${name} is in ${present.path}.`;
  }
  if (isTestData(path)) return "It is test data, which the tests may hold themselves.";
  const host = await hostFile(work, promise);
  if (host) return `It may have been folded into ${host}; if so, correct the plan.`;
  // "Add `a.md` to the list" adds a name, not a file.
  if (!path.includes("/") && /^\s*to\b/.test(wording.after.text)) return "The plan may mean only its name.";
  if (await mayBeOutput(ground, past, path)) return "It may be written at run time, or kept outside the repository.";
  return excuseFor(work, mention.path);
}

/** A folder, data outside the repository's folders, or a document with no folder that the code speaks of. */
async function mayBeOutput({ head }: Ground, past: Past, path: string): Promise<boolean> {
  if (!isFileName(path)) return true;
  if (isCode(path) || isAnchored(past.files, path)) return false;
  if (!/\.mdx?$/i.test(path)) return true;
  const { hits } = await head.search({ terms: [baseName(path)], mode: "substring", skipEndings: PROSE_ENDINGS });
  return hits.some((hit) => isCode(hit.path));
}

async function checkFormer(ground: Ground, past: Past, plan: Plan, promise: FilePromise, former: string) {
  const file = past.files.firstFileIn(former);
  const [fate, birth] = await Promise.all([past.history.fateOf(file), ground.birthOf(plan)]);
  const receipts = past.history.editsOf(file).slice(0, 1).map(editReceipt);
  if (!fate || fate.renamedTo || file !== former || fate.removal.by.rank >= (birth?.rank ?? 0))
    return kept(promise, `${former} was delivered, and later ${fate ? describeFate(fate) : "removed"}.`, receipts);
  return unkept(promise, {
    rule: "delivery/missing",
    fact: `${former} was ${describeFate(fate)}, before the plan was committed.`,
    remedy: "Add the file, or correct the plan.",
    receipts,
    doubt: "The plan may have been committed after its work.",
  });
}

async function checkContent(ground: Ground, plan: Plan, promise: FilePromise, path: string): Promise<Checked> {
  const { mention, wording } = promise;
  const text = ground.resolveSurely(plan, mention) && foundValue(await readOne(ground.head, path));
  const reason = text === undefined ? undefined : shellReason(path, text);
  const said = [wording.block.text.replace(mention.subject, ""), ...wording.block.leads, wording.block.headings.at(-1)];
  if (reason === undefined || MEANT_TO_BE_EMPTY.test(said.join("\n")))
    return kept(promise, `${path} exists.`, [fileReceipt(ground.head, path)]);

  const past = await ground.past();
  const replaced = past?.history.editsOf(path).filter(({ before }) => before !== undefined) ?? [];
  const edits = replaced.slice(0, OLD_VERSIONS_READ);
  const versions = await readBlobs(
    ground.repository.git,
    edits.map(({ before }) => String(before)),
  );
  let doubt = past ? undefined : "This clone has no history to show whether it once had content.";
  for (const edit of edits) {
    const earlier = versions.get(String(edit.before));
    if (earlier === undefined) doubt = "An earlier version, which is not in this clone, may have had content.";
    else if (!shellReason(path, earlier))
      return kept(promise, `${path} was delivered, and emptied in ${revisionName(edit.by)}.`, [editReceipt(edit)]);
  }
  return unkept(promise, {
    rule: "delivery/empty",
    fact: `${path} ${reason}.`,
    remedy: "Write it, or reopen the work.",
    receipts: [fileReceipt(ground.head, path, { text: text?.trim() || "(empty)" })],
    doubt,
  });
}

/** A file that finished work was to delete or move is gone, or was for a time. */
export async function checkDeletedFile(ground: Ground, plan: Plan, promise: FilePromise): Promise<Checked> {
  const { mention } = promise;
  const written = bare(mention.path);
  if (ground.resolve(plan, mention).length === 0) {
    if (!promise.plain || !isFileName(written)) return NOTHING;
    const receipt = searchReceipt(`${count(ground.files.size, "path")} for ${written}`, [ground.head], "no match");
    return kept(promise, `${written} is gone.`, [receipt]);
  }
  const path = ground.resolveSurely(plan, mention);
  if (path === undefined || !(promise.plain || mention.movedTo)) return NOTHING;

  const past = await ground.past();
  // With a namesake gone, what is left of that name is not the file that was meant.
  const formerly = past ? resolveIn(past.files, plan, mention) : [];
  const inside = ground.files.isFile(path)
    ? []
    : (past?.history.paths().filter((file) => file.startsWith(`${path}/`)) ?? []);
  const removal = [...formerly, ...inside]
    .flatMap((file) => past?.history.editsOf(file) ?? [])
    .find(({ after }) => after === undefined);
  if (removal && inside.length === 0)
    return kept(promise, `${removal.path} was removed in ${revisionName(removal.by)}.`, [editReceipt(removal)]);

  let doubt = past ? undefined : "This clone has no history to show whether it was removed and came back.";
  if (removal) doubt = `Files in it were removed in ${revisionName(removal.by)}, and the rest may be meant to stay.`;
  const [moved] = mention.movedTo ? ground.resolve(plan, { path: mention.movedTo }) : [];
  if (moved !== undefined) doubt = `${moved} is there too, so it may only forward to that.`;
  return unkept(promise, {
    rule: promise.done.boxOpen ? "delivery/dropped" : "delivery/not-removed",
    fact: `${path} is still there.`,
    remedy: "Remove it, or correct the plan.",
    receipts: [fileReceipt(ground.head, path)],
    doubt,
  });
}
