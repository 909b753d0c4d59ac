import { groupBy, unique } from "../../core/collections.js";
import type { FindingDraft } from "../../core/finding.js";
import { fileReceipt } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { count } from "../../core/text.js";
import type { Plan } from "../../plan/types.js";
import { differing } from "../../repo/changes.js";
import { baseName } from "../../repo/file-index.js";
import { isTestPath } from "../../repo/file-kinds.js";
import { bare } from "../../repo/resolve-path.js";
import type { Snapshot } from "../../repo/snapshot.js";
import { isCode } from "../../rules/claim/symbols/lookup.js";
import { removalsIn } from "../commitments.js";
import type { Exported } from "./old/outline.js";
import type { Blast } from "./planned.js";
import { isAnalysable, listUsers, outlinesOf, uncoveredNote, userFinder } from "./users.js";

const FILES_COMPARED = 300;
const CHANGES_SHOWN = 20;
/** Styles, markup and data export nothing, so leaving them out needs no note. */
const NO_EXPORTS = /\.(css|scss|sass|less|html|sql|sh|bash|tf)$/;

/** Mocks and generated code change because something else did. */
const FOLLOWERS = /(^|\/)_*(mocks?|generated)_*\/|[._](pb|gen|generated|mock)\.\w+$/;

interface ApiChange {
  path: string;
  old: Exported;
  /** Absent for a removal. */
  now?: Exported;
}

const labelOf = ({ name, owner }: Exported) => (owner ? `${owner}.${name}` : name);

/** Exported names that a change removes, or whose signature it changes, and that none of its plans speaks of. */
export async function unannouncedChanges(base: Snapshot, head: Snapshot, plans: Plan[], line: number): Promise<Blast> {
  const [before, after] = await Promise.all([base.entries(), head.entries()]);
  const sources = unique([...before.keys(), ...after.keys()]).filter(
    (path) => isCode(path) && !isTestPath(path) && !FOLLOWERS.test(path),
  );
  const changed = await differing(base, head, sources);
  const edited = changed.filter((path) => before.has(path) && !NO_EXPORTS.test(path));
  const notes = uncoveredNote(edited, "Exported names were not compared");
  const analysable = changed.filter(isAnalysable);
  if (analysable.length > FILES_COMPARED)
    return { findings: [], notes: [`Exported names were not compared: over ${FILES_COMPARED} source files changed.`] };
  if (!edited.some(isAnalysable)) return { findings: [], notes };

  const words = new Set(plans.flatMap(({ lines }) => lines.join("\n").match(/[\w$]+/g) ?? []));
  const leaving = plans
    .flatMap(removalsIn)
    .flatMap(({ mention }) => (mention.kind === "path" ? [bare(mention.path)] : []));
  const unannounced = (await compare(base, head, analysable)).filter(
    ({ path, old, now }) =>
      !words.has(old.name === "constructor" ? String(old.owner) : old.name) &&
      (now !== undefined || !leaving.some((gone) => `/${path}/`.includes(`/${gone}/`))),
  );
  const used = ({ path, old }: ApiChange) => ({
    path,
    names: [old.name === "constructor" ? String(old.owner) : old.name],
  });
  const shown = unannounced.slice(0, CHANGES_SHOWN);
  const usersOf = await userFinder(head, shown.map(used));

  const findings: FindingDraft[] = [];
  for (const change of shown) findings.push(finding(base, head, change, await usersOf(used(change)), line));
  const rest = unannounced.length - shown.length;
  if (rest > 0) notes.push(`The list leaves out ${count(rest, "more unannounced change")} to exported names.`);
  return { findings, notes };
}

/** Removals first. A name that only moved to another file is neither removed nor changed. */
async function compare(base: Snapshot, head: Snapshot, paths: string[]): Promise<ApiChange[]> {
  const [before, after] = [await outlinesOf(base, paths), await outlinesOf(head, paths)];
  const entries = await head.entries();
  const exportsAt = (outlines: typeof before, path: string) => groupBy(outlines.get(path)?.exports ?? [], labelOf);
  const arrivals = groupBy(
    [...after].flatMap(([path, { exports }]) => {
      const old = exportsAt(before, path);
      return exports.filter((one) => !old.has(labelOf(one)));
    }),
    labelOf,
  );

  const changes = [...before.keys()].flatMap((path) => {
    const current = exportsAt(after, path);
    const unreadable = entries.has(path) && after.get(path)?.flawed !== false;
    return [...exportsAt(before, path)].flatMap(([label, overloads]): ApiChange[] => {
      const now = current.get(label) ?? arrivals.get(label);
      const { owner } = overloads[0];
      const wentWithOwner = owner !== undefined && exportsAt(before, path).has(owner) && !current.has(owner);
      if (!now) return unreadable || wentWithOwner ? [] : [{ path, old: overloads[0] }];
      const comparable = [...overloads, ...now].every(({ signature }) => signature !== undefined);
      const old = overloads.find(({ signature }) => !now.some((other) => other.signature === signature));
      return comparable && old && current.has(label) ? [{ path, old, now: now[0] }] : [];
    });
  });
  return changes.sort((a, b) => Number(a.now !== undefined) - Number(b.now !== undefined));
}

function finding(
  base: Snapshot,
  head: Snapshot,
  { path, old, now }: ApiChange,
  users: Receipt[],
  line: number,
): FindingDraft {
  const { names, receipts } = listUsers(users);
  const deed = now ? "changes the signature of" : "removes";
  const callers = users.length > 0 ? `It is still used in ${names}.` : "No other file of the repository imports it.";
  const at = (snapshot: Snapshot, one: Exported) =>
    fileReceipt(snapshot, path, { startLine: one.line, text: one.signature });
  return {
    rule: "delivery/unannounced-change",
    subject: `${labelOf(old)} in ${baseName(path)}`,
    line,
    severity: "minor",
    class: now ? "type" : "name",
    message: `This change ${deed} ${labelOf(old)}, which ${path} exports, and the plan never says so. ${callers}`,
    receipts: [at(base, old), ...(now ? [at(head, now)] : []), ...receipts],
  };
}
