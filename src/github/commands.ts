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
import { gatePull } from "./pull-gate.js";
import { sweep } from "./sweep.js";

const replySchema = z.object({ to: z.int() });

/** Gives the review, if the comment led to one. */
export async function obey(host: Host, work: CommentWork, check: Check): Promise<Gated | undefined> {
  const all = parseCommands(work.body);
  const commands = work.withdrawn ? all.filter(({ name }) => name === "waive") : all;
  if (commands.length === 0 || !(await isOurBusiness(host, work))) return undefined;

  const conversation = new Conversation(host, work.number);
  // Until the review begins there is no check to carry a failure, and a withdrawn waiver would leave it green.
  const allowed = (await tryTwice(() => conversation.accessOf(work.author))) !== "none";
  if (!work.withdrawn) await react(host, work, allowed ? "+1" : "confused");
  if (!allowed) {
    host.progress(`${work.author} has no write access, so the command is ignored`);
    return undefined;
  }

  const { gated, notes } = await review(conversation, work, commands, check);
  if (work.withdrawn) return gated;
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

async function review(conversation: Conversation, work: CommentWork, commands: Command[], check: Check) {
  const { host } = conversation;
  if (commands.every(({ name }) => name === "help")) return { notes: [] };
  if (work.issue) {
    try {
      return { gated: await sweep(host), notes: [] };
    } catch (error) {
      if (!host.willRetry?.(error)) await replyWithFailure(host, work, error);
      throw error;
    }
  }
  const pull = await tryTwice(() => getPull(host, work.number));
  if (!pull.open) return { notes: work.withdrawn ? [] : ["This pull request is closed, so it is not reviewed."] };
  if (await check.hasAnswered?.(pull)) return { notes: [] };
  const requested = commands.some(({ name }) => name === "rerun");
  return { gated: await gatePull(host, check, pull, { requested, conversation }), notes: [] };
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
  return tryToPost(conversation, "The reply", async () => {
    const replies = await ownedBy(conversation.host, "reply", await conversation.list());
    if (replies.some((comment) => readMarker(comment, replySchema)?.to === commentId)) return;
    await conversation.post(writeMarker("reply", { to: commentId }) + text);
  });
}
