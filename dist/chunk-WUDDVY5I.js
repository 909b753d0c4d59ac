import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  explain,
  isDenied,
  rateLimitPause,
  statusOf
} from "./chunk-MBDXJ3JQ.js";
import {
  markedBody,
  markerAttachment,
  mayHoldWaiver,
  ownedBy,
  parseCommands,
  readMarker
} from "./chunk-GIISCDN5.js";
import {
  Git
} from "./chunk-7CQARSNY.js";
import {
  commitSnapshot
} from "./chunk-OZRKB3JB.js";
import {
  code,
  dotted,
  fence,
  findingLabel,
  findingMarks,
  findingMessage,
  findingTags,
  link,
  paragraphs,
  prose,
  quoted,
  receiptLines,
  renderMarkdown,
  table
} from "./chunk-WCENMG5P.js";
import {
  pLimit
} from "./chunk-XJNURUMJ.js";
import {
  int,
  object,
  record,
  string,
  tuple
} from "./chunk-P5AFJV3F.js";
import {
  reviewChange,
  withServices
} from "./chunk-YELTCQZO.js";
import {
  findingId,
  worstFirst
} from "./chunk-AGIJBQRT.js";
import {
  count,
  shorten
} from "./chunk-BCWLHWTA.js";
import {
  once,
  unique,
  uniqueBy
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/github/host.ts
var fullName = ({ repo }) => `${repo.owner}/${repo.repo}`;
var repositoryUrl = (host) => `${host.operator.github.serverUrl.replace(/\/$/, "")}/${fullName(host)}`;
var siteAt = (host, commit) => ({ url: repositoryUrl(host), commit });

// src/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";
var PAGE_SIZE = 100;
var ATTEMPTS = 3;
var FIRST_PAUSE_MS = 250;
var LONGEST_PAUSE_MS = 6e4;
var REQUEST_TIMEOUT_MS = 3e4;
var REPEATABLE_POST = /\/(graphql|reactions|statuses\/[^/]+)$/;
var pauseBefore = (attempt) => sleep(FIRST_PAUSE_MS * attempt ** 2);
async function tryTwice(step, isFinal = isDenied) {
  try {
    return await step();
  } catch (error) {
    if (isFinal(error)) throw error;
    await pauseBefore(1);
    return step();
  }
}
function withRetries(client) {
  client.hook.wrap("request", async (request, options) => {
    const repeatable = options.method !== "POST" || REPEATABLE_POST.test(options.url);
    for (let attempt = 1; ; attempt++) {
      try {
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
        return await request(options);
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
        const pause = rateLimitPause(error);
        if (pause !== void 0 && pause <= LONGEST_PAUSE_MS) await sleep(pause);
        else if (repeatable && (statusOf(error) ?? 500) >= 500) await pauseBefore(attempt);
        else throw error;
      }
    }
  });
  return client;
}
function viewerLogin(client) {
  let login;
  return async () => {
    login ??= (await client.graphql("{ viewer { login } }")).viewer.login;
    return login;
  };
}

// src/github/pull.ts
var toPull = ({ number, state, draft, title, body, user, head, base }) => ({
  number,
  open: state === "open",
  draft: draft ?? false,
  fork: head.repo?.id !== base.repo.id,
  author: user?.login,
  title,
  body: body ?? "",
  head: head.sha,
  baseRef: base.ref,
  baseCommit: base.sha
});
async function getPull({ api, repo }, number) {
  return toPull((await api.rest.pulls.get({ ...repo, pull_number: number })).data);
}
async function listOpenPulls({ api, repo }, branch) {
  const query = { ...repo, state: "open", head: branch, per_page: PAGE_SIZE };
  return (await api.paginate(api.rest.pulls.list, query)).map(toPull);
}
var CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)\b/i;
async function taskOf({ api, repo }, pull) {
  const text = `${pull.title}

${pull.body}`.trim();
  const number = CLOSING_KEYWORD.exec(pull.body)?.[1];
  if (!number) return text;
  try {
    const { data } = await api.rest.issues.get({ ...repo, issue_number: Number(number) });
    return `${text}

Linked issue: ${data.title}

${data.body ?? ""}`.trim();
  } catch (error) {
    if (isDenied(error) || statusOf(error) === 404 || statusOf(error) === 410) return text;
    throw error;
  }
}

// src/github/notes.ts
var withNotes = (report, notes) => ({
  ...report,
  notes: [...report.notes, ...notes]
});

// src/github/anchors.ts
var MOST_RENAME_SOURCES = 200;
var HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
var DIFF = "diff --find-renames --diff-filter=d --unified=3 --inter-hunk-context=0 --diff-algorithm=myers";
function diffAnchors(git, base, head) {
  const removed = once(async () => {
    const [before, after] = await Promise.all([base.entries(), head.entries()]);
    return [...before.keys()].filter((path) => !after.has(path));
  });
  const hunks = /* @__PURE__ */ new Map();
  async function hunksOf(path) {
    const ending = path.slice(path.lastIndexOf(".")).toLowerCase();
    const sources = (await removed()).filter((source) => source.toLowerCase().endsWith(ending));
    const pathspecs = [path, ...sources.slice(0, MOST_RENAME_SOURCES)].map((name) => `:(literal)${name}`);
    const commits = [String(base.commit), String(head.commit)];
    const diff = await git.ask([...DIFF.split(" "), "--no-ext-diff", "--no-textconv", ...commits, "--", ...pathspecs]);
    return [...(diff ?? "").matchAll(HUNK)].map(([, start, length = 1]) => [Number(start), Number(length)]);
  }
  return async (path, line) => {
    if (!hunks.has(path)) hunks.set(path, await hunksOf(path));
    return hunks.get(path)?.some(([start = 0, length = 0]) => line >= start && line < start + length) ?? false;
  };
}

// src/report/life-cycle.ts
var REVISIONS_BEFORE_HANDOVER = 3;
var needsAPerson = ({ verdict }, { blockedRounds }) => verdict === "REQUEST-REVISION" && blockedRounds > REVISIONS_BEFORE_HANDOVER;
function renderStage(plan, { round }, draft) {
  if (plan.kind === "settings") return plan.verdict;
  const review = round > 1 && plan.verdict !== "APPROVE" ? "revised, under review" : "under review";
  const stages = ["drafted", review, "approved", plan.state === "superseded" ? "superseded" : "implemented"];
  const settled = plan.state === "open" ? 2 : 3;
  const place = draft ? 0 : plan.verdict === "APPROVE" ? settled : 1;
  return `${stages.map((stage, index) => index === place ? `**${stage}**` : stage).join(" \u2192 ")} \xB7 Round ${round}`;
}

// src/report/comments.ts
var MOST_NAMED_PLANS = 5;
var commitLink = ({ url, commit }) => link(code(commit.slice(0, 7)), `${url}/commit/${commit}`);
var NEXT_STEPS = {
  APPROVE: void 0,
  "REQUEST-REVISION": "Push a fix. If a finding is wrong, a maintainer can comment `/critic waive ID REASON`.",
  "COULD-NOT-RUN": "This is no judgement of the plan. Once the cause is gone, comment `/critic rerun`."
};
function renderSummary(report, { site, draft, progressOf: progressOf2, limit }) {
  const stuck = report.plans.filter((plan) => needsAPerson(plan, progressOf2(plan.path)));
  return renderMarkdown(report, {
    site,
    limit,
    lead: stuck.length > 0 ? renderHandover(stuck) : NEXT_STEPS[report.verdict],
    stage: (plan) => renderStage(plan, progressOf2(plan.path), draft),
    footer: `<sub>${dotted(`plan-critic reviewed ${commitLink(site)}`, "`/critic help` lists the commands")}</sub>`
  });
}
function renderHandover(plans) {
  const names = plans.slice(0, MOST_NAMED_PLANS).map(({ path }) => code(path));
  return [
    "> [!IMPORTANT]",
    `> **A person needs to decide.** Still blocked after ${REVISIONS_BEFORE_HANDOVER} revisions: ${names.join(", ")}.`,
    "> The check stays red until each blocking finding is fixed, or a maintainer comments `/critic waive ID REASON`."
  ].join("\n");
}
function renderFindingComment(finding, site) {
  const { blocking, id, receipts, suggestion, waived } = finding;
  return paragraphs(
    `${findingLabel(finding)}: ${findingMessage(finding)}`,
    suggestion !== void 0 && !waived && fence(suggestion, "suggestion"),
    ...findingMarks(finding),
    quoted(receiptLines(receipts, site).join("<br>")),
    `<sub>${dotted(findingTags(finding), blocking && `If this is wrong, a maintainer can comment \`/critic waive ${id} REASON\` in the Conversation tab.`)}</sub>`
  );
}
var renderConfirmedComment = ({ subject, note, receipts }, site) => paragraphs(
  `\u2705 **CONFIRMED**: ${note ? prose(note) : code(subject)}`,
  quoted(receiptLines(receipts, site).join("<br>"))
);
var renderResolvedComment = (subject, site) => `\u2705 **Resolved**: the review of ${commitLink(site)} no longer has a finding about ${code(subject)}.`;
var COMMANDS = [
  ["`/critic rerun`", "Reviews again, and updates the result."],
  ["`/critic waive ID REASON`", "Lets one finding pass. Delete the comment to take it back."],
  ["`/critic help`", "Shows this table."]
];
var renderHelp = (problems) => paragraphs(
  ...problems.map(prose),
  table(["Command", "What it does"], COMMANDS),
  "Put each command on a line of its own, in a new comment. Commands need write access."
);

// src/github/memory.ts
import { createHmac } from "node:crypto";
function sealMemory({ memoryKey }, memory) {
  if (!memory || !memoryKey) return memory;
  return `${memory}.${createHmac("sha256", memoryKey).update(memory).digest("base64url")}`;
}
function readMemory(host, item) {
  const sealed = markerAttachment(item);
  const memory = host.memoryKey ? sealed?.replace(/\.[\w-]+$/, "") : sealed;
  return sealMemory(host, memory) === sealed ? memory : void 0;
}

// src/github/rounds.ts
import { createHash } from "node:crypto";
var roundsSchema = record(string(), tuple([string(), int(), int()]));
var keyOf = (path) => createHash("sha256").update(path).digest("hex").slice(0, 8);
function advanceRounds(before, report, files) {
  const after = {};
  for (const { path, verdict } of report.plans) {
    const key = keyOf(path);
    const earlier = before[key];
    const [lastText, round, blocked] = earlier ?? ["", 0, 0];
    const text = files.get(path)?.oid?.slice(0, 8) ?? "gone";
    const step = text === lastText ? 0 : 1;
    if (verdict === "APPROVE") after[key] = [text, round + step, 0];
    else if (verdict === "REQUEST-REVISION") after[key] = [text, round + step, Math.max(1, blocked + step)];
    else if (earlier) after[key] = earlier;
  }
  return after;
}
function progressOf(rounds, path) {
  const [, round, blockedRounds] = rounds[keyOf(path)] ?? ["", 1, 0];
  return { round, blockedRounds };
}

// src/github/summary.ts
var stateSchema = object({ rounds: roundsSchema });
async function findSummaries(conversation) {
  return ownedBy(conversation.host, "summary", await conversation.list());
}
async function recallMemory(conversation) {
  return conversation.host.operator.model && readMemory(conversation.host, (await findSummaries(conversation))[0]);
}
async function postSummary(conversation, pull, content) {
  const { host } = conversation;
  const { report, files } = content;
  const [existing, ...twins] = await findSummaries(conversation);
  const before = readMarker(existing, stateSchema)?.rounds ?? {};
  const rounds = files ? advanceRounds(before, report, files) : before;
  const memory = sealMemory(host, content.memory ?? readMemory(host, existing));
  const body = markedBody(
    { kind: "summary", data: { rounds }, memory },
    (limit, notes) => renderSummary(withNotes(report, notes), {
      site: siteAt(host, pull.head),
      draft: pull.draft,
      progressOf: (path) => progressOf(rounds, path),
      limit
    })
  );
  if (!existing) return (await conversation.post(body)).html_url;
  if (existing.body !== body) await host.api.rest.issues.updateComment({ ...host.repo, comment_id: existing.id, body });
  for (const twin of twins) await host.api.rest.issues.deleteComment({ ...host.repo, comment_id: twin.id });
  return existing.html_url;
}

// src/github/waivers.ts
var NO_WAIVERS = { granted: [], refused: [] };
async function readWaivers(conversation, settings, author) {
  const waivers = { granted: [], refused: [] };
  conversation.forget();
  for (const comment of await conversation.list()) {
    if (comment.user?.type !== "User" || !mayHoldWaiver(comment.body)) continue;
    const by = comment.user.login;
    const access = await conversation.accessOf(by).catch(unknownIfDenied);
    if (access === "none") continue;
    const why = objection(comment, access, by === author, settings.waivers);
    for (const { id, reason } of parseCommands(comment.body).filter((command) => command.name === "waive")) {
      const waiver = { id, by, reason, url: comment.html_url };
      if (why) waivers.refused.push({ ...waiver, why });
      else waivers.granted.push(waiver);
    }
  }
  return waivers;
}
function unknownIfDenied(error) {
  if (isDenied(error)) return "unknown";
  throw error;
}
function objection(comment, access, isAuthor, rules) {
  if (access === "unknown") return "this token may not look up their access";
  if (comment.updated_at !== comment.created_at) return "its comment was edited; post it again as a new comment";
  if (access === "admin") return void 0;
  if (rules.who === "admin") return "the settings let only admins waive";
  return isAuthor && !rules.author ? "the author of a pull request may waive only as an admin" : void 0;
}
function withRefusals(report, { refused }) {
  const standing = new Set(report.plans.flatMap(({ findings }) => findings.filter((f) => !f.waived).map((f) => f.id)));
  const notes = refused.filter(({ id }) => standing.has(id)).map(({ id, by, why }) => `The waiver of \`${id}\` by \`${by}\` does not count: ${why}.`);
  return withNotes(report, unique(notes));
}

// src/github/assess.ts
async function runCritic(host, critic, change, { published, modelWithheld, conversation, author }) {
  let waivers = NO_WAIVERS;
  const granted = async (settings) => {
    if (conversation) waivers = await readWaivers(conversation, settings, author);
    return waivers.granted;
  };
  const operator = { ...host.operator, github: { ...host.operator.github, token: await host.token() } };
  const { readPlan, progress } = host;
  const options = { repository: fullName(host), published, modelWithheld, readPlan, progress };
  const outcome = await withServices(
    operator,
    options,
    (services) => critic({ ...change, waivers: granted }, services)
  );
  return { ...outcome, report: withRefusals(outcome.report, waivers) };
}
async function reviewCommits(conversation, pull, change, circumstances) {
  const { host } = conversation;
  const context = { task: await taskOf(host, pull), memory: await recallMemory(conversation) };
  return runCritic(
    host,
    reviewChange,
    { ...change, ...context },
    { ...circumstances, conversation, author: pull.author }
  );
}
async function assessPull(conversation, clone, pull, circumstances) {
  const { api, repo, progress } = conversation.host;
  progress(`Fetching pull request ${pull.number} at ${pull.head.slice(0, 7)}`);
  const [tip] = await clone.fetch(pull.open ? `refs/heads/${pull.baseRef}` : pull.baseCommit, pull.head);
  const query = { ...repo, basehead: `${tip}...${pull.head}`, per_page: 1 };
  const [mergeBase] = await clone.fetch(
    (await api.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha
  );
  const { git } = clone;
  const [base, head] = [clone.snapshot(mergeBase), clone.snapshot(pull.head)];
  const change = { git, base, head, tip: tip === mergeBase ? void 0 : clone.snapshot(tip) };
  const outcome = await reviewCommits(conversation, pull, change, circumstances);
  return { ...outcome, files: await head.entries(), anchors: diffAnchors(git, base, head) };
}

// src/github/clone.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
var BLOB_LIMIT = "8m";
var FETCH = ["fetch", "--quiet", "--no-tags"];
var ATTEMPTS2 = 3;
var STALLED_SECONDS = 60;
var Clone = class {
  constructor(host, dir) {
    this.host = host;
    this.git = new Git(dir, {
      deepen: () => this.deepen(),
      fetchBlobs: (ids) => this.inTurn(() => this.fetchBlobs(ids))
    });
  }
  host;
  git;
  commits = /* @__PURE__ */ new Set();
  inTurn = pLimit(1);
  /** What the history names and the clone lacks. It leaves out a submodule's commits, which the server would refuse. */
  leftOut = once(async () => {
    const listing = await this.git.text(["rev-list", "--objects", "--quiet", "--missing=print", "--all"]);
    return new Set(listing.match(/\w+/g));
  });
  /** Fetches commit ids or full ref names in one go, and gives the commit of each. */
  async fetch(...sources) {
    const missing = unique(sources).filter((source) => !this.commits.has(source));
    const local = (source) => `refs/fetched/${source}`;
    if (missing.length > 0) {
      const refspecs = missing.map((source) => `+${source}:${local(source)}`);
      await this.remote([...FETCH, "--depth=1", `--filter=blob:limit=${BLOB_LIMIT}`, "origin", ...refspecs]);
    }
    const resolve = async (source) => source.startsWith("refs/") ? (await this.git.text(["rev-parse", local(source)])).trim() : source;
    const commits = await Promise.all(sources.map(resolve));
    for (const commit of commits) this.commits.add(commit);
    return commits;
  }
  snapshot(commit) {
    return commitSnapshot(this.git, commit);
  }
  /** The pull requests, open or closed, whose head is this commit. The API's own look-up misses forks. */
  async pullsAt(commit) {
    const refs = await this.remote(["ls-remote", "--quiet", "origin", "refs/pull/*/head"]);
    return [...refs.matchAll(/^(\w+)\trefs\/pull\/(\d+)\/head$/gm)].filter(([, head]) => head === commit).map(([, , number]) => Number(number));
  }
  async deepen() {
    if (await this.git.ask(["rev-parse", "--is-shallow-repository"]) === "false") return;
    this.host.progress("Fetching the history");
    await this.remote([...FETCH, "--unshallow", "--filter=blob:none", "origin", ...this.commits]);
  }
  async fetchBlobs(ids) {
    const leftOut = await this.leftOut();
    const wanted = unique(ids).filter((id) => leftOut.has(id));
    if (wanted.length === 0) return;
    this.host.progress(`Fetching ${count(wanted.length, "earlier version")} of files`);
    const fetch = ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH];
    await this.remote([...fetch, "--filter=blob:none", "--stdin", "origin"], `${wanted.join("\n")}
`);
    for (const id of wanted) leftOut.delete(id);
  }
  /** Only these calls see the token, and only through their environment. */
  async remote(args, input) {
    const url = `${repositoryUrl(this.host)}.git`;
    const git = new Git(this.git.dir, { env: remoteEnvironment(url, await this.host.token()) });
    for (let attempt = 1; ; attempt++) {
      const { code: code2, stdout, stderr } = await git.run(args, input);
      if (code2 === 0) return stdout.toString();
      if (attempt === ATTEMPTS2) {
        const cause = stderr.trim().split("\n").at(-1);
        throw new Error(`git could not fetch from ${url} (${cause}). Check that the token may read its contents`);
      }
      await pauseBefore(attempt);
    }
  }
};
function remoteEnvironment(url, token) {
  const settings = [
    ["remote.origin.url", url],
    ["credential.helper", ""],
    ["maintenance.auto", "false"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALLED_SECONDS)]
  ];
  if (token) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
    settings.push([`http.${new URL(url).origin}/.extraheader`, `AUTHORIZATION: basic ${credentials}`]);
  }
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return env;
}
async function withClone(host, use) {
  const dir = await mkdtemp(join(host.scratch ?? tmpdir(), "plan-critic-"));
  try {
    const clone = new Clone(host, dir);
    await clone.git.text(["init", "--quiet", "--bare", "--template="]);
    return await use(clone);
  } finally {
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/github/check.ts
var CHECK_NAME = "plan-critic";
var failedReport = (error) => ({
  schemaVersion: 1,
  verdict: "COULD-NOT-RUN",
  plans: [],
  notes: [explain(error)]
});
async function beginCheck(host, check, subject) {
  try {
    await check.begin(subject);
  } catch (error) {
    if (isDenied(error)) return false;
    host.warn(`The check could not be marked as running. ${explain(error)}`);
  }
  return true;
}
async function concludeCheck(check, subject, report, url) {
  try {
    await tryTwice(() => check.conclude(subject, report, url));
  } catch (error) {
    if (!isDenied(error)) throw error;
    return { commit: subject.head, report, posted: false };
  }
  return { commit: subject.head, report, posted: true };
}

// src/github/conversation.ts
var Conversation = class {
  constructor(host, number) {
    this.host = host;
    this.number = number;
  }
  host;
  number;
  comments;
  access = /* @__PURE__ */ new Map();
  /** Oldest first, as last read. */
  async list() {
    const { api, repo } = this.host;
    const query = { ...repo, issue_number: this.number, per_page: PAGE_SIZE };
    this.comments ??= await api.paginate(api.rest.issues.listComments, query);
    return this.comments;
  }
  /** Makes the next `list` ask GitHub again. */
  forget() {
    this.comments = void 0;
  }
  async post(body) {
    this.forget();
    const { api, repo } = this.host;
    return (await api.rest.issues.createComment({ ...repo, issue_number: this.number, body })).data;
  }
  /** From the permission endpoint: a comment's `author_association` says nothing about access. */
  async accessOf(username) {
    const access = this.access.get(username) ?? await this.askAccess(username);
    this.access.set(username, access);
    return access;
  }
  async askAccess(username) {
    const { api, repo } = this.host;
    try {
      const { permission } = (await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data;
      return permission === "admin" || permission === "write" ? permission : "none";
    } catch (error) {
      if (statusOf(error) === 404) return "none";
      throw error;
    }
  }
};

// src/github/remarks.ts
function remarksOf({ plans }, { inline }, site) {
  const findings = plans.flatMap(({ path, findings: findings2 }) => findings2.map((finding) => ({ path, finding }))).sort((a, b) => worstFirst(a.finding, b.finding)).map(({ path, finding }) => {
    const { id, subject, line, status, blocking, waived, silenced, inherited } = finding;
    const excuse = waived && "waived" || silenced && "silenced" || inherited && "inherited";
    const state = `${status} ${excuse || (blocking ? "blocking" : "minor")}`;
    const opensThread = !excuse && inline.some((wanted) => wanted === status);
    return {
      path,
      id,
      subject,
      line,
      state,
      blocking,
      opensThread,
      render: () => renderFindingComment(finding, site)
    };
  });
  const confirmations = plans.flatMap(
    ({ path, claims }) => claims.filter(({ status }) => status === "CONFIRMED").map((claim) => ({
      path,
      id: findingId(path, `claim/${claim.kind}`, claim.subject),
      subject: claim.subject,
      line: claim.line,
      state: "CONFIRMED",
      blocking: false,
      opensThread: inline.includes("CONFIRMED"),
      render: () => renderConfirmedComment(claim, site)
    }))
  );
  return [...findings, ...confirmations];
}

// src/github/threads.ts
var MOST_OPEN_THREADS = 30;
var MOST_MINOR_THREADS = 5;
var LONGEST_SUBJECT = 200;
var RESOLVED = "resolved";
var threadSchema = object({ id: string(), state: string(), subject: string() });
var keyOf2 = ({ path, id }) => `${id} ${path}`;
function threadBody({ id, state, subject, render }) {
  const data = { id, state, subject: shorten(subject, LONGEST_SUBJECT) };
  return markedBody({ kind: "thread", data }, (limit) => shorten(render(), limit));
}
async function postThreads(host, pull, content) {
  const { api, repo } = host;
  const { report, settings } = content;
  const site = siteAt(host, pull.head);
  const remarks = new Map(uniqueBy(remarksOf(report, settings, site), keyOf2).map((remark) => [keyOf2(remark), remark]));
  const threads = await listThreads(host, pull);
  const unfinished = new Set(report.plans.filter(({ errors }) => errors.length > 0).map(({ path }) => path));
  for (const thread of threads) {
    const remark = remarks.get(keyOf2(thread));
    if (!remark && unfinished.has(thread.path)) continue;
    const next = remark ?? { ...thread, state: RESOLVED, render: () => renderResolvedComment(thread.subject, site) };
    if (next.state === thread.state) continue;
    await api.rest.pulls.updateReviewComment({ ...repo, comment_id: thread.commentId, body: threadBody(next) });
  }
  const fresh = pull.draft ? [] : await chooseFresh([...remarks.values()], new Set(threads.map(keyOf2)), content);
  if (fresh.length === 0) return;
  await api.rest.pulls.createReview({
    ...repo,
    pull_number: pull.number,
    commit_id: pull.head,
    // The check is the gate. A request for changes would outlive the fix.
    event: "COMMENT",
    body: `plan-critic has ${count(fresh.length, "new comment")}. Its summary holds the whole review.`,
    comments: fresh.map((remark) => ({
      path: remark.path,
      line: remark.line,
      side: "RIGHT",
      body: threadBody(remark)
    }))
  });
}
async function listThreads(host, pull) {
  const query = { ...host.repo, pull_number: pull.number, per_page: PAGE_SIZE };
  const comments = await host.api.paginate(host.api.rest.pulls.listReviewComments, query);
  return (await ownedBy(host, "thread", comments)).flatMap((comment) => {
    const data = readMarker(comment, threadSchema);
    return data ? { ...data, path: comment.path, commentId: comment.id } : [];
  });
}
async function chooseFresh(remarks, posted, { settings, anchors }) {
  const wanted = remarks.filter(({ opensThread }) => opensThread);
  const open = wanted.filter((remark) => posted.has(keyOf2(remark)));
  const mostMinor = settings.inline.includes("CONFIRMED") ? MOST_OPEN_THREADS : MOST_MINOR_THREADS;
  const fresh = [];
  for (const remark of wanted.filter((candidate) => !posted.has(keyOf2(candidate)))) {
    const shown = [...open, ...fresh];
    if (shown.length >= MOST_OPEN_THREADS) break;
    if (!remark.blocking && shown.filter(({ blocking }) => !blocking).length >= mostMinor) break;
    if (await anchors(remark.path, remark.line)) fresh.push(remark);
  }
  return fresh;
}

// src/github/deliver.ts
async function tryToPost(conversation, what, step) {
  const attempt = () => step().catch((error) => {
    conversation.forget();
    throw error;
  });
  return tryTwice(attempt).catch((error) => {
    const remedy = isDenied(error) ? " It needs `pull-requests: write`." : "";
    conversation.host.warn(`${what} could not be posted. ${explain(error)}${remedy}`);
    return void 0;
  });
}
async function deliverReview(conversation, pull, assessment, caveat) {
  const report = withNotes(assessment.report, caveat ? [caveat] : []);
  if (report.plans.length === 0 && report.verdict === "APPROVE" && !caveat) {
    const earlier = await tryToPost(conversation, "The summary", () => findSummaries(conversation));
    if (!earlier?.length) return void 0;
  }
  await tryToPost(conversation, "The inline comments", () => postThreads(conversation.host, pull, assessment));
  return tryToPost(conversation, "The summary", () => postSummary(conversation, pull, { ...assessment, report }));
}
function deliverFailure(conversation, pull, error) {
  return tryToPost(conversation, "The summary", async () => {
    const worthSaying = error instanceof CouldNotRun || (await findSummaries(conversation)).length > 0;
    return worthSaying ? postSummary(conversation, pull, { report: failedReport(error) }) : void 0;
  });
}

// src/github/pull-gate.ts
var MOST_RETARGETS = 3;
var FORK_NOTICE = "This pull request comes from a fork, so the model waits for a maintainer's `/critic rerun`.";
var circumstancesOf = (pull, requested = false) => ({
  published: true,
  modelWithheld: pull.fork && !requested ? FORK_NOTICE : void 0
});
async function gatePull(host, check, pull, options = {}) {
  const conversation = options.conversation ?? new Conversation(host, pull.number);
  const writable = await beginCheck(host, check, pull);
  const review = { conversation, writable, requested: options.requested };
  const { reviewed, report, url } = await reviewUntilSettled(review, pull).catch(async (error) => {
    if (host.willRetry?.(error)) throw error;
    const url2 = writable ? await reportFailure(conversation, pull, error) : void 0;
    return { reviewed: pull, report: failedReport(error), url: url2 };
  });
  return writable ? concludeCheck(check, reviewed, report, url) : { commit: pull.head, report, posted: false };
}
async function reviewUntilSettled(review, first) {
  let pull = first;
  for (let retargets = 0; retargets <= MOST_RETARGETS; retargets++) {
    const { now, ...result } = await withClone(review.conversation.host, (clone) => reviewOnce(review, clone, pull));
    if (now.head !== pull.head || now.baseRef === pull.baseRef) return { reviewed: pull, ...result };
    pull = now;
  }
  throw new Error("The base branch kept changing during the review");
}
async function reviewOnce({ conversation, writable, requested }, clone, pull) {
  const { host } = conversation;
  const assessment = await assessPull(conversation, clone, pull, circumstancesOf(pull, requested));
  if (!writable) return { now: pull, report: assessment.report };
  const twin = assessment.report.verdict === "APPROVE" ? await failingTwin(host, clone, pull) : void 0;
  const { report } = twin ?? assessment;
  const now = await getPull(host, pull.number);
  if (now.head !== pull.head || now.baseRef !== pull.baseRef) return { now, report };
  const url = await deliverReview(conversation, now, assessment, twin?.note);
  return { now: url ? await getPull(host, pull.number) : now, report, url };
}
async function failingTwin(host, clone, pull) {
  for (const number of await clone.pullsAt(pull.head)) {
    if (number === pull.number) continue;
    const twin = await getPull(host, number);
    if (!twin.open || twin.head !== pull.head) continue;
    const { report } = await withClone(
      host,
      (own) => assessPull(new Conversation(host, number), own, twin, circumstancesOf(twin))
    );
    const note = `Pull request ${number} has the same head and does not pass, so the check that they share stays red.`;
    if (report.verdict !== "APPROVE") return { report: withNotes(report, [note]), note };
  }
  return void 0;
}
async function reportFailure(conversation, pull, error) {
  const now = await getPull(conversation.host, pull.number).catch(() => void 0);
  return now?.head === pull.head ? deliverFailure(conversation, pull, error) : void 0;
}

export {
  fullName,
  repositoryUrl,
  siteAt,
  PAGE_SIZE,
  tryTwice,
  withRetries,
  viewerLogin,
  getPull,
  listOpenPulls,
  commitLink,
  renderHelp,
  sealMemory,
  readMemory,
  withNotes,
  runCritic,
  reviewCommits,
  assessPull,
  withClone,
  CHECK_NAME,
  failedReport,
  beginCheck,
  concludeCheck,
  Conversation,
  tryToPost,
  gatePull,
  reportFailure
};
