import { blocksIn } from "../../plan/sections.js";
import type { Plan } from "../../plan/types.js";
import { findAsides } from "../../plan/wording/keywords.js";
import { findTopics } from "../../plan/wording/topics.js";

const FUTURE = /\b(?:will|shall|should|would|must|afterwards|after this)\b/i;
const SAYS_TODAY = /\b(?:currently|today(?!['’]s))\b/i;
const TODAY = /\b(?:current(?:ly)?|today|at present)\b/i;
const WANTED = /\b(?:proposed|planned|desired|target|new|after(?:wards)?|requirements?|to-be)\b/i;
/** These title a plan's reasons, which are facts, although they count as its goal. */
const REASONS = /^[\d.\s]*(?:problems?|why|motivation)\b/i;

/** About the code before the work, or about the work. */
export type Tense = "today" | "work";

/**
 * What a statement's words and its place say that it is about, if they do. Under "Design", "Logout clears the cache"
 * reads like a fact and is the work itself. A model is not trusted to see that: a small one calls every sentence a fact.
 */
export function tenseOf(plan: Plan, statement: string, line: number): Tense | undefined {
  const inTask = plan.tasks.some((task) => task.line <= line && line <= task.endLine);
  const creates = plan.mentions.some(
    (one) => one.line === line && one.intent === "create" && statement.includes(one.subject),
  );
  if (inTask || creates || FUTURE.test(statement)) return "work";
  if (SAYS_TODAY.test(statement)) return "today";
  const [{ headings = [], leads = [] } = {}] = blocksIn(plan, { line, endLine: line });
  // The plan's title speaks of the whole work, not of any one statement.
  const title = plan.sections.find(({ kind, depth }) => kind === "heading" && depth === 1)?.title;
  const above = [...headings.filter((heading) => heading !== title), ...leads];
  return above.map(tenseOfTitle).findLast((tense) => tense !== undefined);
}

function tenseOfTitle(title: string): Tense | undefined {
  if (WANTED.test(title) || FUTURE.test(title) || findAsides(title).length > 0) return "work";
  if (TODAY.test(title) || REASONS.test(title)) return "today";
  const [topic] = findTopics(title);
  return topic && (topic.role === "current" ? "today" : "work");
}
