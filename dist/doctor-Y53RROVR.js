import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  plan_template_default
} from "./chunk-XDHQNP2B.js";
import {
  completeness_default
} from "./chunk-HJY3EE5P.js";
import {
  MAX_RETRIES,
  reviseUntilApproved
} from "./chunk-7B7PVCTG.js";
import {
  review
} from "./chunk-LMMBBPYS.js";
import {
  openChange
} from "./chunk-FTV4UP7F.js";
import "./chunk-LOHXETE5.js";
import {
  findRepository
} from "./chunk-P47MNCEP.js";
import {
  renderText
} from "./chunk-4EQZ553M.js";
import "./chunk-C3VY46IE.js";
import {
  parseDimensions
} from "./chunk-EYMYJTU5.js";
import "./chunk-WEZQ3THT.js";
import {
  verifier_default
} from "./chunk-6PP7GGSO.js";
import {
  ratesItself
} from "./chunk-6UQ2VZRW.js";
import {
  Git
} from "./chunk-7CQARSNY.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import {
  readOperator
} from "./chunk-KGX7HNXH.js";
import {
  allErrors,
  allFindings,
  plainLine
} from "./chunk-5KKJO2V5.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  object,
  string
} from "./chunk-P5AFJV3F.js";
import {
  BUILT_IN_REGISTRY,
  DIMENSIONS_PATH,
  checkFormat,
  loadPolicy,
  parseChecklist,
  pre_planning_default
} from "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import {
  readPlan
} from "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import {
  count
} from "./chunk-BCWLHWTA.js";
import {
  once
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun,
  describeError
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/commands/doctor/installation.ts
var INSTALLED = {
  markdown: {
    "verifier.md": verifier_default,
    "completeness.md": completeness_default,
    "pre-planning.md": pre_planning_default,
    "plan-template.md": plan_template_default
  },
  dimensions: JSON.stringify(BUILT_IN_REGISTRY),
  // Offline and with no model, so that a row fails only for a fault of the installation.
  review: (repo, file) => review([file], { repo }, readOperator({}, true), () => {
  }),
  revise: reviseUntilApproved
};

// src/commands/doctor/product-rows.ts
import { readFileSync } from "node:fs";

// src/core/activity.ts
var amount = int().min(0);
var activitySchema = object({
  model: string(),
  mode: _enum(["light", "full", "stabilization"]),
  why: string(),
  jobs: array(object({ name: string(), rounds: amount, lookups: amount, tokens: amount })),
  lookups: amount.describe("What the model asked for, whether or not it was given."),
  sources: array(string()).describe("The locators of the receipts that it was shown."),
  disagreements: array(string()),
  discarded: array(object({ job: string(), why: string() })),
  tokens: object({ input: amount, output: amount, budget: amount.describe("For the whole review.") }),
  uncovered: array(string()).describe("What the model did not review, and why."),
  next: string().describe("The next step.")
});

// src/core/schema.ts
var line = int().min(1);
var receiptSchema = object({
  locator: string().describe("A path and lines at a commit, an address, or a search with its scope."),
  excerpt: string().optional().describe("What was found there."),
  path: string().optional(),
  commit: string().optional().describe("Absent for the work tree."),
  startLine: line.optional(),
  endLine: line.optional(),
  url: string().optional(),
  status: int().optional().describe("The HTTP status."),
  fetchedAt: string().optional()
});
var claimSchema = object({
  kind: _enum([
    "path",
    "line",
    "symbol",
    "quote",
    "command",
    "dependency",
    "package",
    "url",
    "citation",
    "reference",
    "statement"
  ]),
  subject: string().describe("The text as the plan wrote it."),
  line,
  lines: array(line).describe("Every line that makes the claim."),
  status: _enum(["CONFIRMED", "REFUTED", "UNVERIFIED"]),
  by: _enum(["code", "model"]),
  note: string(),
  receipts: array(receiptSchema)
});
var checklistResultSchema = object({
  section: string(),
  title: string(),
  status: _enum(["SATISFIED", "N-A", "MISSED"]),
  note: string(),
  line: line.optional()
});
var findingSchema = object({
  id: string().describe("From plan, rule and subject, so it survives edits."),
  rule: string(),
  subject: string(),
  line,
  severity: _enum(["minor", "major", "critical"]),
  blocking: boolean(),
  class: _enum(["name", "type", "assertion", "logic", "other"]),
  status: _enum(["REFUTED", "UNVERIFIED", "MISSED"]).optional(),
  by: _enum(["code", "model"]),
  message: string(),
  receipts: array(receiptSchema),
  suggestion: string().optional().describe("The whole corrected line, where the fix is certain."),
  inherited: boolean().optional().describe("The base's copy of the plan has this finding too."),
  heldBack: boolean().optional().describe("Shown, but not blocking while a more damaging class fails."),
  silenced: object({ reason: string(), line }).optional(),
  waived: object({ by: string(), reason: string(), url: string().optional() }).optional()
});
var dimensionResultSchema = object({
  id: string(),
  category: string(),
  applies: boolean(),
  trigger: string().optional().describe("What made a domain dimension apply."),
  checkedBy: array(_enum(["code", "model"])).describe("Empty when nothing checked it.")
});
var verdictSchema = _enum(["APPROVE", "REQUEST-REVISION", "COULD-NOT-RUN"]);
var planReportSchema = object({
  path: string(),
  kind: _enum(["plan", "document", "settings"]),
  state: _enum(["open", "implemented", "superseded"]),
  verdict: verdictSchema,
  claims: array(claimSchema),
  checklist: array(checklistResultSchema),
  findings: array(findingSchema),
  notes: array(string()),
  errors: array(string()).describe("Why a part of the review could not run."),
  dimensions: array(dimensionResultSchema).optional(),
  activity: activitySchema.optional()
});
var reportSchema = object({
  schemaVersion: literal(1),
  verdict: verdictSchema,
  plans: array(planReportSchema),
  notes: array(string()),
  dimensionsPatch: string().optional().describe("A unified diff that adds the dimensions that a sweep found.")
});

// src/commands/doctor/row.ts
function demand(holds, fault) {
  if (!holds) throw new CouldNotRun(fault);
}

// src/commands/doctor/scratch.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
var FALSE_PATH = "src/farewell.js";
var VERIFICATION = "\n## Verification\n\nRun `npm test`, and expect every case to pass.\n";
var draftChanging = (path) => `# Plan: greet by name

## Goal

Visitors are greeted by name.

## Steps

1. Modify \`${path}\` to take a name.
`;
var REAL_PATH = "src/greeting.js";
var FILES = {
  "package.json": '{ "scripts": { "test": "node --test" } }\n',
  [REAL_PATH]: 'export const greeting = () => "Hello";\n'
};
var Scratch = class {
  dir = mkdtempSync(join(tmpdir(), "plan-critic-doctor-"));
  async init() {
    await new Git(this.dir).text(["init", "--quiet"]);
    for (const [path, text] of Object.entries(FILES)) this.write(path, text);
  }
  /** Gives the file's full path. */
  write(path, text) {
    const file = join(this.dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }
  remove() {
    rmSync(this.dir, { recursive: true, force: true });
  }
};

// src/commands/doctor/product-rows.ts
var PLAN = "docs/plans/greeting.md";
var FLAWED = draftChanging(FALSE_PATH) + VERIFICATION;
function productRows(installed, scratch) {
  const ready = once(() => scratch.init());
  const review2 = async (text) => {
    await ready();
    const file = scratch.write(PLAN, text);
    const report = await installed.review(scratch.dir, file);
    return { report, findings: allFindings(report), plan: report.plans[0], after: readFileSync(file, "utf8") };
  };
  const flawed = once(() => review2(FLAWED));
  const sections = () => parseChecklist(installed.markdown["pre-planning.md"], "checklists/pre-planning.md");
  return [
    {
      title: "the reviewer's instructions load",
      check() {
        const names = ["verifier.md", "completeness.md"];
        for (const name of names)
          demand(/receipt/i.test(installed.markdown[name]), `checklists/${name} does not ask for receipts.`);
        return names.join(", ");
      }
    },
    {
      title: "the checklist loads with its sub-sections",
      check() {
        const subs = sections().filter(({ number }) => number.includes(".")).length;
        demand(subs > 0, "checklists/pre-planning.md has no sub-sections.");
        return `${count(sections().length - subs, "section")}, ${count(subs, "sub-section")}`;
      }
    },
    {
      title: "the dimensions parse",
      check: () => count(parseDimensions(installed.dimensions, DIMENSIONS_PATH).dimensions.length, "dimension")
    },
    {
      title: "a review returns a verdict",
      async check() {
        const { report } = await flawed();
        demand(reportSchema.safeParse(report).success, "The report does not follow its schema.");
        demand(report.verdict !== "COULD-NOT-RUN", `The review could not run. ${allErrors(report).join(" ")}`);
        return report.verdict;
      }
    },
    {
      title: "every section is reported",
      async check() {
        const reported = new Set((await flawed()).plan?.checklist.map(({ section }) => section));
        const left = sections().find(({ number }) => !reported.has(number));
        demand(!left, `The report leaves out section ${left?.number}.`);
        return `${reported.size} of ${sections().length}`;
      }
    },
    {
      title: "every finding has a receipt",
      async check() {
        const { findings } = await flawed();
        const bare = findings.find(({ receipts }) => receipts.length === 0);
        demand(findings.length > 0, "A flawed plan got no finding.");
        demand(!bare, `The finding ${bare?.rule} has no receipt.`);
        return count(findings.length, "finding");
      }
    },
    {
      title: "a planted false path is REFUTED",
      async check() {
        const finding = (await flawed()).findings.find(({ subject }) => subject === FALSE_PATH);
        demand(finding?.status === "REFUTED" && finding.blocking, `${FALSE_PATH} is not there, and did not block.`);
        return FALSE_PATH;
      }
    },
    {
      title: "no self-scoring appears",
      async check() {
        const { report, plan } = await flawed();
        const notes = [...plan?.claims ?? [], ...plan?.checklist ?? []].map(({ note }) => note);
        const lines = [...renderText(report, { color: false }).split("\n"), ...notes].filter(Boolean);
        const scored = lines.find((line2) => ratesItself(line2) || /\bverified\b/.test(line2));
        demand(scored === void 0, `The report rates itself: "${scored?.trim()}"`);
        return `${count(lines.length, "line")} read`;
      }
    },
    {
      title: "the draft is unchanged",
      async check() {
        demand((await flawed()).after === FLAWED, "The review edited the plan.");
        return PLAN;
      }
    },
    {
      title: "the round cap holds",
      async check() {
        let retries = 0;
        const { verdict } = await installed.revise({
          review: async () => (await review2(`${draftChanging(FALSE_PATH)}
Attempt ${retries}.
`)).report,
          // An author who always edits and never mends. Giving up past the cap ends a loop that has none.
          edit: async () => ++retries <= MAX_RETRIES
        });
        demand(retries <= MAX_RETRIES, `A plan was sent back more than ${MAX_RETRIES} times.`);
        demand(verdict === "REQUEST-REVISION", `A plan that was never mended ended as ${verdict}.`);
        return `stopped after ${count(retries, "retry", "retries")}`;
      }
    },
    {
      title: "a missing section blocks until it is added",
      async check() {
        const without = await review2(draftChanging(REAL_PATH));
        const missed = without.findings.find(({ status, blocking }) => status === "MISSED" && blocking);
        demand(missed, "A plan with no way to verify its result was not blocked.");
        const { verdict } = (await review2(draftChanging(REAL_PATH) + VERIFICATION)).report;
        demand(verdict === "APPROVE", `With the section added, the verdict was ${verdict}.`);
        return `${missed.rule}, then APPROVE`;
      }
    },
    {
      title: "the shipped Markdown passes the strict format rules",
      check() {
        const files = Object.entries(installed.markdown);
        for (const [name, text] of files) {
          const [problem] = checkFormat(readPlan(name, text), "strict");
          demand(!problem, `checklists/${name}:${problem?.line}: ${problem?.message}`);
        }
        return count(files.length, "file");
      }
    }
  ];
}

// src/commands/doctor/setup-rows.ts
var OLDEST_GIT = "2.30";
function setupRows(repo, { model }) {
  const rows = [
    {
      title: "git runs",
      async check() {
        const version = /\d+\.\d+(\.\d+)?/.exec(await new Git(".").text(["--version"]))?.[0] ?? "0";
        const recent = version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0;
        demand(recent, `git ${version} is too old. Install ${OLDEST_GIT} or later.`);
        return version;
      }
    },
    {
      title: "the settings load",
      async check() {
        if (repo === void 0 && !await findRepository(".")) return "not in a repository, so there are none";
        const { settings } = await loadPolicy((await openChange([], { repo })).head);
        return `profile ${settings.profile}`;
      }
    }
  ];
  if (!model) return rows;
  const check = async () => {
    await (await import("./probe-F6UPSTUM.js")).probeModel(model);
    return model.name;
  };
  return [...rows, { title: "the model answers", check }];
}

// src/commands/doctor.ts
var REINSTALL = 'Mend any row above that failed. If none did, install plan-critic again, or in its own checkout undo your edit and run "npm run bundle".';
async function doctor(repo, operator, progress, installed = INSTALLED) {
  const lines = [];
  let failed = 0;
  const run = async (rows, remedy) => {
    for (const { title, check } of rows) {
      progress(`Checking that ${title}`);
      try {
        lines.push(`ok    ${title} (${plainLine(await check())})`);
      } catch (error) {
        failed++;
        const advice = [describeError(error), ...remedy ? [remedy] : []];
        lines.push(`FAIL  ${title}`, ...advice.map((line2) => `      ${plainLine(line2)}`));
      }
    }
  };
  await run(setupRows(repo, operator));
  const scratch = new Scratch();
  await run(productRows(installed, scratch), REINSTALL).finally(() => scratch.remove());
  const outcome = failed === 0 ? "Every check passed." : `${count(failed, "check")} failed.`;
  return { text: [...lines, "", outcome].join("\n"), healthy: failed === 0 };
}
export {
  doctor
};
