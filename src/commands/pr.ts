import type { Operator } from "../config/operator.js";
import { CouldNotRun } from "../core/errors.js";
import type { Report } from "../core/schema.js";
import { assess } from "../github/assess.js";
import { viewerLogin } from "../github/client.js";
import { commitStatus } from "../github/commit-status.js";
import { explain, statusOf } from "../github/failures.js";
import { fullName, type Host } from "../github/host.js";
import { readInputs } from "../github/inputs.js";
import { withNotes } from "../github/notes.js";
import { getPull, type Pull } from "../github/pull.js";
import { gatePull } from "../github/pull-gate.js";
import { clientFor } from "./github-client.js";

const TARGET = /^([\w.-]+)\/([\w.-]+)(?:#|\/pull\/)([1-9]\d{0,8})(?:[/?#].*)?$/;

/** Reviews `OWNER/REPO#N`, or a pull request's address on the operator's GitHub. */
export async function pr(
  target: string,
  options: { post?: boolean },
  operator: Operator,
  progress: (message: string) => void,
): Promise<Report> {
  const { token, serverUrl } = operator.github;
  const [, owner, repo, number] = TARGET.exec(target.trim().replace(`${serverUrl.replace(/\/$/, "")}/`, "")) ?? [];
  if (!owner || !repo) throw new CouldNotRun(`${target} does not name a pull request. Write it as OWNER/REPO#N.`);
  if (options.post && !token) throw new CouldNotRun("--post needs a token. Set GITHUB_TOKEN.");

  const api = clientFor(operator.github);
  const login = token ? viewerLogin(api) : async () => "";
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const host: Host = { api, repo: { owner, repo }, operator, token: async () => token, login, progress, warn };
  try {
    const pull = await findPull(host, Number(number));
    const report = await (options.post ? post(host, pull) : preview(host, pull));
    return withNotes(report, warnings);
  } catch (error) {
    throw new CouldNotRun(explain(error));
  }
}

async function findPull(host: Host, number: number): Promise<Pull> {
  try {
    return await getPull(host, number);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    throw new CouldNotRun(
      `${fullName(host)} has no pull request ${number}. Check the name; a private repository needs GITHUB_TOKEN.`,
    );
  }
}

async function preview(host: Host, pull: Pull): Promise<Report> {
  return (await assess(host, { ...(await readInputs(host, pull)), head: pull.head }, { published: false })).report;
}

async function post(host: Host, pull: Pull): Promise<Report> {
  if (!pull.open) throw new CouldNotRun(`Pull request ${pull.number} is closed. Leave out --post to see its review.`);
  const { report, posted } = await gatePull(host, commitStatus(host), pull, true);
  if (posted) return report;
  throw new CouldNotRun("GITHUB_TOKEN may not write statuses here. Give it that permission, or leave out --post.");
}
