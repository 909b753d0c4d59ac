import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  loadBlobs
} from "./chunk-OZRKB3JB.js";
import {
  runGrep
} from "./chunk-U3T2RSGX.js";
import {
  grammarOf
} from "./chunk-BSUAEN5A.js";
import {
  FileIndex,
  FinishedWork,
  PROSE_ENDINGS,
  bare,
  baseName,
  commitmentsOf,
  declaredNames,
  differing,
  endsWithPath,
  fileReceipt,
  folderOf,
  isAnchored,
  isBuilt,
  isCode,
  isOrder,
  isSetAside,
  isSource,
  isTestData,
  isTestPath,
  likeliest,
  nearest,
  ofPath,
  ofSymbol,
  opaqueParent,
  ordersTests,
  pathMentions,
  planReceipt,
  planState,
  readOne,
  removalsIn,
  removesItself,
  resolvePath,
  revisionName,
  searchReceipt,
  sighting,
  stemOf,
  symbolMentions,
  untrackedTest,
  wordingOf,
  wordsOfName
} from "./chunk-YELTCQZO.js";
import {
  foundValue
} from "./chunk-MYJVC2GF.js";
import {
  familyOf
} from "./chunk-SSTERU4M.js";
import {
  extensionOf,
  isFileName,
  isVerb
} from "./chunk-YVLHATFI.js";
import {
  count,
  decodeText
} from "./chunk-BCWLHWTA.js";
import {
  chunks,
  groupBy,
  memoize,
  once,
  unique
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/sweep/blast/users.ts
import { posix } from "node:path";
var FILES_PARSED = 150;
var USERS_SHOWN = 10;
var FOLDER_MODULE = /\/(index|__init__|mod)$/;
async function outlinesOf(snapshot, paths) {
  const outlines = /* @__PURE__ */ new Map();
  for (const [path, answer] of await snapshot.read(paths.filter(grammarOf))) {
    const text = foundValue(answer);
    if (text === void 0) continue;
    const outline = await (await import("./outline-KFPAPASK.js")).outlineOf(path, text);
    if (outline) outlines.set(path, outline);
  }
  return outlines;
}
var isAnalysable = (path) => grammarOf(path) !== void 0 && !isBuilt(path);
var moduleOf = (path) => path.replace(/(\.d)?\.\w+$/, "").replace(FOLDER_MODULE, "");
var languageOf = (path) => grammarOf(path)?.replace(/^(tsx|typescript)$/, "javascript");
async function userFinder(snapshot, all) {
  const termsOf = ({ path, names }) => names ?? [baseName(moduleOf(path))];
  const { hits } = await snapshot.search({ terms: unique(all.flatMap(termsOf)), skipEndings: PROSE_ENDINGS });
  const hitsOf = groupBy(hits, ({ match }) => match);
  const known = /* @__PURE__ */ new Map();
  return async (used, skip = () => false) => {
    const holders = unique(termsOf(used).flatMap((term) => hitsOf.get(term)?.map(({ path }) => path) ?? []));
    const distance = (path) => posix.relative(folderOf(used.path) || ".", path).split("/").length;
    const candidates = holders.filter(
      (path) => path !== used.path && isAnalysable(path) && languageOf(path) === languageOf(used.path) && !skip(path)
    ).sort((a, b) => distance(a) - distance(b)).slice(0, FILES_PARSED);
    const fresh = candidates.filter((path) => !known.has(path));
    const outlines = await outlinesOf(snapshot, fresh);
    for (const path of fresh) known.set(path, outlines.get(path));
    const texts = await snapshot.read(candidates);
    return candidates.sort().flatMap((path) => {
      const outline = known.get(path);
      const startLine = outline && useIn(path, outline, used);
      if (startLine === void 0) return [];
      return fileReceipt(snapshot, path, { startLine, text: foundValue(texts.get(path))?.split("\n")[startLine - 1] });
    });
  };
}
function useIn(path, outline, used) {
  const target = moduleOf(used.path);
  const folder = folderOf(used.path);
  const imports = outline.imports.map(({ module, line }) => {
    const relative = module.startsWith(".");
    const full = `/${relative ? posix.join(folderOf(path), module) : module}`.replace(/\/$/, "").replace(FOLDER_MODULE, "");
    return {
      line,
      is: (other) => relative ? full === `/${other}` : endsWithPath(other, full.slice(1)),
      full
    };
  });
  const direct = imports.find(({ is }) => is(target));
  if (!used.names) return direct?.line;
  const above = folder.split("/").map((_, index, segments) => segments.slice(0, index + 1).join("/"));
  const packaged = outline.sharesFolder ? baseName(folderOf(path)) === baseName(folder) || imports.some(({ is, full }) => is(folder) || full.endsWith(`/${folder}`)) : imports.some(({ is }) => above.some(is));
  const own = new Set(outline.exports.flatMap(({ name, owner, signature }) => signature && !owner ? [name] : []));
  const lines = used.names.flatMap((name) => own.has(name) ? [] : outline.identifiers.get(name) ?? []);
  return (direct || packaged) && lines.length > 0 ? Math.min(...lines) : void 0;
}
function listUsers(users) {
  const receipts = users.slice(0, USERS_SHOWN);
  const more = users.length > receipts.length ? ` and ${users.length - receipts.length} more` : "";
  return { names: receipts.map(({ path }) => path).join(", ") + more, receipts };
}
function uncoveredNote(paths, what) {
  const endings = unique(paths.flatMap((path) => grammarOf(path) ? [] : [`.${extensionOf(path)}`])).sort();
  return endings.length === 0 ? [] : [
    `${what} in ${endings.join(", ")} files: static analysis covers TypeScript, JavaScript, Python, Go, Rust and Java.`
  ];
}

// src/sweep/blast/planned.ts
var HOLDERS_PARSED = 40;
async function unmentionedUsers(ground, plans) {
  const pending = new Map([...plans.keys()].map((plan) => [plan, pendingRemovals(plan)]));
  const terms = unique(
    [...pending.values()].flat().flatMap((mention) => mention.kind === "symbol" ? [mention.name] : [])
  );
  const hitsOf = groupBy((await ground.head.search({ terms, skipEndings: PROSE_ENDINGS })).hits, ({ match }) => match);
  const holdersOf = (name) => unique(hitsOf.get(name)?.map(({ path }) => path) ?? []).filter(isCode);
  const targets = /* @__PURE__ */ new Map();
  for (const [plan, mentions] of pending) {
    const found = [];
    for (const mention of mentions) {
      if (mention.kind === "path") found.push(await fileTarget(ground, plan, mention));
      if (mention.kind === "symbol") found.push(await symbolTarget(ground, plan, mention, holdersOf(mention.name)));
    }
    targets.set(
      plan,
      found.filter((target) => target !== void 0)
    );
  }
  const usersOf = await userFinder(
    ground.head,
    [...targets.values()].flat().filter(({ path }) => isAnalysable(path))
  );
  const blasts = /* @__PURE__ */ new Map();
  for (const [plan, own] of targets) {
    if (own.length > 0) blasts.set(plan, await report(own, usersOf, coverage(ground, plan, plans.get(plan) ?? [])));
  }
  return blasts;
}
var pendingRemovals = (plan) => removalsIn(plan).flatMap(({ mention, done }) => done ? [] : [mention]);
async function fileTarget(ground, plan, mention) {
  const path = ground.resolveSurely(plan, mention);
  if (path === void 0 || !ground.files.isFile(path) || !isCode(path)) return void 0;
  if (!/\.(go|java)$/.test(path)) return { mention, path };
  if (mention.movedTo?.endsWith(".go") && folderOf(path).endsWith(folderOf(mention.movedTo))) return void 0;
  const exports = (await outlinesOf(ground.head, [path])).get(path)?.exports ?? [];
  return { mention, path, names: exports.flatMap(({ name, owner }) => owner ? [] : [name]) };
}
async function symbolTarget(ground, plan, mention, holders) {
  const { name, file } = mention;
  const homes = file === void 0 ? void 0 : ground.resolve(plan, { path: file });
  const candidates = holders.filter((path2) => homes?.includes(path2) ?? true);
  if (holders.length < 2 || candidates.length > HOLDERS_PARSED) return void 0;
  const outlines = [...await outlinesOf(ground.head, candidates)];
  const definers = outlines.filter(([, { exports }]) => exports.some((one) => one.name === name && one.signature));
  const path = outlines.length === 0 ? candidates[0] : definers.length === 1 ? definers[0]?.[0] : void 0;
  return path === void 0 ? void 0 : { mention, path, names: [name] };
}
function coverage(ground, plan, siblings) {
  const named = new Set(
    [plan, ...siblings].flatMap((part) => pathMentions(part).flatMap((at) => ground.resolve(part, at)))
  );
  const leaving = removalsIn(plan).flatMap(
    ({ mention: at }) => at.kind === "path" ? ground.resolveSurely(plan, at) ?? [] : []
  );
  return (path) => named.has(path) || leaving.some((folder) => path.startsWith(`${folder}/`));
}
async function report(targets, usersOf, covered) {
  const findings = [];
  for (const target of targets.filter(({ path }) => isAnalysable(path))) {
    const users = await usersOf(target, covered);
    if (users.length === 0) continue;
    const { subject, line } = target.mention;
    const { names, receipts } = listUsers(users);
    const message = `The plan removes or renames ${subject}, and does not mention ${count(users.length, "file that uses", "files that use")} it: ${names}. Add each to the plan.`;
    findings.push({
      rule: "delivery/unmentioned-users",
      subject,
      line,
      severity: "minor",
      class: "other",
      message,
      receipts
    });
  }
  const paths = targets.map(({ path }) => path);
  return { findings, notes: uncoveredNote(paths, "The users of what the plan removes were not sought") };
}

// src/sweep/delivery/consistency.ts
var CONTRADICTION = { severity: "minor", class: "logic" };
function checkStatus(plan) {
  const { status } = plan.metadata;
  const open = plan.tasks.filter(({ done }) => !done);
  const shown = open[0] ?? plan.tasks.at(-1);
  if (!status || !shown || open.length === plan.tasks.length) return [];
  const finding = (message) => {
    const receipts = [planReceipt(plan, status.line), planReceipt(plan, shown.line)];
    return [{ ...CONTRADICTION, rule: "delivery/status", subject: "Status", line: status.line, message, receipts }];
  };
  if (status.value === "IMPLEMENTED" && open.length > 0) {
    const boxes = `${open.length} of its ${count(plan.tasks.length, "box", "boxes")} open`;
    return finding(`The status is "${status.raw}", with ${boxes}. Tick what was done, and say what was left out.`);
  }
  return status.value === "NOT IMPLEMENTED" && open.length === 0 ? finding(
    `Every box is ticked, but the status is "${status.raw}". Update the status, or add the work that is left.`
  ) : [];
}
function checkSuccessor(ground, plan) {
  const { status, supersededBy } = plan.metadata;
  const line = (supersededBy ?? status)?.line ?? 1;
  const finding = { ...CONTRADICTION, rule: "delivery/successor", subject: "Superseded by", line };
  const named = plan.mentions.filter((mention) => mention.kind === "path").filter((mention) => mention.line === line);
  const [first] = named;
  if (first && named.every((mention) => ground.resolve(plan, mention).length === 0)) {
    const message2 = `The plan is superseded by ${first.path}, which is not in the repository. Correct the path.`;
    return [
      { ...finding, message: message2, receipts: [searchReceipt(`all paths for ${first.path}`, [ground.head], "no match")] }
    ];
  }
  const explained = plan.blocks.some(({ text }) => /\b(?:super[sc]eded|replaced)\b[^.\n]{0,30}\bby\W+\w/i.test(text));
  if (supersededBy || first || explained || !/super[sc]eded|replaced/i.test(status?.raw ?? "")) return [];
  const message = 'The plan is superseded and names no successor. Add "Superseded by:" with the path of the new plan.';
  return [{ ...finding, message, receipts: [planReceipt(plan, line)] }];
}
function findCollisions(ground, plans) {
  const steps = plans.filter((plan) => planState(plan) === "open").flatMap(
    (plan) => commitmentsOf(plan).filter(ofPath).flatMap(({ mention, action, plain, done }) => {
      if (done || !(plain || mention.movedTo) || !isFileName(mention.path)) return [];
      const isNew = mention.path.includes("/") && ground.resolve(plan, mention).length === 0;
      const path = action === "create" ? isNew && bare(mention.path) : ground.resolveSurely(plan, mention);
      return path ? [{ plan, mention, action, path }] : [];
    })
  );
  const findings = /* @__PURE__ */ new Map();
  for (const [path, group] of groupBy(steps, (step) => step.path)) {
    const byAction = groupBy(group, ({ action }) => action);
    for (const { plan, mention, action } of group) {
      const own = [plan.path, ...familyOf(plan.path).siblings];
      const rivals = byAction.get({ create: "create", modify: "delete", delete: "modify" }[action]);
      const rival = rivals?.find((step) => !own.includes(step.plan.path));
      if (!rival) continue;
      const finding = {
        ...CONTRADICTION,
        rule: "delivery/collision",
        subject: mention.subject,
        line: mention.line,
        message: `This plan is to ${action} ${path}, and the open plan ${rival.plan.path} is to ${rival.action} it. Say which goes first, or supersede one of them.`,
        receipts: [planReceipt(plan, mention.line), planReceipt(rival.plan, rival.mention.line)]
      };
      findings.set(plan.path, [...findings.get(plan.path) ?? [], finding]);
    }
  }
  return findings;
}

// src/sweep/delivery/groundedness.ts
var TESTS_PASS = /\btests? (?:are |now |all |still )*(?:pass(?:es|ed|ing)?|green)\b/i;
var CITES_WORK = /#\d+|\/pull\/\d+|\b(?=[a-f]*\d)[\da-f]{7,40}\b/;
var UNSHOWN = { rule: "delivery/ungrounded", severity: "minor", class: "assertion", status: "UNVERIFIED" };
async function checkGrounds(ground, plan) {
  const finished = new FinishedWork(plan);
  const findings = await checkTestsExist(ground, plan, (line2) => finished.at(line2) !== void 0);
  const namesWork = plan.mentions.some(
    (mention) => mention.kind === "path" || mention.kind === "symbol" && !mention.wordlike
  );
  if (!finished.whole || namesWork || CITES_WORK.test(plan.lines.join("\n"))) return findings;
  const { line, why } = finished.whole;
  const message = `The work counts as done (${why}), and names nothing that shows it. Name a file, a commit or a pull request.`;
  return [...findings, { ...UNSHOWN, subject: "done", line, message, receipts: [planReceipt(plan, line)] }];
}
async function checkTestsExist(ground, plan, asserted) {
  const boast = plan.blocks.find(({ kind, text, line }) => kind !== "code" && TESTS_PASS.test(text) && asserted(line));
  if (!boast || await ground.hasTests()) return [];
  return [
    {
      ...UNSHOWN,
      subject: "tests pass",
      line: boast.line,
      message: "The work says that tests pass, and the repository has no tests. Commit them, or say what was run.",
      receipts: [searchReceipt(`${count(ground.files.size, "path")} for a test`, [ground.head], "no match")]
    }
  ];
}

// src/sources/history.ts
import { posix as posix2 } from "node:path";
var History = class _History {
  constructor(git, commits) {
    this.git = git;
    this.commits = commits;
    this.byPath = groupBy(
      commits.flatMap(({ edits }) => edits),
      ({ path }) => path
    );
  }
  git;
  commits;
  byPath;
  similarRenames = memoize((commit) => this.detectRenames(commit));
  /** Nothing for a shallow clone, whose silence about a file proves nothing. */
  static async read(git, commit) {
    if (!await git.ensureHistory()) return void 0;
    const tip = commit ?? await git.headCommit();
    if (tip === void 0) return new _History(git, []);
    const flags = ["-z", "-c", "--raw", "--root", "--no-abbrev", "--no-renames", "--date-order", "--format=%H %cs %s"];
    const { code, stdout } = await git.run(["log", ...flags, tip, "--"]);
    return code === 0 ? new _History(git, parseLog(stdout.toString())) : void 0;
  }
  /** Every path that a file ever had. */
  paths() {
    return [...this.byPath.keys()];
  }
  /** Newest first. */
  editsOf(path) {
    return this.byPath.get(path) ?? [];
  }
  /** The edits of a file under this name and its earlier ones, newest first. */
  async lineage(path, before = Number.POSITIVE_INFINITY) {
    const edits = this.editsOf(path).filter(({ by }) => by.rank < before);
    const first = edits.at(-1);
    if (!first) return [];
    const removals = first.by.edits.filter(({ after }) => after === void 0);
    const origin = await this.counterpart(first, removals);
    return origin === void 0 ? edits : [...edits, ...await this.lineage(origin, first.by.rank)];
  }
  /** Follows a file that is gone through its renames. Nothing if no commit removed it. */
  async fateOf(path, since = -1) {
    const [removal] = this.editsOf(path);
    if (!removal || removal.after !== void 0 || removal.by.rank <= since) return void 0;
    const additions = removal.by.edits.filter(({ before }) => before === void 0);
    const next = await this.counterpart(removal, additions);
    if (next === void 0) return { removal };
    return { removal, renamedTo: (await this.fateOf(next, removal.by.rank))?.renamedTo ?? next };
  }
  /** The other end of a rename: the same content, or else the same file name, or else what git finds similar. */
  async counterpart(edit, candidates) {
    if (candidates.length === 0) return void 0;
    const blob = ({ before, after }) => before ?? after;
    const sameEnd = (length) => {
      const tail = ({ path }) => path.split("/").slice(-length).join("/");
      return candidates.filter((other) => tail(other) === tail(edit));
    };
    const plain = [candidates.filter((other) => blob(other) === blob(edit)), sameEnd(2)].find(
      (matches) => matches.length === 1
    );
    if (plain) return plain[0]?.path;
    const similar = await this.similarRenames(edit.by);
    if (similar) return similar.get(edit.path);
    const namesakes = candidates.filter(({ path }) => posix2.basename(path) === posix2.basename(edit.path));
    return namesakes.length === 1 ? namesakes[0]?.path : void 0;
  }
  /** Each end of each rename, with its other end. Nothing where the blobs to compare are missing. */
  async detectRenames({ commit }) {
    const flags = ["-r", "-z", "-M", "--no-commit-id", "--name-status", "--diff-filter=R"];
    const listing = await this.git.ask(["diff-tree", ...flags, commit]);
    if (listing === void 0) return void 0;
    const pairs = [...listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)/g)];
    return new Map(pairs.flatMap(([, from = "", to = ""]) => [[from, to], [to, from]]));
  }
};
var lastRewrite = (lineage) => lineage.findLast(({ after }) => after === lineage[0]?.after)?.by;
function parseLog(log) {
  const commits = [];
  const fields = log.split("\0");
  const blob = (id) => id === void 0 || /^0+$/.test(id) ? void 0 : id;
  for (let index = 0; index < fields.length; index++) {
    const words = (fields[index] ?? "").trim().split(" ");
    const [first = "", date] = words;
    const by = commits.at(-1);
    if (by && first.startsWith(":")) {
      const ids = words.slice((words.length - 1) / 2, -1);
      by.edits.push({ path: fields[++index] ?? "", by, before: blob(ids[0]), after: blob(ids.at(-1)) });
    } else if (date !== void 0) {
      const squashed = /^\([#!]\d+\)$/.test(words.at(-1) ?? "");
      commits.push({ commit: first, date, squashed, rank: 0, edits: [] });
    }
  }
  for (const [index, commit] of commits.entries()) commit.rank = commits.length - index;
  return commits;
}

// src/sweep/ground.ts
var NO_HISTORY = "This clone has no history to show whether it once was. Fetch the history to settle that.";
var INLINE_TESTS = ["#[test]", "#[cfg(test)]", "import.meta.vitest", "doctest"];
var Ground = class {
  /** `repository` has no base: what a base had is for the history to tell. */
  constructor(repository) {
    this.repository = repository;
    this.head = repository.head;
    this.files = repository.files;
  }
  repository;
  head;
  files;
  untracked = once(() => untrackedTest(this.repository));
  past = once(async () => {
    const history = await History.read(this.repository.git, this.head.commit);
    const entries = new Map(history?.paths().map((path) => [path, { type: "file" }]));
    return history && { history, files: new FileIndex([entries]) };
  });
  /** The commits that edited a plan, under any of its names, newest first. */
  lifeOf = memoize(async (path) => (await this.past())?.history.lineage(path) ?? []);
  /** The files of the head that a plan names. */
  filesNamedBy = memoize(
    (plan) => unique(pathMentions(plan).flatMap((mention) => this.resolve(plan, mention)[0] ?? [])).filter(
      (path) => this.files.isFile(path)
    )
  );
  hasTests = once(async () => {
    const paths = [...(await this.head.entries()).keys()];
    if (paths.some(isTestPath)) return true;
    const { hits } = await this.head.search({ terms: INLINE_TESTS, mode: "substring", within: paths.filter(isCode) });
    return hits.length > 0;
  });
  /** The commit that first held a plan. Nothing for one that is not committed. */
  async birthOf({ path }) {
    return (await this.lifeOf(path)).at(-1)?.by;
  }
  resolve(plan, written) {
    return resolveIn(this.files, plan, written);
  }
  /** The one file or folder that a written path can mean. */
  resolveSurely(plan, written) {
    const [first, second] = this.resolve(plan, written);
    return second === void 0 || first === written.path.replace(/\/$/, "") ? first : void 0;
  }
};
var resolveIn = (files, plan, written) => !written.linked && written.path.includes("/") && files.isFile(written.path) ? [written.path] : resolvePath(files, plan.path, written);
function editReceipt({ path, by, before, after }) {
  const deed = before === void 0 ? "added" : after === void 0 ? "removed" : "changed";
  return { locator: `commit ${revisionName(by)} of ${by.date}`, excerpt: `${deed} ${path}`, commit: by.commit };
}

// src/sweep/delivery/result.ts
var NOTHING = { claims: [], findings: [] };
var merge = (parts) => ({
  claims: parts.flatMap(({ claims }) => claims).sort((a, b) => a.line - b.line),
  findings: parts.flatMap(({ findings }) => findings)
});
function withoutEchoes(findings, said) {
  const key = ({ rule, severity, subject }) => `${rule} ${severity} ${subject}`;
  const known = new Set(said.map(key));
  return findings.filter((finding) => finding.status === void 0 || !known.has(key(finding)));
}
function claim({ mention }, status, note, receipts) {
  const { kind, subject, line } = mention;
  return { kind, subject, line, lines: [line], status, by: "code", note, receipts };
}
var kept = (commitment, note, receipts) => ({
  claims: [claim(commitment, "CONFIRMED", note, receipts)],
  findings: []
});
function unkept(commitment, { rule, fact, remedy, receipts, doubt }) {
  const { mention, done, plain, action } = commitment;
  const caveat = doubt ?? (plain ? void 0 : "The plan's words may mean something else, so this does not block.");
  const status = caveat ? "UNVERIFIED" : "REFUTED";
  const promise = `The work was to ${action} it (${mention.why}), and counts as done: ${done.why}.`;
  const message = `${fact} ${promise} ${caveat ?? remedy}`;
  const { subject, line } = mention;
  const severity = caveat ? "minor" : "major";
  return {
    claims: [claim(commitment, status, message, receipts)],
    findings: [{ rule, subject, line, severity, class: "assertion", status, message, receipts }]
  };
}

// src/sources/old-blobs.ts
var BLOBS_PER_CALL = 450;
async function readBlobs(git, ids) {
  await git.ensureBlobs(ids);
  const answers = await loadBlobs(git, ids);
  return new Map(
    ids.flatMap((id, index) => {
      const bytes = foundValue(answers[index]);
      const text = bytes && decodeText(bytes);
      return text === void 0 ? [] : [[id, text]];
    })
  );
}
async function searchBlobs(git, ids, words) {
  const holders = /* @__PURE__ */ new Map();
  if (ids.length === 0 || words.length === 0) return { holders, unread: /* @__PURE__ */ new Set() };
  await git.ensureBlobs(ids);
  const unread = await missingBlobs(git, ids);
  const present = unique(ids).filter((id) => !unread.has(id));
  for (const some of chunks(present, BLOBS_PER_CALL)) {
    const result = await runGrep(git, ["--no-line-number", ...some], { terms: words });
    if (result.code > 1) for (const id of some) unread.add(id);
    for (const [, id = "", word = ""] of result.stdout.toString().matchAll(/^(\w+):(.+)$/gm))
      holders.set(word, (holders.get(word) ?? /* @__PURE__ */ new Set()).add(id));
  }
  return { holders, unread };
}
async function missingBlobs(git, ids) {
  const missing = new Set(ids);
  const listing = await git.ask(["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"]);
  for (const [id] of listing?.matchAll(/\w+/g) ?? []) missing.delete(id);
  return missing;
}

// src/sweep/names.ts
var OLD_VERSIONS_SEARCHED = 2e4;
async function locateNames(ground, wanted) {
  const asking = [...wanted].filter(([, names]) => names.length > 0);
  const sources = (plan) => ground.filesNamedBy(plan).filter(isCode);
  const texts = await ground.repository.texts(unique(asking.flatMap(([plan]) => sources(plan))));
  const textOf = new Map(texts.map((text) => [text.path, text]));
  const present = /* @__PURE__ */ new Map();
  const note = (name, text) => {
    const receipt = text && !present.has(name) && sighting(text, name);
    if (receipt) present.set(name, receipt);
  };
  for (const [plan, names] of asking) {
    for (const path of sources(plan)) for (const name of names) note(name, textOf.get(path));
  }
  const unfound = () => unique(asking.flatMap(([, names]) => names)).filter((name) => !present.has(name));
  const { head } = ground;
  const { hits, unread } = await head.search({
    terms: unique(unfound().flatMap(spellings)),
    skipEndings: PROSE_ENDINGS
  });
  const hitsOf = groupBy(hits, ({ match }) => match);
  for (const name of unfound()) {
    const places = spellings(name).flatMap(
      (word) => hitsOf.get(word)?.map((hit) => ({ ...hit, snapshot: head })) ?? []
    );
    const best = likeliest(name, places);
    const place = places.find((other) => other === best);
    if (place) present.set(name, fileReceipt(head, place.path, { startLine: place.line, text: place.match }));
  }
  const unreadSource = unread.find((path) => isSource(path) && !path.endsWith(".html"));
  const formerly = await searchHistory(ground, unfound());
  const kin = once(async () => {
    const found = await head.search({
      terms: unique(unfound().map(firstWord)),
      mode: "prefix",
      skipEndings: PROSE_ENDINGS
    });
    return groupBy(new Set(found.hits.map(({ match }) => match)), firstWord);
  });
  return {
    locate(plan, name) {
      if (present.has(name)) return { present: present.get(name), former: [] };
      const { former, doubt } = formerly(plan, name);
      return { former, doubt: unreadSource ? `${unreadSource} could not be searched.` : doubt };
    },
    kinOf: async (name) => (await kin()).get(firstWord(name)) ?? []
  };
}
var firstWord = (name) => /^[A-Z]*[a-z\d]*_?/.exec(name)?.[0] || name;
async function searchHistory(ground, names) {
  const past = names.length > 0 ? await ground.past() : void 0;
  if (!past) return () => ({ former: [], doubt: NO_HISTORY });
  const replaced = past.history.commits.flatMap(({ edits }) => edits).filter(({ path, before }) => before !== void 0 && isSource(path));
  const editsOf = groupBy(replaced.slice(0, OLD_VERSIONS_SEARCHED), ({ before }) => String(before));
  const { holders, unread } = await searchBlobs(
    past.history.git,
    [...editsOf.keys()],
    unique(names.flatMap(spellings))
  );
  const unsearched = replaced.filter(({ before = "" }) => unread.has(before) || !editsOf.has(before));
  const unsearchedNames = new Set(unsearched.map(({ path }) => baseName(path)));
  return (plan, name) => {
    const blobs = spellings(name).flatMap((word) => [...holders.get(word) ?? []]);
    const former = blobs.flatMap((blob) => editsOf.get(blob) ?? []).sort((a, b) => b.by.rank - a.by.rank);
    const homes = pathMentions(plan).flatMap(({ path }) => isCode(path) ? [baseName(path)] : []);
    const gap = (homes.length > 0 ? homes : [...unsearchedNames]).find((home) => unsearchedNames.has(home));
    return { former, doubt: gap && `Earlier versions of ${gap} could not be searched, and one may have held it.` };
  };
}
function spellings(name) {
  const words = wordsOfName(name);
  if (words.length < 2) return [name];
  const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  const swapped = name.replace(/^./, (first) => /[a-z]/.test(first) ? first.toUpperCase() : first.toLowerCase());
  return unique([name, swapped, pascal, words[0] + pascal.slice(words[0]?.length), words.join("_")]);
}

// src/sweep/delivery/excuses.ts
var USUAL_TOP = /^(?:src|lib|apps?|packages|crates|services|internal|cmd|pkg|api|server|client|web|backend|frontend|components|tests?|__tests__|e2e|specs?|docs?|scripts|tools|examples|config|db|migrations|\.[\w-]+)\//i;
var OTHER_REPOSITORY = /\b(?:(?:separate|sibling|both) |(?:multi|cross)-)repo(?:s|sitory|sitories)?\b/i;
var FOREIGN_PATHS = 3;
function isForeign({ past }, written) {
  const path = bare(written);
  if (written.startsWith("../")) return true;
  return path.split("/").length > 2 && !USUAL_TOP.test(path) && !isAnchored(past.files, path);
}
function spansRepositories(work) {
  const { plan } = work;
  const paths = unique(pathMentions(plan).map(({ path }) => path));
  const foreign = paths.filter((path) => isCode(path) && !/^[./~@]/.test(path) && isForeign(work, path));
  return foreign.length >= FOREIGN_PATHS || plan.lines.some((line) => OTHER_REPOSITORY.test(line));
}
function excuseFor(work, path) {
  const tasks = work.plan.path.replace(/(?<=\/)design\.md$|$/i, "tasks.md");
  if (work.past.files.isFile(tasks)) return `A design only sketches the work, which ${tasks} lays down.`;
  if (path !== void 0 && isForeign(work, path) || spansRepositories(work))
    return "It may belong to another repository.";
  const squash = work.squash();
  return squash && `It may have come and gone in the pull request that ${revisionName(squash)} squashed.`;
}

// src/sweep/delivery/shell.ts
var MARKERS = /(^|\/)(__init__\.pyi?|conftest\.py|py\.typed|doc\.go|package-info\.java|mod\.rs|\.[\w.-]+)$/;
var HASH_COMMENTS = /^(py|pyi|rb|sh|bash|zsh|fish|pl|r|jl|ex|exs|tf|ps1)$/;
var LONGEST_SHELL = 4e3;
var UNWRITTEN = /^(?:throw\b.*(?:not ?(?:yet )?implemented|unimplemented|todo|UnsupportedOperation).*|raise NotImplemented.*|(?:todo|unimplemented)!\(.*|panic\(.*(?:implemented|todo).*|pass|\.\.\.|(?:it|test)\.todo\(.*)$/i;
var PREAMBLE = /^(?:package [\w.]+|export|["']use \w+["']|<\?php|import\b.*|from \S+ import .*|use .*|[\s)\]]*)$/;
var HEADER = /^(?:(?:export|default|pub|public|private|static|final|abstract|async)\s+)*(?:(?:function|def|fn|func|class|impl)\b.*|describe\(.*=>|(?:[\w<>[\]]+ )?\w+\([^()]*\)(?::.*)?|const \w+ = .*=>)$/;
function shellReason(path, text) {
  if (MARKERS.test(path) || text.length > LONGEST_SHELL) return void 0;
  if (text.trim() === "") return "is empty";
  if (!isCode(path)) return /^(?:#.*\n)?\W*(?:todo|tbd)\W*$/i.test(text) ? "holds only a placeholder" : void 0;
  const comments = HASH_COMMENTS.test(extensionOf(path)) ? /"""[\s\S]*?"""|^\s*#.*|\s#\s.*/gm : /\/\*[\s\S]*?\*\/|^\s*(?:\/\/|--\s).*|\s\/\/\s.*/gm;
  const code = text.replace(comments, "");
  const statements = code.split(path.endsWith(".py") ? /[\n;]|(?<=\):) / : /[\n;{}]/).flatMap((part) => part.trim() || []);
  const work = statements.filter((statement) => !PREAMBLE.test(statement));
  if (work.length === 0) return /^\s*(?:import|from|use)\b/m.test(code) ? void 0 : "holds no code";
  const unwritten = work.some((statement) => UNWRITTEN.test(statement) && !/^(?:pass|\.\.\.)$/.test(statement));
  const abstract = /\b(?:ABC|Protocol|abstract|abstractmethod|Exception|Error\):)/.test(code.replace(/throw .*/g, ""));
  const idle = /\bdef\b/.test(code) || /\bTODO\b/.test(text);
  const opensBody = (statement) => HEADER.test(statement) && /^\s*\{/.test(code.slice(code.indexOf(statement) + statement.length));
  const hollow = work.every(
    (statement) => UNWRITTEN.test(statement) || /^(?:async )?(?:def|class) .*:$/.test(statement) || opensBody(statement)
  );
  return hollow && !abstract && (unwritten || idle) ? "holds only stubs" : void 0;
}

// src/sweep/delivery/substitute.ts
var stemOfWord = (word) => word.replace(/(?<=...)s$/, "").slice(0, 6);
var TEST_WORDS = ["test", "tests", "spec"];
var COMMON = /^(index|main|mod|lib|page|route|layout|readme|__init__|spec|skill|package|types?|utils?|config|schema)$/i;
var FILLERS = new Set(
  `get set is has new add make create build run do use on handle apply compute calculate parse load read write update
  check find fetch render process to from for of by with and or all`.split(/\s+/).map(stemOfWord)
);
var sortOf = (path) => isCode(path) ? "code" : /\.(mdx?|rst|txt)$/i.test(path) ? "prose" : "data";
var wordsOf = (name) => wordsOfName(name).filter((word) => !TEST_WORDS.includes(word) && !/^\d+$/.test(word)).map(stemOfWord);
function keyWords(path) {
  const stem = stemOf(baseName(path));
  return wordsOf(COMMON.test(stem) ? `${baseName(folderOf(path))} ${stem}` : baseName(path).replace(/\.\w+$/, ""));
}
var nearWords = (path) => [...keyWords(path), ...folderOf(path).split("/").slice(-2).flatMap(keyWords)];
async function substituteFile(ground, work, path) {
  const { plan, past } = work;
  const wanted = keyWords(path);
  const promised = new Set(
    commitmentsOf(plan).filter(ofPath).flatMap(({ mention }) => baseName(path).startsWith(mention.path) ? [] : ground.resolve(plan, mention))
  );
  const shared = memoize((other) => {
    const words = wanted.some((word) => other.toLowerCase().includes(word)) ? nearWords(other) : [];
    return wanted.filter((word) => words.includes(word)).length;
  });
  const candidates = unique([...(await ground.head.entries()).keys(), ...past.history.paths()]).filter(
    (other) => shared(other) > 0 && !promised.has(other) && other !== plan.path && !isBuilt(other) && isTestPath(other) === isTestPath(path) && sortOf(other) === sortOf(path)
  );
  const namesake = candidates.find((other) => keyWords(other).toSorted().join() === wanted.toSorted().join());
  if (namesake) return namesake;
  const isNear = (other) => !path.includes("/") || `/${folderOf(other)}/`.includes(`/${folderOf(path)}/`);
  return candidates.filter((other) => shared(other) === wanted.length || shared(other) * 2 >= wanted.length && isNear(other)).filter((other) => keyWords(other).some((word) => wanted.includes(word)) || COMMON.test(stemOf(baseName(other)))).sort((a, b) => shared(b) - shared(a)).find((other) => work.isNew(other));
}
async function hostFile(work, promise) {
  const { path } = promise.mention;
  const contents = namesBeside(work.plan, promise).map(({ name }) => name);
  const wanted = keyWords(path).filter((word) => !FILLERS.has(word));
  const isTelling = wanted.length >= (isTestPath(path) ? 1 : 2);
  return (isCode(path) ? await work.gains() : []).find(({ path: other, names }) => {
    if (isTestPath(other) !== isTestPath(path)) return false;
    const gained = new Set(names.flatMap(wordsOf));
    const words = /* @__PURE__ */ new Set([...gained, ...keyWords(other)]);
    const fits = wanted.every((word) => words.has(word)) && wanted.some((word) => gained.has(word));
    return isTelling && fits || contents.some((name) => names.includes(name));
  })?.path;
}
async function substituteName(ground, work, names, name) {
  const { plan } = work;
  const promised = new Set(plan.lines.join("\n").match(/\w+/g));
  const words = wordsOfName(name);
  const sources = await ground.repository.texts(ground.filesNamedBy(plan).filter(isCode));
  const known = [
    ...sources.flatMap(({ text }) => text.split("\n").flatMap(declaredNames)),
    ...await names.kinOf(name)
  ];
  const near = nearest(
    name,
    unique(known).filter(
      (other) => !promised.has(other) && wordsOfName(other).filter((word) => words.includes(word)).length > 1
    )
  );
  if (near) return near.name;
  const symbols = new Set(symbolMentions(plan).flatMap((mention) => mention.wordlike ? [] : [mention.name]));
  const meaning = wordsOf(name).filter((word) => !FILLERS.has(word));
  const likes = (await work.gains()).flatMap(({ path, names: gained }) => {
    const own = meaning.filter((word) => !keyWords(path).includes(word));
    const wanted = own.length > 0 ? own : meaning;
    return (isTestPath(path) ? [] : gained).flatMap((other) => {
      const share = wanted.filter((word) => wordsOf(other).includes(word)).length / wanted.length;
      return share >= 0.5 && !symbols.has(other) ? [{ other, share }] : [];
    });
  });
  return likes.sort((a, b) => b.share - a.share || a.other.length - b.other.length)[0]?.other;
}
var namesBeside = (plan, { wording: { block } }) => symbolMentions(plan).filter(({ line, wordlike }) => block.line <= line && line <= block.endLine && !wordlike);
function contentsOf(plan, promise) {
  const { text } = promise.wording.block;
  const called = (subject) => text.includes(`${subject}(`) || text.includes(`::${subject}`);
  return namesBeside(plan, promise).flatMap(
    ({ name, subject, intent }) => intent === "create" && called(subject) ? [name] : []
  );
}

// src/sweep/delivery/files.ts
var MEANT_TO_BE_EMPTY = /\b(?:empty|blank|stubs?|placeholders?|skeletons?|scaffold\w*|touch)\b/i;
var OLD_VERSIONS_READ = 5;
var describeFate = ({ removal, renamedTo }) => `${renamedTo ? `renamed to ${renamedTo}` : "removed"} in ${revisionName(removal.by)}`;
async function checkCreatedFile(ground, plan, promise, names, workOf) {
  const [found] = ground.resolve(plan, promise.mention);
  if (found !== void 0) return checkContent(ground, plan, promise, found);
  const { mention, plain, wording } = promise;
  const path = bare(mention.path);
  const anchored = isAnchored(ground.files, path);
  const ours = isFileName(path) ? anchored || plain : anchored && plain && mention.path.endsWith("/");
  const sketched = !plain && wording.block.kind === "code";
  if (!ours || sketched || mention.path.startsWith("/") && !anchored || (await ground.untracked())(path))
    return NOTHING;
  const past = await ground.past();
  const [former] = past ? resolveIn(past.files, plan, mention) : [];
  if (past && former !== void 0) return checkFormer(ground, past, plan, promise, former);
  const work = await workOf();
  const scope = `${count(ground.files.size, "path")}${past ? ` and ${count(past.history.commits.length, "commit")}` : ""}`;
  return unkept(promise, {
    rule: isTestPath(path) ? "delivery/dropped-test" : promise.done.boxOpen ? "delivery/dropped" : "delivery/missing",
    fact: `${path} is not in the repository${past ? ", and no commit ever had it" : ""}.`,
    remedy: "Add the file, or correct the plan.",
    receipts: [searchReceipt(`${scope} for ${path}`, [ground.head], "no file has that path or ends with it")],
    doubt: work ? await doubtAbout(ground, work, promise, names) : NO_HISTORY
  });
}
async function doubtAbout(ground, work, promise, names) {
  const { plan, past } = work;
  const { mention, wording } = promise;
  const path = bare(mention.path);
  const opaque = opaqueParent(ground.repository, path);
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
  if (!path.includes("/") && /^\s*to\b/.test(wording.after.text)) return "The plan may mean only its name.";
  if (await mayBeOutput(ground, past, path)) return "It may be written at run time, or kept outside the repository.";
  return excuseFor(work, mention.path);
}
async function mayBeOutput({ head }, past, path) {
  if (!isFileName(path)) return true;
  if (isCode(path) || isAnchored(past.files, path)) return false;
  if (!/\.mdx?$/i.test(path)) return true;
  const { hits } = await head.search({ terms: [baseName(path)], mode: "substring", skipEndings: PROSE_ENDINGS });
  return hits.some((hit) => isCode(hit.path));
}
async function checkFormer(ground, past, plan, promise, former) {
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
    doubt: "The plan may have been committed after its work."
  });
}
async function checkContent(ground, plan, promise, path) {
  const { mention, wording } = promise;
  const text = ground.resolveSurely(plan, mention) && foundValue(await readOne(ground.head, path));
  const reason = text === void 0 ? void 0 : shellReason(path, text);
  const said = [wording.block.text.replace(mention.subject, ""), ...wording.block.leads, wording.block.headings.at(-1)];
  if (reason === void 0 || MEANT_TO_BE_EMPTY.test(said.join("\n")))
    return kept(promise, `${path} exists.`, [fileReceipt(ground.head, path)]);
  const past = await ground.past();
  const replaced = past?.history.editsOf(path).filter(({ before }) => before !== void 0) ?? [];
  const edits = replaced.slice(0, OLD_VERSIONS_READ);
  const versions = await readBlobs(
    ground.repository.git,
    edits.map(({ before }) => String(before))
  );
  let doubt = past ? void 0 : "This clone has no history to show whether it once had content.";
  for (const edit of edits) {
    const earlier = versions.get(String(edit.before));
    if (earlier === void 0) doubt = "An earlier version, which is not in this clone, may have had content.";
    else if (!shellReason(path, earlier))
      return kept(promise, `${path} was delivered, and emptied in ${revisionName(edit.by)}.`, [editReceipt(edit)]);
  }
  return unkept(promise, {
    rule: "delivery/empty",
    fact: `${path} ${reason}.`,
    remedy: "Write it, or reopen the work.",
    receipts: [fileReceipt(ground.head, path, { text: text?.trim() || "(empty)" })],
    doubt
  });
}
async function checkDeletedFile(ground, plan, promise) {
  const { mention } = promise;
  const written = bare(mention.path);
  if (ground.resolve(plan, mention).length === 0) {
    if (!promise.plain || !isFileName(written)) return NOTHING;
    const receipt = searchReceipt(`${count(ground.files.size, "path")} for ${written}`, [ground.head], "no match");
    return kept(promise, `${written} is gone.`, [receipt]);
  }
  const path = ground.resolveSurely(plan, mention);
  if (path === void 0 || !(promise.plain || mention.movedTo)) return NOTHING;
  const past = await ground.past();
  const formerly = past ? resolveIn(past.files, plan, mention) : [];
  const inside = ground.files.isFile(path) ? [] : past?.history.paths().filter((file) => file.startsWith(`${path}/`)) ?? [];
  const removal = [...formerly, ...inside].flatMap((file) => past?.history.editsOf(file) ?? []).find(({ after }) => after === void 0);
  if (removal && inside.length === 0)
    return kept(promise, `${removal.path} was removed in ${revisionName(removal.by)}.`, [editReceipt(removal)]);
  let doubt = past ? void 0 : "This clone has no history to show whether it was removed and came back.";
  if (removal) doubt = `Files in it were removed in ${revisionName(removal.by)}, and the rest may be meant to stay.`;
  const [moved] = mention.movedTo ? ground.resolve(plan, { path: mention.movedTo }) : [];
  if (moved !== void 0) doubt = `${moved} is there too, so it may only forward to that.`;
  return unkept(promise, {
    rule: promise.done.boxOpen ? "delivery/dropped" : "delivery/not-removed",
    fact: `${path} is still there.`,
    remedy: "Remove it, or correct the plan.",
    receipts: [fileReceipt(ground.head, path)],
    doubt
  });
}

// src/sweep/delivery/symbols.ts
var CALLED_CODE = /\b(?:function|method|class|struct|interface|enum|trait|component|hook|helper|constant|type)\b/i;
var DETAIL = /^(?:_|[Tt]est[_A-Z])/;
var DEFINITION = /\b(?:function|func|fn|def|class|interface|type|struct|enum|trait)\b|^(?:export |pub )?const\b/;
var isCheckable = ({ mention, plain }) => plain && !mention.wordlike;
async function checkCreatedSymbol(ground, plan, promise, names, workOf) {
  const { name } = promise.mention;
  const { present, former, doubt } = names.locate(plan, name);
  if (present) return kept(promise, `${name} is in ${present.path}.`, [present]);
  const [removal] = former;
  if (removal)
    return kept(promise, `${name} was delivered, and removed in ${revisionName(removal.by)}.`, [editReceipt(removal)]);
  return unkept(promise, {
    rule: promise.done.boxOpen ? "delivery/dropped" : "delivery/missing",
    fact: `${name} is not in the code${doubt ? "" : ", nor in an earlier version of it"}.`,
    remedy: "Add it, or correct the plan.",
    receipts: [searchReceipt(`all code for the word ${name}`, [ground.head], "no match outside prose files")],
    doubt: doubt ?? await doubtAbout2(ground, await workOf(), promise, names)
  });
}
async function doubtAbout2(ground, work, { mention, wording }, names) {
  const { before, after, block } = wording;
  const around = `${before.text.slice(-20)} ${after.text.slice(0, 20)}`;
  const toSource = /^\s*to §/.test(after.text) && block.text.split(/[\s`]/).some(isCode);
  const isCalledCode = mention.file || toSource || block.text.includes(`${mention.subject}(`) || CALLED_CODE.test(around);
  if (!isCalledCode || ![...before.cues, ...after.cues.slice(0, 1)].some(isVerb))
    return "The plan may use the name only to describe the work.";
  if (DETAIL.test(mention.name) || /\b(?:private|unexported)\b/i.test(around))
    return "It is a test or a private helper, which may well have been given another name.";
  if (!work) return NO_HISTORY;
  const substitute = await substituteName(ground, work, names, mention.name);
  return substitute ? `It may have been delivered as ${substitute}; if so, correct the plan.` : excuseFor(work);
}
async function checkDeletedSymbol(ground, plan, promise) {
  const { name, file } = promise.mention;
  if (file === void 0 && /^\s*(?:\w+\s+)?(?:from|in)\b/i.test(promise.wording.after.text)) return NOTHING;
  const homes = file === void 0 ? void 0 : ground.resolve(plan, { path: file });
  const sources = await ground.repository.texts(ground.filesNamedBy(plan).filter(isCode));
  const definitions = sources.flatMap(({ path, text }) => {
    if (!text.includes(name) || homes?.includes(path) === false) return [];
    const lines = text.split("\n");
    const index = lines.findIndex((line) => DEFINITION.test(line) && declaredNames(line)[0] === name);
    return index < 0 ? [] : [{ path, startLine: index + 1, text: lines[index] }];
  });
  const [definition] = definitions;
  if (!definition) return NOTHING;
  return unkept(promise, {
    rule: promise.done.boxOpen ? "delivery/dropped" : "delivery/not-removed",
    fact: `${name} is still defined in ${definition.path}.`,
    remedy: "Remove it, or correct the plan.",
    receipts: [fileReceipt(ground.head, definition.path, definition)],
    doubt: homes ? await cameBack(ground, plan, definition.path, name) : "The plan may mean another of that name."
  });
}
async function cameBack(ground, plan, path, name) {
  const [past, birth] = await Promise.all([ground.past(), ground.birthOf(plan)]);
  if (!past) return "This clone has no history to show whether it was removed and came back.";
  const since = past.history.editsOf(path).filter(({ by }) => by.rank >= (birth?.rank ?? Number.POSITIVE_INFINITY));
  const versions = since.flatMap(({ after }) => after ?? []);
  const { holders } = await searchBlobs(past.history.git, versions, [name]);
  return versions.every((id) => holders.get(name)?.has(id)) ? void 0 : "It may have been removed and brought back.";
}

// src/sweep/delivery/untouched.ts
async function checkModifiedFiles(ground, plan, promises, before) {
  const files = promises.flatMap((promise) => {
    const path = promise.plain ? ground.resolveSurely(plan, promise.mention) : void 0;
    return path !== void 0 && ground.files.isFile(path) ? [{ promise, path }] : [];
  });
  if (files.length === 0) return NOTHING;
  const paths = [plan.path, ...files.map(({ path }) => path)];
  const changed = new Set(before && await differing(before, ground.head, paths));
  const unchanged = files.filter(({ path }) => !changed.has(path));
  if (unchanged.length === 0 || changed.has(plan.path) && (await before?.entries())?.has(plan.path) === false)
    return NOTHING;
  const [past, life] = await Promise.all([ground.past(), ground.lifeOf(plan.path)]);
  const birth = life.at(-1)?.by;
  if (!past || !birth || life.length === 1 && !changed.has(plan.path)) return NOTHING;
  return merge(
    unchanged.flatMap(({ promise, path }) => {
      const [last] = past.history.editsOf(path);
      if (!last || last.by.rank >= birth.rank) return [];
      return unkept(promise, {
        rule: "delivery/untouched",
        fact: `${path} has not changed since the plan was committed in ${revisionName(birth)}.`,
        remedy: "Make the change, or correct the plan.",
        receipts: [editReceipt(last)],
        doubt: "The step may have been dropped, or done before that."
      });
    })
  );
}

// src/sweep/delivery/work.ts
var DAYS_AROUND_PLAN = 7;
var DAY = 864e5;
var FILES_READ = 200;
var TEST_TITLE = /\b(?:describe|it|test|Run)(?:\.\w+)?\(\s*["'`]([^"'`]{1,200})/;
var Work = class _Work {
  constructor(ground, past, plan, life) {
    this.ground = ground;
    this.past = past;
    this.plan = plan;
    this.life = life;
  }
  ground;
  past;
  plan;
  life;
  /** Of the files that the plan names, that were committed with it, or that lie beside those that it names. */
  gains = once(() => this.readGains());
  /** Nothing in a clone with no history. */
  static async of(ground, plan) {
    const [past, life] = await Promise.all([ground.past(), ground.lifeOf(plan.path)]);
    return past && new _Work(ground, past, plan, life);
  }
  /** Whether a file was first added with the plan or since shortly before it, or is not yet committed. */
  isNew(path) {
    const added = this.past.history.editsOf(path).at(-1);
    return !added || added.by === this.life.at(-1)?.by || this.hasBegun(added.by);
  }
  /** A squashed pull request that brought both the plan's last edit and some of the work that it names. */
  squash() {
    const { life, plan, past } = this;
    const commit = lastRewrite(life);
    if (!commit?.squashed) return void 0;
    const named = new Set(pathMentions(plan).flatMap((mention) => resolveIn(past.files, plan, mention)));
    return commit.edits.some(({ path }) => isSource(path) && named.has(path)) ? commit : void 0;
  }
  hasBegun(commit) {
    const birth = this.life.at(-1)?.by ?? this.past.history.commits[0] ?? commit;
    return commit.rank > 1 && isNoLaterThan(birth, commit);
  }
  /** Newest first. */
  editsOf(path) {
    const last = this.life[0]?.by;
    const hasEnded = (commit) => last && this.ground.head.commit && !isNoLaterThan(commit, last);
    return this.past.history.editsOf(path).filter(({ by }) => this.hasBegun(by) && !hasEnded(by));
  }
  async readGains() {
    const { ground, past, plan } = this;
    const named = unique([
      ...ground.filesNamedBy(plan),
      ...pathMentions(plan).flatMap((mention) => resolveIn(past.files, plan, mention)[0] ?? [])
    ]);
    const folders = new Set([...named, ...pathMentions(plan).map(({ path }) => path)].map(folderOf));
    const paths = unique([
      ...named,
      ...this.life.flatMap(({ by }) => by.edits.map(({ path }) => path)),
      ...[...(await ground.head.entries()).keys(), ...past.history.paths()].filter(
        (path) => folders.has(folderOf(path))
      )
    ]).filter((path) => isSource(path) && (this.editsOf(path).length > 0 || ground.head.commit === void 0)).slice(0, FILES_READ);
    const versions = paths.map((path) => {
      const edits = this.editsOf(path);
      const before = edits.length > 0 ? edits.at(-1)?.before : past.history.editsOf(path)[0]?.after;
      return { path, before, after: edits.find(({ after }) => after)?.after };
    });
    const ids = versions.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const [blobs, current] = await Promise.all([readBlobs(past.history.git, ids), ground.head.read(paths)]);
    return versions.map(({ path, before = "", after = "" }) => {
      const now = foundValue(current.get(path));
      const written = ground.head.commit === void 0 ? now ?? blobs.get(after) : blobs.get(after) ?? now;
      const old = new Set(namesIn(blobs.get(before)));
      return { path, names: namesIn(written).filter((name) => !old.has(name)) };
    });
  }
};
var isNoLaterThan = (commit, other) => Date.parse(commit.date) - Date.parse(other.date) <= DAYS_AROUND_PLAN * DAY;
var namesIn = (text = "") => unique(text.split("\n").flatMap((line) => TEST_TITLE.exec(line.slice(0, 500))?.[1] ?? declaredNames(line)));

// src/sweep/delivery/read-back.ts
async function readBack(ground, promises, before) {
  const symbolsOf = (all) => all.filter(ofSymbol).filter(isCheckable);
  const sought = (plan, all) => {
    const created = all.filter(({ action }) => action === "create");
    const absent = created.filter(ofPath).filter(({ mention, plain }) => plain && ground.resolve(plan, mention).length === 0);
    return [
      ...symbolsOf(created).map(({ mention }) => mention.name),
      ...absent.flatMap((file) => contentsOf(plan, file))
    ];
  };
  const named = unique(
    [...promises].flatMap(([plan, all]) => all.length > 0 ? [plan.path, ...ground.filesNamedBy(plan)] : [])
  );
  await Promise.all([ground.head.read(named), ground.head.commit === void 0 && before?.read(named)]);
  const names = await locateNames(ground, new Map([...promises].map(([plan, all]) => [plan, sought(plan, all)])));
  const results = /* @__PURE__ */ new Map();
  for (const [plan, all] of promises) {
    const files = (action) => all.filter(ofPath).filter((promise) => promise.action === action);
    const workOf = once(() => Work.of(ground, plan));
    const unwrittenTests = files("modify").filter(
      ({ mention, wording }) => ordersTests(wording) && ground.resolve(plan, mention).length === 0
    );
    const parts = await Promise.all([
      ...files("create").map((promise) => checkCreatedFile(ground, plan, promise, names, workOf)),
      ...unwrittenTests.map((test) => checkCreatedFile(ground, plan, { ...test, action: "create" }, names, workOf)),
      ...files("delete").map((promise) => checkDeletedFile(ground, plan, promise)),
      ...symbolsOf(all).map(
        (promise) => promise.action === "create" ? checkCreatedSymbol(ground, plan, promise, names, workOf) : checkDeletedSymbol(ground, plan, promise)
      ),
      checkModifiedFiles(ground, plan, files("modify"), before)
    ]);
    results.set(plan, merge(parts));
  }
  return results;
}

// src/sweep/delivery/summary.ts
var MADE = /^\W*(?:(?:I|we|this \w+)\s+)?(?:have |also )?(?:added|created|wrote|introduced|implemented)\b/i;
var REMOVED = /^\W*(?:(?:I|we|this \w+)\s+)?(?:have |also )?(?:removed|deleted)\s+(?:the |old |unused |file )*`?$/i;
function claimedOutputs(summary) {
  return summary.mentions.flatMap((mention) => {
    if (mention.kind !== "path" && mention.kind !== "symbol") return [];
    const wording = wordingOf(summary, mention);
    if (!wording || wording.block.kind === "code" || isSetAside(summary, wording)) return [];
    const { before } = wording;
    const removed = REMOVED.test(before.text) && removesItself(mention, wording) && isOrder({ before: { text: "", cues: [] }, after: wording.after });
    const made = mention.intent === "create" && mention.firm && isOrder(wording);
    if (!removed && !made) return [];
    const plain = removed || MADE.test(before.text);
    const done = { line: mention.line, why: plain ? "the summary of the work says so" : "the task asks for it" };
    const why = `line ${mention.line} of the task and summary`;
    return [{ mention: { ...mention, why }, action: removed ? "delete" : "create", wording, plain, done }];
  });
}
async function readBackSummary(ground, summary, plan) {
  const { claims, findings } = (await readBack(ground, /* @__PURE__ */ new Map([[summary, claimedOutputs(summary)]]))).get(summary) ?? NOTHING;
  const boasts = await checkTestsExist(ground, summary, () => true);
  const line = plan.metadata.status?.line ?? 1;
  return {
    claims: claims.map((claim2) => ({ ...claim2, line, lines: [line] })),
    findings: [...findings, ...boasts].map((finding) => ({ ...finding, line }))
  };
}
async function readSummary(task, services, notes) {
  try {
    return task?.trim() ? await services.readPlan("The task", task) : void 0;
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    notes.push(`What the task and summary claim was not read back. ${error.message}`);
    return void 0;
  }
}

export {
  outlinesOf,
  isAnalysable,
  userFinder,
  listUsers,
  uncoveredNote,
  unmentionedUsers,
  checkStatus,
  checkSuccessor,
  findCollisions,
  checkGrounds,
  lastRewrite,
  Ground,
  resolveIn,
  editReceipt,
  locateNames,
  NOTHING,
  merge,
  withoutEchoes,
  describeFate,
  readBack,
  readBackSummary,
  readSummary
};
