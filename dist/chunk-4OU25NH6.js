import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  Ground,
  NOTHING,
  checkGrounds,
  checkStatus,
  checkSuccessor,
  describeFate,
  editReceipt,
  findCollisions,
  lastRewrite,
  locateNames,
  merge,
  readBack,
  readBackSummary,
  readSummary,
  resolveIn,
  unmentionedUsers,
  withoutEchoes
} from "./chunk-II6TZHVC.js";
import {
  commitSnapshot
} from "./chunk-OZRKB3JB.js";
import {
  CHECKERS,
  FinishedWork,
  Library,
  OUTSIDE_KINDS,
  PlannedPaths,
  Repository,
  ageProblem,
  applicability,
  applySeverities,
  applySilences,
  bare,
  choosePolicy,
  claimFinding,
  commitmentsOf,
  concludePlans,
  evaluateDimensions,
  fileReceipt,
  finishedCommitments,
  ofPath,
  pathMentions,
  planReceipt,
  planState,
  plannedSymbols,
  publicClaim,
  requireText,
  revisionName,
  searchReceipt,
  strongest,
  symbolMentions,
  unreviewed
} from "./chunk-YELTCQZO.js";
import {
  absent
} from "./chunk-MYJVC2GF.js";
import {
  familyOf
} from "./chunk-SSTERU4M.js";
import {
  createFinding,
  distinctFindings
} from "./chunk-AGIJBQRT.js";
import {
  concludeReport
} from "./chunk-OFFTMLKJ.js";
import {
  isFileName,
  presupposes
} from "./chunk-YVLHATFI.js";
import {
  count
} from "./chunk-BCWLHWTA.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/sweep/drift/claims.ts
var IN_REPOSITORY = ["line", "quote", "command", "dependency"];
async function check(kinds, context) {
  return (await Promise.all(kinds.map((kind) => CHECKERS[kind]?.(context) ?? []))).flat();
}
var asDrift = ({ rule, ...finding }) => ({
  ...finding,
  rule: rule.replace("claim/", "drift/")
});
async function refetchedClaims(context) {
  const claims = await check(OUTSIDE_KINDS, context);
  const settled = claims.filter(({ status }) => status !== "UNVERIFIED");
  return {
    claims: claims.map(publicClaim),
    findings: settled.flatMap((claim) => claimFinding(context.plan, claim, "standard")).map(asDrift)
  };
}
async function driftedClaims(context, { history }, birth) {
  const finished = new FinishedWork(context.plan);
  const refuted = (await check(IN_REPOSITORY, context)).filter(
    ({ status, line }) => status === "REFUTED" && !finished.at(line)
  );
  const rounds = /* @__PURE__ */ new Map();
  const heldAt = async ({ commit }, { kind, subject }) => {
    const key = `${kind} ${commit}`;
    const then = () => Repository.open(history.git, commitSnapshot(history.git, commit));
    if (!rounds.has(key))
      rounds.set(
        key,
        then().then((repository) => check([kind], { ...context, repository }))
      );
    return (await rounds.get(key))?.find((claim) => claim.subject === subject && claim.status === "CONFIRMED");
  };
  const findings = [];
  for (const claim of refuted) {
    const held = await heldAt(birth, claim);
    if (!held) continue;
    const suspects = held.receipts.flatMap(({ path }) => path === void 0 ? [] : history.editsOf(path)).filter(({ by }) => by.rank > birth.rank).sort((a, b) => a.by.rank - b.by.rank);
    const culprit = await firstFailing(suspects, async ({ by }) => await heldAt(by, claim) !== void 0);
    const story = `It held when the plan was committed in ${revisionName(birth)}${culprit ? `, until ${revisionName(culprit.by)}` : ""}.`;
    const severity = claim.kind === "line" ? "minor" : claim.severity;
    const receipts = [...claim.receipts, ...culprit ? [editReceipt(culprit)] : held.receipts];
    const drifted = { ...claim, severity, receipts, note: `${claim.note} ${story}` };
    findings.push(...claimFinding(context.plan, drifted, "standard").map(asDrift));
  }
  return findings;
}
async function firstFailing(edits, holdsAfter) {
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (await holdsAfter(edits[middle])) low = middle + 1;
    else high = middle;
  }
  return edits[low];
}

// src/sweep/drift/paths.ts
async function driftedPaths(ground, { history, files }, birth, plan, siblings) {
  const finished = new FinishedWork(plan);
  const planned = new PlannedPaths([plan, ...siblings], ground.files);
  const removed = [plan, ...siblings].flatMap(pathMentions).filter(({ intent, movedTo }) => intent === "delete" || movedTo).flatMap((mention) => resolveIn(files, plan, mention));
  const heldAtBirth = (path) => history.editsOf(path).find(({ by }) => by.rank <= birth.rank)?.after;
  const spelt = new Set(pathMentions(plan).map(({ path }) => bare(path)));
  const gone = pathMentions(plan).flatMap((mention) => {
    if (!presupposes(mention) || !isFileName(mention.path) || finished.at(mention.line)) return [];
    if (ground.resolve(plan, mention).length > 0 || planned.makers(mention.path).some(({ firm }) => firm)) return [];
    const candidates = resolveIn(files, plan, mention).filter(heldAtBirth);
    const former = candidates.find((path) => spelt.has(path)) ?? candidates[0];
    const ownDoing = removed.some((path) => former === path || former?.startsWith(`${path}/`));
    return former === void 0 || ownDoing ? [] : [{ ...mention, former }];
  });
  const findings = [];
  for (const [former, group] of groupBy(gone, (mention) => mention.former)) {
    const fate = await history.fateOf(former);
    const { subject, line, firm, why, path } = strongest(group);
    const successor = fate?.renamedTo && ground.files.isFile(fate.renamedTo) ? fate.renamedTo : void 0;
    const text = plan.lines[line - 1] ?? "";
    findings.push({
      rule: "drift/path",
      subject,
      line,
      severity: firm && fate ? "major" : "minor",
      class: "name",
      status: "REFUTED",
      message: `${former} was there when the plan was committed in ${revisionName(birth)}, and was ${fate ? describeFate(fate) : "removed since"}. The plan takes it to exist: ${why}. Update the plan, or mark it as finished or superseded.`,
      receipts: history.editsOf(former).slice(0, 1).map(editReceipt),
      suggestion: successor && bare(path) === former ? text.replaceAll(former, () => successor) : void 0
    });
  }
  return findings;
}

// src/sweep/drift/status.ts
function staleDate(plan, settings, now) {
  const field = plan.metadata.lastVerified;
  const message = field && (field.problem ?? ageProblem(field, settings, now));
  if (!field || !message) return [];
  const { line } = field;
  const severity = settings.profile === "strict" ? "major" : "minor";
  const receipts = [planReceipt(plan, line)];
  return [{ rule: "drift/last-verified", subject: "Last verified", line, severity, class: "other", message, receipts }];
}
async function progressOf(ground, plan, siblings) {
  const [past, birth] = await Promise.all([ground.past(), ground.birthOf(plan)]);
  const locate = (mention) => ground.resolve(plan, mention)[0] ?? (past && resolveIn(past.files, plan, mention)[0]);
  const editsOf = (path) => path === void 0 ? [] : past?.history.editsOf(path) ?? [];
  const promised = commitmentsOf(plan).filter(ofPath).filter(({ action, plain, mention }) => action === "create" && plain && isFileName(mention.path));
  const delivered = promised.flatMap(({ mention }) => {
    const path = locate(mention);
    const added = editsOf(path).at(-1)?.by;
    return path === void 0 || added && birth && added.rank < birth.rank ? [] : [path];
  });
  const progress = { promised: promised.length, delivered };
  if (/not.implemented/i.test(plan.metadata.status?.raw ?? ""))
    return { ...progress, mayHaveShipped: delivered.length * 2 > promised.length };
  const edits = unique(pathMentions(plan).map(locate)).filter((path) => path !== plan.path).flatMap(editsOf).filter(({ by, after }) => after && by.rank > 1 && by.rank >= (birth?.rank ?? 0));
  const signs = [
    delivered.length > 0,
    [plan, ...siblings].some(({ tasks }) => tasks.some(({ done }) => done)),
    ground.files.isFile(plan.path.replace(/PLAN(?=\.md$)|$/, "SUMMARY")),
    edits.some(({ by }) => by === birth),
    // One edit may be the very one that broke a claim.
    edits.filter(({ before }) => before).length > 1
  ];
  return { ...progress, mayHaveShipped: signs.includes(true) };
}
function looksDelivered(ground, plan, { promised, delivered }) {
  const { status } = plan.metadata;
  const present = delivered.filter((path) => ground.files.isFile(path));
  if (status?.value !== "NOT IMPLEMENTED" || present.length === 0 || delivered.length < promised) return [];
  return [
    {
      rule: "drift/status",
      subject: "Status",
      line: status.line,
      severity: "minor",
      class: "logic",
      message: `The status is "${status.raw}", but every file that the plan creates has been added. If the work is done, mark it IMPLEMENTED.`,
      receipts: present.slice(0, 5).map((path) => fileReceipt(ground.head, path))
    }
  ];
}

// src/sweep/drift/symbols.ts
function reliedOn(plan, siblings) {
  const finished = new FinishedWork(plan);
  const makersOf = plannedSymbols(plan, siblings);
  return [...groupBy(symbolMentions(plan), ({ name }) => name)].flatMap(([name, group]) => {
    const mention = strongest(group);
    const retired = group.some(({ intent, line }) => intent === "delete" || REPLACES.test(plan.lines[line - 1] ?? ""));
    const relied = presupposes(mention) && !mention.wordlike && !finished.at(mention.line);
    return relied && !retired && !makersOf(name).some(({ firm }) => firm) ? [mention] : [];
  });
}
var REPLACES = /\b(?:renam|replac|remov|delet|extract|migrat|split|convert|inlin)\w*|→|->/i;
function driftedSymbols(ground, { history }, birth, plan, mentions, names) {
  const replacedVersionAtBirth = (edit) => history.editsOf(edit.path).find(({ by }) => by.rank <= birth.rank)?.after === edit.before;
  return mentions.flatMap(({ name, subject, line, firm, why }) => {
    const { former } = names.locate(plan, name);
    const [removal] = former;
    if (!removal || removal.by.rank <= birth.rank || !former.some(replacedVersionAtBirth)) return [];
    return [
      {
        rule: "drift/symbol",
        subject,
        line,
        severity: firm ? "major" : "minor",
        class: "name",
        status: "REFUTED",
        message: `${name} was in the code when the plan was committed in ${revisionName(birth)}, and left ${removal.path} in ${revisionName(removal.by)}. The plan takes it to exist: ${why}. Update the plan, or mark it as finished or superseded.`,
        receipts: [editReceipt(removal), searchReceipt(`all code for the word ${name}`, [ground.head], "no match")]
      }
    ];
  });
}

// src/sweep/drift/index.ts
async function driftChecker(ground, plans, settings, { outside, now }) {
  const past = plans.size > 0 ? await ground.past() : void 0;
  const symbols = new Map([...plans].map(([plan, siblings]) => [plan, past ? reliedOn(plan, siblings) : []]));
  const wanted = new Map([...symbols].map(([plan, mentions]) => [plan, mentions.map(({ name }) => name)]));
  const names = await locateNames(ground, wanted);
  return async (plan) => {
    const siblings = plans.get(plan) ?? [];
    const context = { plan, siblings, otherPlans: async () => [], repository: ground.repository, outside, settings };
    const [birth, fetched, progress] = await Promise.all([
      ground.birthOf(plan),
      refetchedClaims(context),
      progressOf(ground, plan, siblings)
    ]);
    const broken = past && birth ? [
      ...await driftedPaths(ground, past, birth, plan, siblings),
      ...driftedSymbols(ground, past, birth, plan, symbols.get(plan) ?? [], names),
      ...await driftedClaims(context, past, birth)
    ] : [];
    const weigh = (finding) => progress.mayHaveShipped ? { ...finding, severity: "minor" } : finding;
    return {
      claims: fetched.claims,
      findings: [
        ...[...broken, ...fetched.findings].map(weigh),
        ...staleDate(plan, settings, now),
        ...looksDelivered(ground, plan, progress)
      ]
    };
  };
}

// src/sweep/critic.ts
var COVERED = ["correctness", "completeness", "consistency"];
async function critique(sweep, services) {
  const { plans, others, summary, committed, ground, policy } = sweep;
  const live = [...plans.keys()].filter((plan) => planState(plan) !== "superseded");
  const open = new Map([...plans].filter(([plan]) => planState(plan) === "open"));
  const delivered = await readBack(ground, new Map(live.map((plan) => [plan, finishedCommitments(plan)])), committed);
  const collisions = findCollisions(ground, [...open.keys(), ...others]);
  const checkDrift = await driftChecker(ground, open, policy.settings, services);
  const blasts = await unmentionedUsers(ground, open);
  const summarised = live.find((plan) => !open.has(plan)) ?? live[0];
  const checkLive = async (plan, siblings) => {
    const { dimensions } = policy.registry;
    const delivery = merge([
      delivered.get(plan) ?? NOTHING,
      summary && plan === summarised ? await readBackSummary(ground, summary, plan) : NOTHING,
      { claims: [], findings: [...checkStatus(plan), ...await checkGrounds(ground, plan)] }
    ]);
    if (!open.has(plan)) return { ...delivery, notes: [], dimensions: applicability(plan, dimensions, COVERED) };
    const drift = await checkDrift(plan);
    const measured = evaluateDimensions(plan, siblings, dimensions, COVERED);
    const blast = blasts.get(plan) ?? { findings: [], notes: [] };
    const findings = [...collisions.get(plan.path) ?? [], ...measured.findings, ...blast.findings];
    const unsettled = drift.claims.filter(({ status }) => status === "UNVERIFIED").length;
    const offline = unsettled > 0 ? [`This run leaves ${count(unsettled, "claim")} about the outside world UNVERIFIED.`] : [];
    return {
      ...merge([delivery, drift, { claims: [], findings }]),
      notes: [...offline, ...blast.notes],
      dimensions: measured.results
    };
  };
  const results = /* @__PURE__ */ new Map();
  for (const [plan, siblings] of plans) {
    services.progress(`Sweeping ${plan.path}`);
    const state = planState(plan);
    const part = state === "superseded" ? { claims: [], findings: checkSuccessor(ground, plan), notes: [] } : await checkLive(plan, siblings);
    const fresh = withoutEchoes(
      part.findings,
      siblings.flatMap((sibling) => results.get(sibling)?.findings ?? [])
    );
    const findings = distinctFindings(fresh.map((draft) => createFinding(plan.path, draft)));
    results.set(plan, { path: plan.path, kind: "plan", state, ...part, checklist: [], findings, errors: [] });
  }
  return results;
}

// src/gate/sweep-targets.ts
async function findSweepTargets(library, ground, { sweepSince }, named) {
  const all = named ?? (await library.paths()).filter((path) => library.kindOf(path) === "plan").map((path) => ({ path }));
  const wanted = [];
  for (const plan of all) {
    if (named || !sweepSince || (await dateOf(ground, plan.path) ?? sweepSince) >= sweepSince) wanted.push(plan);
  }
  const targets = { plans: [], unreadable: [], tooOld: all.length - wanted.length };
  const texts = await library.snapshot.read(wanted.map(({ path }) => path));
  for (const { path, text } of uniqueBy(wanted, (plan) => plan.path)) {
    try {
      const content = text ?? await requireText(library, path, texts.get(path) ?? absent);
      if (named && content.trim() === "")
        throw new CouldNotRun(`${path} is empty. Write the plan, or remove the file.`);
      targets.plans.push(await library.parse(path, content));
    } catch (error) {
      if (!(error instanceof CouldNotRun) || text === void 0 && !ground.files.isFile(path)) throw error;
      targets.unreadable.push({ path, error: error.message });
    }
  }
  return targets;
}
async function dateOf(ground, path) {
  return /\d{4}-[01]\d-[0-3]\d/.exec(path)?.[0] ?? lastRewrite(await ground.lifeOf(path))?.date;
}

// src/gate/sweep.ts
async function sweepRepository(change, services) {
  const { policy, notes, broken } = await choosePolicy(change);
  const { settings } = policy;
  const library = new Library(change.head, settings, services);
  const ground = new Ground(await Repository.open(change.git, change.head));
  const targets = await findSweepTargets(library, ground, settings, change.plans);
  const plans = /* @__PURE__ */ new Map();
  await change.head.read(targets.plans.flatMap(({ path }) => familyOf(path).siblings));
  for (const plan of targets.plans) plans.set(plan, await library.siblingsOf(plan.path));
  const sweep = {
    plans,
    others: change.plans ? await rivalsOf(library, targets.plans) : [],
    summary: await readSummary(change.task, services, notes),
    committed: await committedUnder(change),
    ground,
    policy
  };
  const byCode = await critique(sweep, services);
  const byModel = services.model && plans.size > 0 ? await (await import("./rounds-NQGRZWAM.js")).sweepWithModel(sweep, byCode, services.model, services, change) : void 0;
  notes.push(...await scopeNotes(ground, targets, settings), ...byModel?.notes ?? []);
  const results = [
    ...broken ? [broken] : [],
    ...[...byModel?.results ?? byCode].map(([plan, result]) => adjusted(plan, result, settings)),
    ...targets.unreadable.map(({ path, error }) => ({ ...unreviewed(path, "plan"), errors: [error] }))
  ];
  const reports = await concludePlans(results, change, settings);
  const report = { ...concludeReport(reports, notes), dimensionsPatch: byModel?.dimensionsPatch };
  return { report, settings, memory: byModel?.memory ?? change.memory };
}
function adjusted(plan, result, settings) {
  const { findings, notes } = applySilences(applySeverities(result.findings, settings), plan, settings);
  return { ...result, findings, notes: [...result.notes, ...notes] };
}
async function rivalsOf(library, plans) {
  const open = plans.filter((plan) => planState(plan) === "open");
  const changed = open.flatMap(({ mentions }) => mentions).flatMap(
    (mention) => mention.kind === "path" && mention.firm && mention.intent !== "exists" ? [mention.path] : []
  );
  const rivals = await library.openPlansWith(changed, open[0]?.path ?? "");
  return rivals.filter((rival) => !plans.includes(rival) && library.kindOf(rival.path) === "plan");
}
async function committedUnder({ git, head }) {
  const commit = head.commit ? void 0 : await git.headCommit();
  return commit ? commitSnapshot(git, commit) : void 0;
}
async function scopeNotes(ground, { plans, unreadable, tooOld }, settings) {
  const notes = [];
  if (tooOld > 0) notes.push(`The sweep skips ${count(tooOld, "plan")} from before ${settings.sweepSince}.`);
  else if (plans.length + unreadable.length === 0) notes.push('No file matches the "plans" globs of the settings.');
  if (plans.some((plan) => planState(plan) === "open") && !await ground.past())
    notes.push("This clone has no history, so drift in the repository was not checked. Fetch the history to check it.");
  return notes;
}

export {
  sweepRepository
};
