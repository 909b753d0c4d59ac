import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  DEFAULT_SETTINGS,
  SETTINGS_PATHS
} from "./chunk-OM6I6G3D.js";
import {
  BUILT_IN_REGISTRY
} from "./chunk-CABEFSYK.js";
import {
  readOne
} from "./chunk-KRMT7LEN.js";
import {
  excerptOf,
  planReceipt
} from "./chunk-YWGPVTKZ.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/verifier/ascii.ts
var SPELLINGS = [
  ["\u2018\u2019\u201A\u2032", "'"],
  ["\u201C\u201D\u201E\u2033\xAB\xBB", '"'],
  ["\u2010\u2011\u2012\u2013\u2212\u2500\u2501", "-"],
  ["\u2014\u2015", "--"],
  ["\u2192\u27F6\u279C", "->"],
  ["\u2190", "<-"],
  ["\u2194", "<->"],
  ["\u21D2", "=>"],
  ["\u2264", "<="],
  ["\u2265", ">="],
  ["\u2260", "!="],
  ["\u2248", "~"],
  ["\xB1", "+/-"],
  ["\xD7", "x"],
  ["\u2022\xB7", "*"],
  ["\u2502\u251C\u2503", "|"],
  ["\u2514", "\\"],
  ["\u2713\u2714\u2705", "[x]"],
  ["\u2717\u2718\u274C", "[ ]"],
  ["\xA7", "section "],
  ["\xDF", "ss"]
];
var BY_CHARACTER = new Map(
  SPELLINGS.flatMap(([characters, spelling]) => [...characters].map((character) => [character, spelling]))
);
function asciiSpelling(text) {
  const spelt = text.replace(
    new RegExp("\\P{ASCII}", "gu"),
    (character) => BY_CHARACTER.get(character) ?? character.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "")
  );
  return new RegExp("\\P{ASCII}", "u").test(spelt) ? void 0 : spelt;
}

// src/verifier/format.ts
var MERMAID_TYPES = /^(flowchart (TD|LR)|stateDiagram-v2)\s*;?$/;
var MERMAID_LABEL = /\w(?:\[+[(/\\]?([^\]]*?)[)/\\]?\]|\{+([^}]*)\}|\(+\[?(.*?)\]?\)+(?=\s|$|;|-|=))|\|([^|]*)\|/g;
function checkFormat(plan, profile) {
  const fences = plan.blocks.filter(({ fence }) => fence);
  const problems = fences.flatMap(unbalanced);
  if (profile === "strict") problems.push(...nonAscii(plan), ...fences.flatMap(untagged), ...fences.flatMap(mermaid));
  return problems.map((problem) => ({
    ...problem,
    severity: profile === "strict" ? "major" : "minor",
    class: "other",
    receipts: [planReceipt(plan, problem.line)]
  }));
}
var fenceProblem = (block, rule, message) => ({
  rule,
  subject: excerptOf(block.text.trim().split("\n")[0] ?? "").slice(0, 60) || "```",
  line: block.line - 1,
  message
});
function unbalanced(block) {
  const message = "This code fence is not closed, or holds a fence of its own length. Close it, or make the outer fence longer.";
  return block.fence?.balanced ? [] : [fenceProblem(block, "format/unbalanced-fence", message)];
}
function untagged(block) {
  return block.fence?.info ? [] : [fenceProblem(block, "format/untagged-fence", 'This code fence names no language. Add one, or "text".')];
}
function nonAscii({ lines }) {
  const seen = /* @__PURE__ */ new Set();
  return lines.flatMap(
    (text, index) => [...text.matchAll(new RegExp("\\P{ASCII}+", "gu"))].flatMap(([run]) => {
      const spelling = asciiSpelling(run);
      const key = spelling === void 0 ? "" : run;
      if (seen.has(key)) return [];
      seen.add(key);
      const remedy = spelling === void 0 ? "Write it in ASCII." : spelling === "" ? "Remove it." : `Write "${spelling}".`;
      const code = `U+${run.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
      return [
        {
          rule: "format/non-ascii",
          subject: run,
          line: index + 1,
          message: `"${run}" (${code}) is not ASCII. ${remedy}`,
          suggestion: asciiSpelling(text)
        }
      ];
    })
  );
}
function mermaid(block) {
  if (block.fence?.language !== "mermaid") return [];
  const rows = block.text.split("\n").map((text, offset) => ({ text: text.trim(), line: block.line + offset })).filter(({ text }) => text !== "" && !text.startsWith("%%"));
  const problems = [];
  const [type] = rows;
  if (type && !MERMAID_TYPES.test(type.text)) {
    problems.push({
      rule: "format/mermaid-type",
      subject: type.text,
      line: type.line,
      message: `Use flowchart TD, flowchart LR or stateDiagram-v2, not "${type.text}".`
    });
  }
  for (const { text, line } of rows.slice(1)) {
    const lineBreak = /<br\s*\/?>/i.exec(text)?.[0];
    if (lineBreak)
      problems.push({
        rule: "format/mermaid-break",
        subject: text,
        line,
        message: `${lineBreak} does not render everywhere. Shorten the label, or split the node.`
      });
    for (const match of text.slice(0, 500).replace(/"[^"]*"|<br\s*\/?>/gi, "").matchAll(MERMAID_LABEL)) {
      const label = match.slice(1).find(Boolean) ?? "";
      if (/[<>(]|==/.test(label))
        problems.push({
          rule: "format/mermaid-label",
          subject: label,
          line,
          message: `Mermaid reads part of this label as syntax. Put it in quotes: "${label}".`
        });
    }
  }
  return problems;
}

// checklists/pre-planning.md
var pre_planning_default = '# Pre-planning checklist\n\nA plan is ready when a stranger could build from it and could tell when the work is done.\nEach section is reported SATISFIED, N-A or MISSED. The content counts, whatever the heading is called.\nA section that is empty, or says only "TBD", is MISSED.\n\n## 1. Goal\n\nWhat will be true afterwards that is not true today, and why that matters.\n\n## 2. Scope\n\nWhat the work covers, and what it leaves alone on purpose.\n\n## 3. Current state\n\nHow the code behaves today, with the files and names that show it.\n\n## 4. Approach and alternatives\n\n### 4.1 Approach\n\nThe design, in enough detail to disagree with.\n\n### 4.2 Alternatives\n\nWhat else was considered, and why it lost.\n\n## 5. Steps and files\n\n### 5.1 Steps\n\nThe work, in an order that can be followed.\n\n### 5.2 Files\n\nThe files to create, change and delete.\n\n## 6. Verification\n\nHow anyone can tell that the work is done: commands to run, tests to add, results to observe.\n\n## 7. Dependencies\n\nPackages, services and other work that the plan needs. Applies when the plan adds a package.\n\n## 8. Risks\n\nWhat could go wrong, and what limits the damage.\n\n### 8.1 Security\n\nApplies when the plan touches authentication, secrets or untrusted input.\n\n### 8.2 Performance\n\nApplies when the plan touches queries, rendering or bulk data.\n\n### 8.3 Compatibility\n\nApplies when the plan changes a public interface or a shared component.\n\n## 9. Rollback\n\nHow to undo the change. Applies when the plan deploys, migrates or destroys something.\n\n## 10. Open questions\n\nWhat is still undecided, and who decides. Applies when the plan leaves something open.\n';

// src/config/checklist.ts
var NUMBERED_HEADING = /^ {0,3}#{1,6}[ \t]+(?:\*\*)?(\d+(?:\.\d+)*)[.):]?[ \t]+(.+)$/;
function parseChecklist(text, file) {
  const sections = [];
  let fenced = false;
  for (const line of text.split("\n")) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    const [, number, title = ""] = !fenced && NUMBERED_HEADING.exec(line) || [];
    const last = sections.at(-1);
    if (number === void 0) {
      if (last) last.guidance += `${line}
`;
    } else if (sections.some((section) => section.number === number)) {
      throw new CouldNotRun(`${file} has two sections numbered ${number}. Give each its own number.`);
    } else {
      sections.push({ number, title: title.replace(/[*#]/g, "").trim(), guidance: "" });
    }
  }
  if (sections.length === 0) {
    throw new CouldNotRun(`${file} has no numbered sections. Give it headings such as "## 1. Goal".`);
  }
  return sections.map((section) => ({ ...section, guidance: section.guidance.trim() }));
}

// src/config/policy.ts
async function loadPolicy(snapshot, overrides = {}) {
  const file = overrides.settingsFile ?? (snapshot && await findSettingsFile(snapshot));
  const stored = file ? (await import("./settings-schema-5WA5QMUN.js")).parseSettings(file.text, file.path) : DEFAULT_SETTINGS;
  const settings = { ...stored, profile: overrides.profile ?? stored.profile };
  const checklist = snapshot && settings.checklist ? await readPolicyFile(snapshot, settings.checklist) : void 0;
  return {
    settings,
    checklist: parseChecklist(checklist ?? pre_planning_default, settings.checklist ?? "checklists/pre-planning.md"),
    ...await loadRegistry(snapshot, settings.dimensions)
  };
}
async function loadRegistry(snapshot, path) {
  if (!snapshot || !path) return { registry: BUILT_IN_REGISTRY };
  const text = await readPolicyFile(snapshot, path);
  const { parseDimensions } = await import("./dimensions-schema-3RQHVPSC.js");
  return { registry: parseDimensions(text, path), registryFile: { path: fromRoot(path), text } };
}
function policyPaths({ checklist, dimensions }) {
  return [...SETTINGS_PATHS, checklist, dimensions].filter((path) => path !== void 0).map(fromRoot);
}
var fromRoot = (path) => path.replaceAll("\\", "/").replace(/^\.?\//, "");
async function findSettingsFile(snapshot) {
  const entries = await snapshot.entries();
  const path = SETTINGS_PATHS.find((candidate) => entries.has(candidate));
  return path === void 0 ? void 0 : { path, text: await readPolicyFile(snapshot, path) };
}
async function readPolicyFile(snapshot, path) {
  const answer = await readOne(snapshot, fromRoot(path));
  if (answer.outcome === "found") return answer.value;
  throw new CouldNotRun(
    answer.outcome === "absent" ? `The settings name ${path}, which is not in the repository. Add the file, or correct the path.` : `${path} cannot be read: ${answer.reason}. Commit it as a text file.`
  );
}

export {
  checkFormat,
  pre_planning_default,
  parseChecklist,
  loadPolicy,
  policyPaths
};
