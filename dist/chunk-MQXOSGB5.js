import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  Conversation,
  PAGE_SIZE,
  beginCheck,
  commitLink,
  concludeCheck,
  failedReport,
  gatePull,
  getPull,
  readMemory,
  renderHelp,
  reviewCommits,
  runCritic,
  sealMemory,
  siteAt,
  tryToPost,
  tryTwice,
  withClone,
  withNotes
} from "./chunk-WUDDVY5I.js";
import {
  explain,
  isDenied,
  statusOf
} from "./chunk-MBDXJ3JQ.js";
import {
  markedBody,
  ownedBy,
  parseCommands,
  readMarker,
  writeMarker
} from "./chunk-GIISCDN5.js";
import {
  sweepRepository
} from "./chunk-4OU25NH6.js";
import {
  code,
  firstRows,
  fitted,
  folded,
  link,
  paragraphs,
  permalink,
  prose,
  renderDimensionsPatch,
  renderErrors,
  renderFinding,
  renderNotes,
  table,
  worstPlansFirst
} from "./chunk-WCENMG5P.js";
import {
  allFindings
} from "./chunk-5KKJO2V5.js";
import {
  int,
  object
} from "./chunk-P5AFJV3F.js";
import {
  reviewChange
} from "./chunk-YELTCQZO.js";
import {
  worstFirst
} from "./chunk-AGIJBQRT.js";
import {
  count,
  shorten,
  withoutControls
} from "./chunk-BCWLHWTA.js";

// src/report/sweep-issue.ts
var SWEEP_TITLE = "Plans that need attention";
var isOpen = ({ waived, silenced }) => !waived && !silenced;
var openFindings = ({ plans }) => plans.flatMap(({ findings }) => findings.filter(isOpen));
var needsWork = ({ findings, errors }) => errors.length > 0 || findings.some(isOpen);
function outcomeOf(report) {
  const open = openFindings(report).length;
  const plans = count(report.plans.length, "plan");
  if (report.verdict === "COULD-NOT-RUN") return "\u{1F6A7} The sweep did not finish, so this list may be short";
  if (open === 0) return `\u2705 Nothing to do in ${plans}`;
  const icon = report.verdict === "APPROVE" ? "\u26A0\uFE0F" : "\u274C";
  return `${icon} ${count(open, "finding")} in ${report.plans.filter(needsWork).length} of ${plans}`;
}
function tallyOf({ findings, errors }) {
  const open = findings.filter(isOpen);
  const major = open.filter(({ severity }) => severity !== "minor").length;
  const parts = [major > 0 && `${major} major`, open.length > major && `${open.length - major} minor`];
  return [...parts, errors.length > 0 && "could not run"].filter(Boolean).join(", ") || "none";
}
function renderSweepIssue(report, site, limit) {
  const plans = worstPlansFirst(report.plans);
  const troubled = plans.filter(needsWork);
  const sound = plans.filter((plan) => !needsWork(plan));
  const excused = plans.flatMap(
    ({ path, findings }) => findings.filter((finding) => !isOpen(finding)).map((finding) => renderFinding(finding, path, site))
  );
  const name = ({ path }) => link(code(path), permalink(site, path));
  const planTable = (shown) => table(
    ["Plan", "State", "Findings"],
    shown.map((plan) => [name(plan), plan.state, tallyOf(plan)])
  );
  const tasksOf = (plan, rows) => paragraphs(
    `#### ${name(plan)}`,
    renderErrors(plan.errors, rows),
    firstRows(
      plan.findings.filter(isOpen).sort(worstFirst),
      rows,
      (shown) => shown.map((finding) => renderFinding(finding, plan.path, site, "- [ ]")).join("\n\n")
    ),
    renderNotes(plan.notes, rows)
  );
  return fitted(
    limit,
    (rows) => paragraphs(
      `## ${outcomeOf(report)}`,
      renderNotes(report.notes, rows),
      firstRows(troubled, rows, planTable),
      sound.length > 0 && folded(`${count(sound.length, "plan")} with nothing to do`, firstRows(sound, rows, planTable)),
      firstRows(troubled, rows, (shown) => paragraphs(...shown.map((plan) => tasksOf(plan, rows)))),
      excused.length > 0 && folded(
        `${count(excused.length, "finding")} waived or silenced`,
        firstRows(excused, rows, (shown) => shown.join("\n\n"))
      ),
      renderDimensionsPatch(report.dimensionsPatch, rows),
      `<sub>plan-critic swept ${commitLink(site)}. Each sweep rewrites this list from the repository, so a tick changes nothing. Comment \`/critic rerun\`, or \`/critic waive ID REASON\`.</sub>`
    )
  );
}

// src/github/sweep.ts
var ISSUES_OFF = 410;
var hasNoIssues = (error) => statusOf(error) === ISSUES_OFF || isDenied(error);
async function sweep(host) {
  const { default_branch: branch } = (await host.api.rest.repos.get(host.repo)).data;
  const issue = await findIssue(host);
  const { commit, outcome } = await withClone(host, async (clone) => {
    const [commit2] = await clone.fetch(`refs/heads/${branch}`);
    const change = { git: clone.git, head: clone.snapshot(commit2), memory: readMemory(host, issue) };
    const conversation = issue && new Conversation(host, issue.number);
    return { commit: commit2, outcome: await runCritic(host, sweepRepository, change, { published: true, conversation }) };
  });
  try {
    await tryTwice(() => postIssue(host, commit, outcome), hasNoIssues);
    return { commit, report: outcome.report, posted: true };
  } catch (error) {
    if (!hasNoIssues(error)) throw error;
    host.warn(
      `The sweep has no issue to write to: it needs issues turned on, and \`issues: write\`. ${explain(error)}`
    );
    return { commit, report: outcome.report, posted: false };
  }
}
async function findIssue(host) {
  const { api, repo } = host;
  const query = { ...repo, creator: await host.login(), state: "all", direction: "asc", per_page: PAGE_SIZE };
  try {
    for await (const { data } of api.paginate.iterator(api.rest.issues.listForRepo, query)) {
      const [issue] = await ownedBy(
        host,
        "sweep",
        data.filter((item) => !item.pull_request)
      );
      if (issue) return issue;
    }
  } catch (error) {
    if (!hasNoIssues(error)) throw error;
  }
  return void 0;
}
async function postIssue(host, commit, { report, memory }) {
  const { api, repo } = host;
  const issue = await findIssue(host);
  const sealed = sealMemory(host, memory ?? readMemory(host, issue));
  const body = markedBody(
    { kind: "sweep", data: {}, memory: sealed },
    (limit, notes) => renderSweepIssue(withNotes(report, notes), siteAt(host, commit), limit)
  );
  const state = openFindings(report).length === 0 && report.verdict !== "COULD-NOT-RUN" ? "closed" : "open";
  if (!issue) {
    if (state === "open") await api.rest.issues.create({ ...repo, title: SWEEP_TITLE, body });
    return;
  }
  if (issue.body === body && issue.state === state) return;
  await api.rest.issues.update({ ...repo, issue_number: issue.number, body, state });
}

// src/github/commands.ts
var replySchema = object({ to: int() });
async function obey(host, work, check) {
  const all = parseCommands(work.body);
  const commands = work.withdrawn ? all.filter(({ name }) => name === "waive") : all;
  if (commands.length === 0 || !await isOurBusiness(host, work)) return void 0;
  const conversation = new Conversation(host, work.number);
  const allowed = await tryTwice(() => conversation.accessOf(work.author)) !== "none";
  if (!work.withdrawn) await react(host, work, allowed ? "+1" : "confused");
  if (!allowed) {
    host.progress(`${work.author} has no write access, so the command is ignored`);
    return void 0;
  }
  const { gated, notes } = await review(conversation, work, commands, check);
  if (work.withdrawn) return gated;
  const problems = commands.flatMap((command) => command.name === "help" && command.problem || []);
  const answer = paragraphs(
    ...[...notes, ...idleWaivers(commands, gated?.report)].map(prose),
    commands.some(({ name }) => name === "help") && renderHelp(problems)
  );
  if (answer) await reply(conversation, work, answer);
  return gated;
}
async function isOurBusiness(host, { issue }) {
  return !issue || (await ownedBy(host, "sweep", [{ body: issue.opening, user: { login: issue.author } }])).length > 0;
}
async function review(conversation, work, commands, check) {
  const { host } = conversation;
  if (commands.every(({ name }) => name === "help")) return { notes: [] };
  if (work.issue) {
    try {
      return { gated: await sweep(host), notes: [] };
    } catch (error) {
      if (!host.willRetry?.(error)) await replyWithFailure(host, work, error);
      throw error;
    }
  }
  const pull = await tryTwice(() => getPull(host, work.number));
  if (!pull.open) return { notes: work.withdrawn ? [] : ["This pull request is closed, so it is not reviewed."] };
  if (await check.hasAnswered?.(pull)) return { notes: [] };
  const requested = commands.some(({ name }) => name === "rerun");
  return { gated: await gatePull(host, check, pull, { requested, conversation }), notes: [] };
}
function idleWaivers(commands, report) {
  if (!report || report.verdict === "COULD-NOT-RUN") return [];
  const findings = report.plans.flatMap((plan) => plan.findings);
  return commands.flatMap((command) => {
    if (command.name !== "waive") return [];
    const finding = findings.find(({ id }) => id === command.id);
    if (!finding) return `No finding has the id \`${command.id}\`. Each finding shows its id on its last line.`;
    return finding.waived ? [] : report.notes.filter((note) => note.includes(`\`${command.id}\``));
  });
}
async function react({ api, repo, warn }, { commentId }, content) {
  await api.rest.reactions.createForIssueComment({ ...repo, comment_id: commentId, content }).catch((error) => warn(`The command could not be acknowledged. ${explain(error)}`));
}
async function replyWithFailure(host, work, error) {
  const conversation = new Conversation(host, work.number);
  if (!await isOurBusiness(host, work) || await conversation.accessOf(work.author) === "none") return;
  await reply(conversation, work, prose(`The sweep could not run, so the list is as it was. ${explain(error)}`));
}
function reply(conversation, { commentId }, text) {
  return tryToPost(conversation, "The reply", async () => {
    const replies = await ownedBy(conversation.host, "reply", await conversation.list());
    if (replies.some((comment) => readMarker(comment, replySchema)?.to === commentId)) return;
    await conversation.post(writeMarker("reply", { to: commentId }) + text);
  });
}

// src/github/queue-gate.ts
var QUEUE_BRANCH = /\/pr-(\d+)-[0-9a-f]+$/;
var CIRCUMSTANCES = {
  published: true,
  modelWithheld: "The model is not asked in a merge queue, where a new opinion could eject an approved plan."
};
async function gateMergeGroup(host, check, group) {
  await beginCheck(host, check, group);
  const { report } = await withClone(host, (clone) => assessGroup(host, clone, group)).catch((error) => {
    if (host.willRetry?.(error)) throw error;
    return { report: failedReport(error) };
  });
  return concludeCheck(check, group, report);
}
async function assessGroup(host, clone, group) {
  const [base, head] = await clone.fetch(group.base, group.head);
  const change = { git: clone.git, base: clone.snapshot(base), head: clone.snapshot(head) };
  const number = Number(QUEUE_BRANCH.exec(group.ref)?.[1]);
  if (!number) return runCritic(host, reviewChange, change, CIRCUMSTANCES);
  return reviewCommits(new Conversation(host, number), await getPull(host, number), change, CIRCUMSTANCES);
}

// src/github/annotations.ts
var LONGEST_TITLE = 255;
var LONGEST_MESSAGE = 4e3;
function annotationsOf(report) {
  return allFindings(report).filter(({ waived, silenced, inherited }) => !waived && !silenced && !inherited).map(({ path, line, blocking, status, severity, rule, id, message, receipts }) => {
    const lines = [message, ...receipts.map(({ locator }) => `Receipt: ${locator}`)];
    return {
      path,
      line,
      blocking,
      title: shorten(`${status ?? severity} ${rule} (id ${id})`, LONGEST_TITLE),
      message: shorten(withoutControls(lines.join("\n")), LONGEST_MESSAGE)
    };
  });
}

export {
  renderSweepIssue,
  sweep,
  obey,
  replyWithFailure,
  gateMergeGroup,
  annotationsOf
};
