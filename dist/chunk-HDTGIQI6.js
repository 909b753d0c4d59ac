import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  folderOf
} from "./chunk-4UDW4QGC.js";
import {
  isArchived,
  planState
} from "./chunk-CVIELYSC.js";
import {
  blocksIn
} from "./chunk-VVIQCAAO.js";
import {
  isFileName
} from "./chunk-55RV473K.js";
import {
  once,
  unique
} from "./chunk-OC2OFPTY.js";

// src/dimensions/phases.ts
var numbered = (names) => new RegExp(`^\\P{L}*(?:x\\]\\s*)?(?:${names})(?:\\s*\\d+[a-z]?|\\s+[A-Z])\\b`, "iu");
var MILESTONE = numbered("phase|milestone|stage|\u9636\u6BB5|\u30D5\u30A7\u30FC\u30BA");
var ALL_PARTS = new RegExp("^\\P{L}*(?:steps|tasks)\\b", "iu");
var PART = numbered("step|task|unit|part|wave");
var isMilestone = ({ kind, title }) => kind === "heading" && MILESTONE.test(title);
var isPhase = (section) => isMilestone(section) || section.kind === "heading" && (PART.test(section.title) || ALL_PARTS.test(section.title));

// src/sweep/finished.ts
var DONE = "(?:done|completed?|implemented|shipped|finished|\u5DF2\u5B8C\u6210|\u5B8C\u4E86)";
var DONE_TITLE = new RegExp(`\u2705|\u2714|\\[x\\]|[(\uFF08[]\\s*${DONE}\\s*[)\uFF09\\]]|(?:\\s[-\u2013\u2014]|:)\\s+${DONE}\\W*$`, "i");
var IN_PART = /\b(?:partial(?:ly)?|partly|mostly|in progress)\b|(?<!10)\d%|部分/i;
var ON_PAPER = /\b(?:research|design|discovery|planning|analysis|outline)\b/i;
var DONE_STATUS = new RegExp(`^\\W*status\\W+${DONE}(?![\\p{L}])`, "iu");
var FinishedWork = class {
  constructor(plan) {
    this.plan = plan;
    const { status } = plan.metadata;
    if (planState(plan) !== "implemented") this.whole = void 0;
    else if (status?.value === "IMPLEMENTED" || !isArchived(plan.path))
      this.whole = { line: status?.line ?? 1, why: `the plan's status is "${status?.raw}"` };
    else this.whole = { line: 1, why: "the plan is in a folder for finished plans" };
  }
  plan;
  /** Set when the plan as a whole is called done. */
  whole;
  phases = once(
    () => this.plan.sections.filter(isPhase).flatMap((section) => {
      const mark = ON_PAPER.test(section.title) ? void 0 : this.phaseMark(section);
      return mark ? [{ section, mark }] : [];
    })
  );
  /** The whole plan is done: it says so, or every box is ticked. */
  get complete() {
    const { tasks } = this.plan;
    return this.whole !== void 0 || tasks.length > 0 && tasks.every(({ done }) => done);
  }
  /** Whether the plan calls more done than an earlier copy did, judged by what it says rather than where. */
  exceeds(earlier) {
    const marks = this.marks();
    if (marks.length === 0 || planState(this.plan) === "superseded") return false;
    const known = new Set(earlier?.marks());
    const grown = marks.some((mark) => !known.has(mark));
    const named = new Set(earlier?.plan.mentions.map(({ subject }) => subject));
    return grown || this.plan.mentions.some(({ subject, line }) => !named.has(subject) && this.at(line));
  }
  at(line) {
    const task = this.taskAt(line);
    if (task?.done) return { line: task.line, why: "its task is ticked" };
    const phase = this.phases().findLast(({ section }) => within(section, line));
    const pending = task && phase && this.plan.tasks.some(({ done, line: line2 }) => done && within(phase.section, line2));
    const mark = this.whole ?? (pending ? void 0 : phase?.mark);
    return mark && { ...mark, boxOpen: task !== void 0 };
  }
  marks() {
    const ticked = this.plan.tasks.flatMap(({ done, text }) => done ? [text] : []);
    return [...this.whole ? [""] : [], ...ticked, ...this.phases().map(({ section }) => section.title)];
  }
  /** The innermost task around a line. */
  taskAt(line) {
    return this.plan.tasks.reduce(
      (inner, task) => within(task, line) && task.line >= (inner?.line ?? 0) ? task : inner,
      void 0
    );
  }
  phaseMark(section) {
    const { line, title } = section;
    if (DONE_TITLE.test(title) && !IN_PART.test(title)) return { line, why: "its phase is marked done" };
    const [, opening] = blocksIn(this.plan, section);
    if (opening?.kind === "prose" && opening.text.split("\n").some((text) => DONE_STATUS.test(text)))
      return { line: opening.line, why: "its phase is marked done" };
    const tasks = this.plan.tasks.filter((task) => within(section, task.line));
    const ticked = tasks.length > 0 && tasks.every(({ done }) => done);
    return ticked ? { line, why: "every box of its phase is ticked" } : void 0;
  }
};
var within = (range, line) => range.line <= line && line <= range.endLine;

// src/claims/paths/resolve.ts
import { posix } from "node:path";
var IMPORT_ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".py", ".rs", ".go", ".vue", ".svelte", ".md"];
var COMPILED = /\.([cm]?)js(x?)$/;
var bare = (path) => posix.normalize(path).replace(/^(?:\.{0,2}\/|@\/)+|\/+$/g, "");
function resolvePath(files, planPath, { path, subject = path, drawn, linked }) {
  if (path === "") return [planPath];
  const beside = posix.join(folderOf(planPath), path).replace(/\/$/, "");
  const tail = bare(path);
  const exact = (linked || path.startsWith(".") ? [beside, tail] : [tail, beside]).filter(
    (candidate) => files.has(candidate)
  );
  const found = unique([...exact, ...spellings(tail).flatMap((spelling) => files.endingWith(spelling))]);
  if (found.length > 0) return found;
  const segments = tail.split("/");
  const aliased = /^[@$#]/.test(subject) && segments.length > 1;
  if (!aliased && !drawn && !path.startsWith("/") && files.has(segments[0] ?? "")) return [];
  if (aliased) return spellings(segments.slice(1).join("/")).flatMap((spelling) => files.endingWith(spelling));
  const droppable = path.startsWith("/") || /^[A-Z]:/.test(path) ? segments.length - 2 : Math.min(1, segments.length - (drawn ? 1 : 2));
  for (let dropped = 1; dropped <= droppable; dropped++) {
    const rest = segments.slice(dropped).join("/");
    if (files.has(rest) && (drawn || files.named(segments[dropped - 1] ?? "").length === 0)) return [rest];
  }
  return [];
}
function spellings(tail) {
  if (COMPILED.test(tail)) return [tail, tail.replace(COMPILED, ".$1ts$2"), tail.replace(COMPILED, ".tsx")];
  if (!tail.includes("/") && !isFileName(tail)) return [tail];
  return [tail, ...IMPORT_ENDINGS.map((ending) => tail + ending)];
}
function isAnchored(files, path) {
  const [first = "", ...rest] = bare(path).split("/");
  return rest.length > 0 && files.named(first).some((found) => !files.isFile(found));
}

export {
  bare,
  resolvePath,
  isAnchored,
  isMilestone,
  FinishedWork
};
