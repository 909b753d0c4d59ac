import type { Report } from "../core/schema.js";
import { plainLine, shorten } from "../core/text.js";

const CLEAR_LINE = "\r\u001b[K";
const { stdout, stderr, env } = process;

const wantsColor = () => (env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && stdout.hasColors());

const RENDERERS = {
  text: async (report: Report) => (await import("../report/text.js")).renderText(report, { color: wantsColor() }),
  json: async (report: Report) => (await import("../report/json.js")).renderJson(report),
  markdown: async (report: Report) => (await import("../report/markdown.js")).renderMarkdown(report),
  sarif: async (report: Report) => (await import("../report/sarif.js")).renderSarif(report),
  agent: async (report: Report) => (await import("../report/agent.js")).renderAgent(report),
};

/** A sweep of every plan gives people a list of things to do. */
const SWEEP_RENDERERS = {
  ...RENDERERS,
  text: async (report: Report) =>
    (await import("../report/sweep-text.js")).renderSweepText(report, { color: wantsColor() }),
  markdown: async (report: Report) => (await import("../report/sweep-issue.js")).renderSweepIssue(report),
};

export type Format = keyof typeof RENDERERS;
export const FORMATS = Object.keys(RENDERERS);

/** One line on a terminal, rewritten as the run goes on. A log gets none of it. */
export function progress(message: string): void {
  if (stderr.isTTY) stderr.write(CLEAR_LINE + shorten(plainLine(message), (stderr.columns || 80) - 1));
}

export function print(text: string): void {
  progress("");
  stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printError(message: string): void {
  progress("");
  stderr.write(`${message.split("\n").map(plainLine).join("\n").trimEnd()}\n`);
}

export async function printReport(report: Report, format: Format, asList = false): Promise<void> {
  print(await (asList ? SWEEP_RENDERERS : RENDERERS)[format](report));
}
