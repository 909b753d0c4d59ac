import { readdirSync, readFileSync } from "node:fs";
import { fromMarkdown } from "mdast-util-from-markdown";

const FOLDER = new URL("../cases/", import.meta.url);

/** Every run on every page of __tests__/cases. Its README.md describes the format. */
export function readCases() {
  return readdirSync(FOLDER)
    .filter((name) => name !== "README.md")
    .flatMap((page) => runsOf(page, fromMarkdown(readFileSync(new URL(page, FOLDER), "utf8")).children));
}

function runsOf(page, nodes) {
  const runs = [];
  let shared;
  let title;
  let state = { base: {}, head: {} };
  for (const { type, depth, children, meta, value, lang } of nodes) {
    if (type === "heading" && depth === 2) {
      shared ??= state;
      state = structuredClone(shared);
      title = children.map((child) => child.value).join("");
    }
    if (type !== "code") continue;
    const [role, path, flag] = (meta ?? "").split(" ");
    const text = flag === "deleted" ? null : `${value}\n`;
    if (role === "base" || role === "head") state[role][path] = text;
    else if (role === "plan") state.head[path ?? "docs/plans/change.md"] = asPlan(text);
    else if (role === "old-plan") state.base[path ?? "docs/plans/change.md"] = asPlan(text);
    else if (lang === "review" || lang === "sweep") {
      const name = `${page}: ${title} (${runs.filter((run) => run.title === title).length + 1})`;
      const expected = value.split("\n").filter((line) => line !== "nothing");
      runs.push({ name, title, command: lang, flags: meta?.split(" ") ?? [], expected, ...structuredClone(state) });
    } else throw new Error(`${page}: a code block under "${title}" has no role`);
  }
  return runs;
}

/** Steps alone get a goal and a verification around them. */
const asPlan = (text) =>
  /^(# |---)/.test(text)
    ? text
    : `# Plan\n\n## Goal\n\nShoppers can use discount codes.\n\n## Steps\n\n${text}\n## Verification\n\nCheck the result by hand.\n`;

/** A report as the lines that a case expects. Claims and advice on the plan's form are listed only when asked for. */
export function summarise({ plans }, expected) {
  const findings = plans.flatMap((plan) => plan.findings);
  const lines = findings.map(({ blocking, status, rule, subject, witness }) =>
    blocking
      ? `blocks ${rule} ${subject}${witness ? ` (${witness})` : ""}`
      : `${status === "UNVERIFIED" ? "unverified" : "remarks"} ${rule} ${subject}`,
  );
  const confirmed = plans
    .flatMap((plan) => plan.claims)
    .filter(({ status }) => status === "CONFIRMED")
    .map(({ kind, subject }) => `confirms ${kind} ${subject}`);
  const isAdvice = (line) => /^(confirms|remarks (checklist|dimension)\/)/.test(line);
  return [...new Set([...lines, ...confirmed])].filter((line) => !isAdvice(line) || expected.includes(line)).sort();
}
