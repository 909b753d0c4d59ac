// Carries out the commands of one comment, on a pull request or on the sweep's issue.
import * as z from "zod";
import type { Report } from "../core/schema.js";
import { renderHelp } from "../report/comments.js";
import { paragraphs, prose } from "../report/markdown-syntax.js";
import type { Check, Gated } from "./check.js";
import { tryTwice } from "./client.js";
import { type Command, parseCommands } from "./command-syntax.js";
import { Conversation } from "./conversation.js";
import { tryToPost } from "./deliver.js";
import type { CommentWork } from "./events.js";
import { explain } from "./failures.js";
import type { Host } from "./host.js";
import { ownedBy, readMarker, writeMarker } from "./markers.js";
import { getPull } from "./pull.js";
import { gatePull, isPullSettled } from "./pull-gate.js";
import { gateMergeGroup, isGroupSettled, listMergeGroups } from "./queue-gate.js";
import { listRefs } from "./remote.js";
import { sweep } from "./sweep.js";

const replySchema = z.object({ to: z.int() });

/** Gives the review, if the comment led to one. */
export async function obey(host: Host, work: CommentWork, check: Check): Promise<Gated | undefined> {
  const all = parseCommands(work.body);
  const commands = work.withdrawn ? all.filter(({ name }) => name === "waive") : all;
  if (commands.length === 0 || !(await isOurBusiness(host, work))) return undefined;

  // Whoever wrote a waiver that is withdrawn, it may have counted, so nothing is asked before the green goes.
  if (work.withdrawn) return (await review(host, work, commands, check)).gated;

  const conversation = new Conversation(host, work.number);
  const allowed = (await tryTwice(() => conversation.accessOf(work.author))) !== "none";
  await react(host, work, allowed ? "+1" : "confused");
  if (!allowed) {
    host.progress(`${work.author} has no write access, so the command is ignored`);
    return undefined;
  }

  const { gated, notes } = await review(host, work, commands, check);
  const problems = commands.flatMap((command) => (command.name === "help" && command.problem) || []);
  const answer = paragraphs(
    ...[...notes, ...idleWaivers(commands, gated?.report)].map(prose),
    commands.some(({ name }) => name === "help") && renderHelp(problems),
  );
  if (answer) await reply(conversation, work, answer);
  return gated;
}

async function isOurBusiness(host: Host, { issue }: CommentWork): Promise<boolean> {
  return !issue || (await ownedBy(host, "sweep", [{ body: issue.opening, user: { login: issue.author } }])).length > 0;
}

async function review(host: Host, work: CommentWork, commands: Command[], check: Check) {
  if (commands.every(({ name }) => name === "help")) return { notes: [] };
  if (work.issue) {
    try {
      return { gated: await sweep(host), notes: [] };
    } catch (error) {
      if (!host.willRetry?.(error)) await replyWithFailure(host, work, error);
      throw error;
    }
  }
  const { number } = work;
  const head = await findHead(host, number);
  if (!head) return { notes: ["This pull request is closed, so it is not reviewed."] };
  const requested = commands.some(({ name }) => name === "rerun");
  const gateOwn = async () =>
    (await isPullSettled(host, check, { head, number }))
      ? undefined
      : gatePull(host, check, { head, number }, requested);
  // Side by side, so that neither stays green while the other is reviewed, or because the other fails.
  const [own, queued] = await Promise.allSettled([gateOwn(), gateQueued(host, check, number)]);
  if (own.status === "rejected") throw own.reason;
  if (queued.status === "rejected") throw queued.reason;
  return { gated: own.value, notes: [] };
}

/** Nothing for a pull request that is closed. A comment's event names no commit, so git is asked if the API fails. */
export function findHead(host: Host, number: number): Promise<string | undefined> {
  return tryTwice(() => getPull(host, number)).then(
    ({ open, head }) => (open ? head : undefined),
    async (error) =>
      (await listRefs(host, `refs/pull/${number}/head`).catch(() => []))[0]?.commit ?? Promise.reject(error),
  );
}

/** A pull request's waivers hold in the merge queue too, where its commit has a check of its own. */
async function gateQueued(host: Host, check: Check, number: number): Promise<void> {
  for (const group of await listMergeGroups(host, number)) {
    if (!(await isGroupSettled(host, check, group))) await gateMergeGroup(host, check, group);
  }
}

/** Why each waiver of the comment had no effect. */
function idleWaivers(commands: Command[], report: Report | undefined): string[] {
  if (!report || report.verdict === "COULD-NOT-RUN") return [];
  const findings = report.plans.flatMap((plan) => plan.findings);
  return commands.flatMap((command) => {
    if (command.name !== "waive") return [];
    const finding = findings.find(({ id }) => id === command.id);
    if (!finding) return `No finding has the id \`${command.id}\`. Each finding shows its id on its last line.`;
    return finding.waived ? [] : report.notes.filter((note) => note.includes(`\`${command.id}\``));
  });
}

async function react({ api, repo, warn }: Host, { commentId }: CommentWork, content: "+1" | "confused") {
  await api.rest.reactions
    .createForIssueComment({ ...repo, comment_id: commentId, content })
    .catch((error) => warn(`The command could not be acknowledged. ${explain(error)}`));
}

/** A sweep has no check to fail, so whoever asked for it is told. */
export async function replyWithFailure(host: Host, work: CommentWork, error: unknown): Promise<void> {
  const conversation = new Conversation(host, work.number);
  if (!(await isOurBusiness(host, work)) || (await conversation.accessOf(work.author)) === "none") return;
  await reply(conversation, work, prose(`The sweep could not run, so the list is as it was. ${explain(error)}`));
}

/** At most once for each command, however often it is delivered. */
function reply(conversation: Conversation, { commentId }: CommentWork, text: string): Promise<void> {
  return tryToPost(conversation.host, "The reply", async () => {
    const replies = await ownedBy(conversation.host, "reply", await conversation.list());
    if (replies.some((comment) => readMarker(comment, replySchema)?.to === commentId)) return;
    await conversation.post(writeMarker("reply", { to: commentId }) + text);
  });
}
