import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  Ground,
  NOTHING,
  checkGrounds,
  checkStatus,
  isAnalysable,
  listUsers,
  outlinesOf,
  readBack,
  readBackSummary,
  readSummary,
  uncoveredNote,
  unmentionedUsers,
  userFinder,
  withoutEchoes
} from "./chunk-II6TZHVC.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import "./chunk-BSUAEN5A.js";
import {
  FinishedWork,
  Repository,
  bare,
  baseName,
  commitmentKey,
  differing,
  fileReceipt,
  finishedCommitments,
  isCode,
  isTestPath,
  removalsIn
} from "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import {
  count
} from "./chunk-BCWLHWTA.js";
import {
  groupBy,
  memoize,
  unique
} from "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/sweep/blast/unannounced.ts
var FILES_COMPARED = 300;
var CHANGES_SHOWN = 20;
var NO_EXPORTS = /\.(css|scss|sass|less|html|sql|sh|bash|tf)$/;
var FOLLOWERS = /(^|\/)_*(mocks?|generated)_*\/|[._](pb|gen|generated|mock)\.\w+$/;
var labelOf = ({ name, owner }) => owner ? `${owner}.${name}` : name;
async function unannouncedChanges(base, head, plans, line) {
  const [before, after] = await Promise.all([base.entries(), head.entries()]);
  const sources = unique([...before.keys(), ...after.keys()]).filter(
    (path) => isCode(path) && !isTestPath(path) && !FOLLOWERS.test(path)
  );
  const changed = await differing(base, head, sources);
  const edited = changed.filter((path) => before.has(path) && !NO_EXPORTS.test(path));
  const notes = uncoveredNote(edited, "Exported names were not compared");
  const analysable = changed.filter(isAnalysable);
  if (analysable.length > FILES_COMPARED)
    return { findings: [], notes: [`Exported names were not compared: over ${FILES_COMPARED} source files changed.`] };
  if (!edited.some(isAnalysable)) return { findings: [], notes };
  const words = new Set(plans.flatMap(({ lines }) => lines.join("\n").match(/[\w$]+/g) ?? []));
  const leaving = plans.flatMap(removalsIn).flatMap(({ mention }) => mention.kind === "path" ? [bare(mention.path)] : []);
  const unannounced = (await compare(base, head, analysable)).filter(
    ({ path, old, now }) => !words.has(old.name === "constructor" ? String(old.owner) : old.name) && (now !== void 0 || !leaving.some((gone) => `/${path}/`.includes(`/${gone}/`)))
  );
  const used = ({ path, old }) => ({
    path,
    names: [old.name === "constructor" ? String(old.owner) : old.name]
  });
  const shown = unannounced.slice(0, CHANGES_SHOWN);
  const usersOf = await userFinder(head, shown.map(used));
  const findings = [];
  for (const change of shown) findings.push(finding(base, head, change, await usersOf(used(change)), line));
  const rest = unannounced.length - shown.length;
  if (rest > 0) notes.push(`The list leaves out ${count(rest, "more unannounced change")} to exported names.`);
  return { findings, notes };
}
async function compare(base, head, paths) {
  const [before, after] = [await outlinesOf(base, paths), await outlinesOf(head, paths)];
  const entries = await head.entries();
  const exportsAt = (outlines, path) => groupBy(outlines.get(path)?.exports ?? [], labelOf);
  const arrivals = groupBy(
    [...after].flatMap(([path, { exports }]) => {
      const old = exportsAt(before, path);
      return exports.filter((one) => !old.has(labelOf(one)));
    }),
    labelOf
  );
  const changes = [...before.keys()].flatMap((path) => {
    const current = exportsAt(after, path);
    const unreadable = entries.has(path) && after.get(path)?.flawed !== false;
    return [...exportsAt(before, path)].flatMap(([label, overloads]) => {
      const now = current.get(label) ?? arrivals.get(label);
      const { owner } = overloads[0];
      const wentWithOwner = owner !== void 0 && exportsAt(before, path).has(owner) && !current.has(owner);
      if (!now) return unreadable || wentWithOwner ? [] : [{ path, old: overloads[0] }];
      const comparable = [...overloads, ...now].every(({ signature }) => signature !== void 0);
      const old = overloads.find(({ signature }) => !now.some((other) => other.signature === signature));
      return comparable && old && current.has(label) ? [{ path, old, now: now[0] }] : [];
    });
  });
  return changes.sort((a, b) => Number(a.now !== void 0) - Number(b.now !== void 0));
}
function finding(base, head, { path, old, now }, users, line) {
  const { names, receipts } = listUsers(users);
  const deed = now ? "changes the signature of" : "removes";
  const callers = users.length > 0 ? `It is still used in ${names}.` : "No other file of the repository imports it.";
  const at = (snapshot, one) => fileReceipt(snapshot, path, { startLine: one.line, text: one.signature });
  return {
    rule: "delivery/unannounced-change",
    subject: `${labelOf(old)} in ${baseName(path)}`,
    line,
    severity: "minor",
    class: now ? "type" : "name",
    message: `This change ${deed} ${labelOf(old)}, which ${path} exports, and the plan never says so. ${callers}`,
    receipts: [at(base, old), ...now ? [at(head, now)] : [], ...receipts]
  };
}

// src/sweep/gate.ts
var DeliveryGate = class {
  /** `plans` are all the plans of the change, any of which may announce a part of it. */
  constructor(change, plans, services) {
    this.change = change;
    this.plans = plans;
    this.services = services;
  }
  change;
  plans;
  services;
  groundAt = memoize(async (at) => new Ground(await Repository.open(this.change.git, at)));
  reported = /* @__PURE__ */ new Map();
  /** The summary and the exported names belong to the change, so only its first finished plan reports them. */
  changeReported = false;
  async blastRadius(plan, siblings) {
    return (await unmentionedUsers(await this.groundAt(this.change.head), /* @__PURE__ */ new Map([[plan, siblings]]))).get(plan);
  }
  /** Reads back the work that this change calls done. */
  async deliver(plan, siblings, previous) {
    const { base, head } = this.change;
    const { whole, complete } = new FinishedWork(plan);
    const wasWhole = previous && new FinishedWork(previous).whole;
    const earlier = new Set(previous && (wasWhole || !whole) ? finishedCommitments(previous).map(commitmentKey) : []);
    const promises = finishedCommitments(plan).filter((promise) => !earlier.has(commitmentKey(promise)));
    const unshown = await this.unshown(
      async (ground) => (await readBack(ground, /* @__PURE__ */ new Map([[plan, promises]]), base)).get(plan) ?? NOTHING
    );
    const findings = withoutEchoes(
      unshown,
      siblings.flatMap(({ path }) => this.reported.get(path) ?? [])
    );
    this.reported.set(plan.path, findings);
    if (!previous && !whole) return { findings: findings.map(apartFromItsWork), notes: [] };
    if (!complete || wasWhole) return { findings, notes: [] };
    const own = [...findings, ...checkStatus(plan), ...await checkGrounds(await this.groundAt(head), plan)];
    const rest = await this.checkChange(plan, siblings, whole?.line ?? 1);
    return { ...rest, findings: [...own, ...rest.findings] };
  }
  async checkChange(plan, siblings, line) {
    const { base, head, task } = this.change;
    if (this.changeReported || !base) return { findings: [], notes: [] };
    this.changeReported = true;
    const notes = [];
    const summary = await readSummary(task, this.services, notes);
    const claimed = summary ? await this.unshown((ground) => readBackSummary(ground, summary, plan)) : [];
    const api = await unannouncedChanges(base, head, [...this.plans, ...siblings], line);
    return { findings: [...claimed, ...api.findings], notes: [...notes, ...api.notes] };
  }
  /** Work that reached the base branch after this change left it will be there once the two are merged. */
  async unshown(check) {
    const { head, tip } = this.change;
    const { findings } = await check(await this.groundAt(head));
    if (!tip || findings.length === 0) return findings;
    const atTip = (await check(await this.groundAt(tip))).findings;
    return findings.filter(({ subject }) => atTip.some((other) => other.subject === subject));
  }
};
var apartFromItsWork = (finding2) => finding2.severity === "minor" ? finding2 : { ...finding2, severity: "minor", message: `${finding2.message} The plan is new, and its work may follow it.` };
export {
  DeliveryGate
};
