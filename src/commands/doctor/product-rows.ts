import { readFileSync } from "node:fs";
import { parseChecklist } from "../../config/checklist.js";
import { DIMENSIONS_PATH } from "../../config/dimensions.js";
import { parseDimensions } from "../../config/dimensions-schema.js";
import { loadPolicy } from "../../config/policy.js";
import { once } from "../../core/collections.js";
import { reportSchema } from "../../core/schema.js";
import { count } from "../../core/text.js";
import { ratesItself } from "../../model/wording.js";
import { readPlan } from "../../plan/read.js";
import { allErrors, allFindings } from "../../report/plain.js";
import { renderText } from "../../report/text.js";
import { FORMAT_RULES } from "../../rules/format/index.js";
import { runRules } from "../../rules/rule.js";
import { MAX_RETRIES } from "../revise-loop.js";
import type { Installation } from "./installation.js";
import { demand, type Row } from "./row.js";
import { draftChanging, FALSE_PATH, REAL_PATH, type Scratch, VERIFICATION } from "./scratch.js";

const PLAN = "docs/plans/greeting.md";
const FLAWED = draftChanging(FALSE_PATH) + VERIFICATION;

/** The twelve rows that run the product itself, on plans in a scratch repository. */
export function productRows(installed: Installation, scratch: Scratch): Row[] {
  const ready = once(() => scratch.init());
  const review = async (text: string) => {
    await ready();
    const file = scratch.write(PLAN, text);
    const report = await installed.review(scratch.dir, file);
    return { report, findings: allFindings(report), plan: report.plans[0], after: readFileSync(file, "utf8") };
  };
  const flawed = once(() => review(FLAWED));
  const checklist = once(() => parseChecklist(installed.markdown["pre-planning.md"], "checklists/pre-planning.md"));

  return [
    {
      title: "the reviewer's instructions load",
      check() {
        const names = ["verifier.md", "completeness.md"] as const;
        for (const name of names)
          demand(/receipt/i.test(installed.markdown[name]), `checklists/${name} does not ask for receipts.`);
        return names.join(", ");
      },
    },
    {
      title: "the checklist loads with its sub-sections",
      async check() {
        const sections = await checklist();
        const subs = sections.filter(({ number }) => number.includes(".")).length;
        demand(subs > 0, "checklists/pre-planning.md has no sub-sections.");
        return `${count(sections.length - subs, "section")}, ${count(subs, "sub-section")}`;
      },
    },
    {
      title: "the dimensions parse",
      check: () => count(parseDimensions(installed.dimensions, DIMENSIONS_PATH).dimensions.length, "dimension"),
    },
    {
      title: "a review returns a verdict",
      async check() {
        const { report } = await flawed();
        demand(reportSchema.safeParse(report).success, "The report does not follow its schema.");
        demand(report.verdict !== "COULD-NOT-RUN", `The review could not run. ${allErrors(report).join(" ")}`);
        return report.verdict;
      },
    },
    {
      title: "every section is reported",
      async check() {
        const reported = new Set((await flawed()).plan?.checklist.map(({ section }) => section));
        const sections = await checklist();
        const left = sections.find(({ number }) => !reported.has(number));
        demand(!left, `The report leaves out section ${left?.number}.`);
        return `${reported.size} of ${sections.length}`;
      },
    },
    {
      title: "every finding has a receipt",
      async check() {
        const { findings } = await flawed();
        const bare = findings.find(({ receipts }) => receipts.length === 0);
        demand(findings.length > 0, "A flawed plan got no finding.");
        demand(!bare, `The finding ${bare?.rule} has no receipt.`);
        return count(findings.length, "finding");
      },
    },
    {
      title: "a planted false path is REFUTED",
      async check() {
        const finding = (await flawed()).findings.find(({ subject }) => subject === FALSE_PATH);
        demand(finding?.status === "REFUTED" && finding.blocking, `${FALSE_PATH} is not there, and did not block.`);
        return FALSE_PATH;
      },
    },
    {
      title: "no self-scoring appears",
      async check() {
        const { report, plan } = await flawed();
        const notes = [...(plan?.claims ?? []), ...(plan?.checklist ?? [])].map(({ note }) => note);
        const lines = [...renderText(report, { color: false }).split("\n"), ...notes].filter(Boolean);
        const scored = lines.find((line) => ratesItself(line) || /\bverified\b/.test(line));
        demand(scored === undefined, `The report rates itself: "${scored?.trim()}"`);
        return `${count(lines.length, "line")} read`;
      },
    },
    {
      title: "the draft is unchanged",
      async check() {
        demand((await flawed()).after === FLAWED, "The review edited the plan.");
        return PLAN;
      },
    },
    {
      title: "the round cap holds",
      async check() {
        let retries = 0;
        const { verdict } = await installed.revise({
          review: async () => (await review(`${draftChanging(FALSE_PATH)}\nAttempt ${retries}.\n`)).report,
          // An author who always edits and never mends. Giving up past the cap ends a loop that has none.
          edit: async () => ++retries <= MAX_RETRIES,
        });
        demand(retries <= MAX_RETRIES, `A plan was sent back more than ${MAX_RETRIES} times.`);
        demand(verdict === "REQUEST-REVISION", `A plan that was never mended ended as ${verdict}.`);
        return `stopped after ${count(retries, "retry", "retries")}`;
      },
    },
    {
      title: "a missing section blocks until it is added",
      async check() {
        const without = await review(draftChanging(REAL_PATH));
        const missed = without.findings.find(({ status, blocking }) => status === "MISSED" && blocking);
        demand(missed, "A plan with no way to verify its result was not blocked.");
        const { verdict } = (await review(draftChanging(REAL_PATH) + VERIFICATION)).report;
        demand(verdict === "APPROVE", `With the section added, the verdict was ${verdict}.`);
        return `${missed.rule}, then APPROVE`;
      },
    },
    {
      title: "the shipped Markdown passes the strict format rules",
      async check() {
        const policy = await loadPolicy(undefined, { profile: "strict" });
        const files = Object.entries(installed.markdown);
        for (const [name, text] of files) {
          const [problem] = await runRules(FORMAT_RULES, { plan: readPlan(name, text), siblings: [], policy });
          demand(!problem, `checklists/${name}:${problem?.line}: ${problem?.message}`);
        }
        return count(files.length, "file");
      },
    },
  ];
}
