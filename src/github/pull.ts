import { PAGE_SIZE } from "./client.js";
import { isDenied, statusOf } from "./failures.js";
import type { Host } from "./host.js";

export interface Pull {
  number: number;
  open: boolean;
  draft: boolean;
  fork: boolean;
  author?: string;
  title: string;
  body: string;
  head: string;
  baseRef: string;
  /** Where the base branch was when GitHub last looked, which may be behind its tip. */
  baseCommit: string;
}

interface PullData {
  number: number;
  state: string;
  draft?: boolean;
  title: string;
  body: string | null;
  user: { login: string } | null;
  head: { sha: string; repo: { id: number } | null };
  base: { sha: string; ref: string; repo: { id: number } };
}

const toPull = ({ number, state, draft, title, body, user, head, base }: PullData): Pull => ({
  number,
  open: state === "open",
  draft: draft ?? false,
  fork: head.repo?.id !== base.repo.id,
  author: user?.login,
  title,
  body: body ?? "",
  head: head.sha,
  baseRef: base.ref,
  baseCommit: base.sha,
});

export async function getPull({ api, repo }: Host, number: number): Promise<Pull> {
  return toPull((await api.rest.pulls.get({ ...repo, pull_number: number })).data);
}

/** `branch` narrows them to one head, as `owner:branch`. */
export async function listOpenPulls({ api, repo }: Pick<Host, "api" | "repo">, branch?: string): Promise<Pull[]> {
  const query = { ...repo, state: "open", head: branch, per_page: PAGE_SIZE } as const;
  return (await api.paginate(api.rest.pulls.list, query)).map(toPull);
}

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)\b/i;

/** The pull request's text, then the first issue that it says it closes. */
export async function taskOf({ api, repo }: Host, pull: Pull): Promise<string> {
  const text = `${pull.title}\n\n${pull.body}`.trim();
  const number = CLOSING_KEYWORD.exec(pull.body)?.[1];
  if (!number) return text;
  try {
    const { data } = await api.rest.issues.get({ ...repo, issue_number: Number(number) });
    return `${text}\n\nLinked issue: ${data.title}\n\n${data.body ?? ""}`.trim();
  } catch (error) {
    // A mistyped number, or a token that may not read issues, must not stop the review.
    if (isDenied(error) || statusOf(error) === 404 || statusOf(error) === 410) return text;
    throw error;
  }
}
