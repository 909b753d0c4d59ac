import { fileReceipt } from "../../core/receipt.js";
import type { Receipt } from "../../core/schema.js";
import { count } from "../../core/text.js";
import type { GitHubItem } from "../../outside/github-reads.js";
import { notAsked } from "../../outside/lookup.js";
import { findReferences } from "../../plan/outside/references.js";
import type { GitHubTarget, ReferenceMention } from "../../plan/outside/types.js";
import type { Snapshot } from "../../repo/snapshot.js";
import type { Diagnostic, Rule, RuleContext } from "../rule.js";
import { claimsFrom, confirmed, type Judgement, refuted, unanswered, unverified } from "./outside/judgement.js";
import { afterPackages } from "./package.js";

export const referenceRule: Rule = {
  id: "claim/reference",
  manual: {
    checks:
      "An issue, pull request, commit, tag, action or file on GitHub exists, in the state that the plan gives it. A state that the plan waits for, or sets as a goal, is no claim. It is a remark.",
    wrong: "Use `actions/checkout@v99`.",
    sound: "Use `actions/checkout@v4`.",
  },
  check: afterPackages(checkReferences),
};

async function checkReferences({ plan, outside, world }: RuleContext): Promise<Diagnostic[]> {
  const { serverUrl, repository: own = "" } = outside.github;
  const sources = outside.forPlan(plan);
  const mentions = findReferences(plan, serverUrl).map((mention) => ({
    ...mention,
    target: { ...mention.target, repository: mention.target.repository || own },
  }));

  async function judge(mention: ReferenceMention): Promise<Judgement> {
    const { target, subject } = mention;
    const lookup =
      target.repository || outside.offline
        ? await sources.github(target)
        : notAsked(subject, "the run does not know which GitHub repository the plan belongs to");
    if (lookup.outcome === "unavailable") return unanswered("The reference", lookup);
    const judgement =
      lookup.outcome === "found"
        ? compare(mention, lookup.value, lookup.receipt)
        : refuted(`${target.repository} has no ${describe(target)}.`, "name", lookup.receipt);
    const isOwn = target.repository.toLowerCase() === own.toLowerCase();
    if (judgement.status !== "REFUTED" || !isOwn || target.type !== "file") return judgement;
    return (await arrivesWithChange(target.location, world.repository.head)) ?? judgement;
  }

  return claimsFrom(
    mentions,
    ({ target, state, lastLine }) => [target.repository, describe(target), state, lastLine],
    judge,
  );
}

function describe(target: GitHubTarget): string {
  if (target.type === "issue") return `issue or pull request #${target.number}`;
  if (target.type === "revision") return `commit, branch or tag ${target.revision}`;
  return target.type === "file" ? `file or folder at ${target.location}` : "repository";
}

function compare({ target, state, lastLine }: ReferenceMention, item: GitHubItem, receipt: Receipt): Judgement {
  if (target.type === "issue") {
    const is = `${target.repository}#${target.number} is ${item.pullRequest ? "a pull request" : "an issue"} that is ${item.state}`;
    // A merged pull request is closed too, and an issue is called merged when its fix is.
    const isDone = item.state !== "open" && (state === "closed" || (state === "merged" && !item.pullRequest));
    return state === undefined || state === item.state || isDone
      ? confirmed(`${is}.`, receipt)
      : refuted(`${is}, not ${state}.`, "assertion", receipt);
  }
  if (target.type === "file" && lastLine !== undefined) {
    if (item.lineCount === undefined) return unverified("It exists, but GitHub did not send its lines.", receipt);
    const length = `${target.location} has ${count(item.lineCount, "line")}`;
    if (lastLine > item.lineCount) return refuted(`${length}, so there is no line ${lastLine}.`, "assertion", receipt);
  }
  return confirmed(`The ${describe(target)} exists.`, receipt);
}

/** A link to a branch of the plan's own repository may be to a file that merges with the plan. */
async function arrivesWithChange(location: string, head: Snapshot): Promise<Judgement | undefined> {
  const [revision = "", ...parts] = location.split("/");
  const path = parts.join("/");
  if (!/^(?:main|master|develop|trunk|HEAD)$/.test(revision) || !(await head.entries()).has(path)) return undefined;
  const note = `GitHub's ${revision} does not match the link, but ${path} may once this change is merged.`;
  return unverified(note, fileReceipt(head, path));
}
