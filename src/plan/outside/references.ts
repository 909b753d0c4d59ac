import { unescape as percentDecode } from "node:querystring";
import { readInstall } from "../reading/install.js";
import { lineAt } from "../sections.js";
import type { Block, Plan } from "../types.js";
import {
  CONDITION,
  CRITERIA,
  FOREIGN,
  GITHUB_PAGES,
  ISSUE_EXAMPLE,
  ISSUE_LABEL,
  OWN_NUMBER,
  REPOSITORY_PLACEHOLDER,
  REVISION_PLACEHOLDER,
  STATE_AFTER,
  STATE_BEFORE,
} from "../wording/sources.js";
import { addressesIn } from "./addresses.js";
import { type Span, textAround } from "./spans.js";
import type { GitHubTarget, IssueState, ReferenceMention } from "./types.js";

const REPOSITORY = String.raw`(?<![\w@/.-])([A-Za-z\d][\w-]{0,38}\/[\w.-]{1,100})`;
const NUMBERED = new RegExp(String.raw`${REPOSITORY}#([1-9]\d{0,8})\b`, "g");
const PINNED = new RegExp(
  String.raw`${REPOSITORY}(?:\/[\w./-]{1,200})?@(v\d+(?:\.\d+)*|[\da-f]{7,40})(?![\w-]|\.\w)`,
  "g",
);
const USES = new RegExp(String.raw`(?<=\buses: ["']?)${REPOSITORY}(?:\/[\w./-]{1,200})?@([\w./-]+)(?=["'\s]|$)`, "gm");

/** What a plan names on GitHub, with the state that it gives each issue and pull request. */
export function findReferences(plan: Plan, serverUrl: string): ReferenceMention[] {
  const mentions = plan.blocks.flatMap((block) =>
    block.kind === "code" ? actionsIn(block) : [...linksIn(block, serverUrl), ...shorthandsIn(block)],
  );
  // "PR #12" is the one that the plan links elsewhere, whichever repository that is in.
  const homes = new Map(
    mentions.flatMap(({ target }) => (target.type === "issue" && target.repository ? [[target.number, target]] : [])),
  );
  const boxes = new Set(plan.tasks.filter(({ done }) => !done).map(({ line }) => line));
  return mentions.map((mention) => {
    const { target, line, state } = mention;
    const home = target.type === "issue" && !target.repository ? homes.get(target.number) : undefined;
    return { ...mention, target: home ?? target, state: boxes.has(line) ? undefined : state };
  });
}

/** Nothing for an address that is not on this server, or that the API has no plain answer for. */
export function targetOf(url: URL, serverUrl: string): GitHubTarget | undefined {
  if (url.host.replace(/^www\./, "") !== serverUrl.replace(/^\w+:\/\/|\/.*/g, "").toLowerCase()) return undefined;
  const path = percentDecode(url.pathname).replace(/^\/|\/$/g, "");
  const [, repository, rest = ""] = /^([\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(.*))?$/.exec(path) ?? [];
  if (!repository || GITHUB_PAGES.test(path)) return undefined;
  if (rest === "") return { repository, type: "repository" };
  const number = /^(?:issues|pull)\/(\d{1,9})(?:\/|$)/.exec(rest)?.[1];
  if (number) return { repository, type: "issue", number: Number(number) };
  const revision = /^(?:commit\/([\da-f]{7,40})|releases\/tag\/(.+))$/.exec(rest);
  if (revision) return { repository, type: "revision", revision: revision[1] ?? revision[2] ?? "" };
  const location = /^(?:blob|tree|blame)\/(.+)/.exec(rest)?.[1];
  return location ? { repository, type: "file", location } : undefined;
}

function linksIn(block: Block, serverUrl: string): ReferenceMention[] {
  return addressesIn(block).flatMap((address) => {
    const { subject, line, url, cited } = address;
    const target = targetOf(url, serverUrl);
    if (!target || (target.type === "repository" && !cited)) return [];
    const lastLine = Number(/^#(?:L\d+(?:C\d+)?-)?L(\d+)/.exec(url.hash)?.[1]) || undefined;
    return { subject, line, target, lastLine, state: target.type === "issue" ? stateOf(block, address) : undefined };
  });
}

function shorthandsIn(block: Block): ReferenceMention[] {
  if (!/[#@]/.test(block.text)) return [];
  const read = (pattern: RegExp, toTarget: (first: string, second: string, span: Span) => GitHubTarget | undefined) =>
    [...block.text.matchAll(pattern)].flatMap(({ 0: subject, 1: first = "", 2: second = "", index: start }) => {
      const span = { text: subject, start };
      const line = lineAt(block, start);
      const isLabel = block.links.some((link) => link.line === line && link.text.includes(subject));
      const target = isLabel || REPOSITORY_PLACEHOLDER.test(first) ? undefined : toTarget(first, second, span);
      const isExample = ISSUE_EXAMPLE.test(textAround(block, span).before);
      if (!target || isExample) return [];
      return { subject, line, target, state: target.type === "issue" ? stateOf(block, span) : undefined };
    });
  return [
    ...read(NUMBERED, (repository, number) => ({
      repository,
      type: "issue",
      number: Number(number),
      orDiscussion: true,
    })),
    ...read(PINNED, (repository, revision) => ({ repository, type: "revision", revision })),
    ...read(OWN_NUMBER, (noun, number, span) =>
      isOwnNumber(block, span, noun) ? { repository: "", type: "issue", number: Number(number) } : undefined,
    ),
  ];
}

/** Plans number their own problems and planned pull requests too, quote commit messages, and speak of other projects. */
function isOwnNumber(block: Block, span: Span, noun: string): boolean {
  const { before, after } = textAround(block, span);
  const lead = before.slice(0, before.toLowerCase().lastIndexOf(noun.toLowerCase()));
  const isQuoted = /[`"]/.test(before.replace(/`[^`]*`|"[^"]*"/g, ""));
  const isTitle = block.kind === "heading" || (lead.trim() === "" && /^\s*[:—–-]/.test(after));
  const isItem = isTitle && /^#\d$/.test(span.text);
  const isForeign = FOREIGN.test(lead);
  return !isQuoted && !isItem && !isForeign;
}

function actionsIn(block: Block): ReferenceMention[] {
  const uses = /^(?:ya?ml|diff|)$/.test(block.fence?.language ?? "") ? [...block.text.matchAll(USES)] : [];
  if (uses.length === 0 || !readInstall(block, 0, 0)) return [];
  return uses.flatMap(({ 0: subject, 1: repository = "", 2: revision = "", index }) =>
    REPOSITORY_PLACEHOLDER.test(repository) || REVISION_PLACEHOLDER.test(revision)
      ? []
      : { subject, line: lineAt(block, index), target: { repository, type: "revision" as const, revision } },
  );
}

function stateOf(block: Block, span: Span): IssueState | undefined {
  const { before, after } = textAround(block, span);
  const isGoal = [...block.leads, ...block.headings.slice(-1)].some((title) => CRITERIA.test(title));
  if (isGoal || CONDITION.test(before)) return undefined;
  const label = ISSUE_LABEL.exec(span.text)?.[0] ?? "";
  const [, first, second] = STATE_AFTER.exec(after) ?? STATE_BEFORE.exec(before + label) ?? [];
  return (first ?? second)?.toLowerCase() as IssueState | undefined;
}
