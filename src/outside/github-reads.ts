import * as z from "zod";
import type { GitHubTarget, IssueState } from "../plan/outside/types.js";
import type { Http } from "./http/client.js";
import { type Format, jsonFormat } from "./http/format.js";
import { serviceAt } from "./http/service.js";
import { foundIn, inconclusive, type Lookup, notAsked } from "./lookup.js";
import type { OutsideOptions } from "./outside.js";

export interface GitHubItem {
  /** For an issue or a pull request. */
  state?: IssueState;
  pullRequest?: boolean;
  /** For a file whose text GitHub sent. */
  lineCount?: number;
}

const REPOSITORY_NAME = /^[\w-]+\/(?!\.+$)[\w.-]+$/;
/** How many leading parts of a file link are tried as the name of its branch. */
const MAX_REVISION_PARTS = 4;

const format = <T>(schema: z.ZodType<T>, isAbsent: Format<T>["isAbsent"] = (status) => status === 404) =>
  jsonFormat(schema, { accept: "application/vnd.github+json", isAbsent });

const repositorySchema = z.object({
  private: z.boolean(),
  url: z.string().optional(),
  has_discussions: z.boolean().optional(),
});
const REPOSITORY = format(repositorySchema);
const ISSUE = format(
  z.object({
    title: z.string(),
    state: z.enum(["open", "closed"]),
    repository_url: z.string().optional(),
    pull_request: z.object({ merged_at: z.string().nullish() }).optional(),
  }),
  // 410 is also the answer of a repository that has turned issues off.
  (status, text) => status === 404 || (status === 410 && /deleted/i.test(text)),
);
const COMMIT = format(
  z.object({ sha: z.string(), commit: z.object({ message: z.string() }).optional() }),
  (status, text) => status === 404 || (status === 422 && /no commit found/i.test(text)),
);
const CONTENTS = format(
  z.union([z.array(z.unknown()), z.object({ type: z.string(), content: z.string().optional() })]),
);

type Ask = <T>(path: string, format: Format<T>) => Promise<Lookup<T>>;

export async function readGitHub(
  http: Http,
  { apiUrl, token, repository: own, published }: OutsideOptions["github"],
  target: GitHubTarget,
): Promise<Lookup<GitHubItem>> {
  const name = target.repository;
  if (!REPOSITORY_NAME.test(name)) return notAsked(name, "GitHub allows no such repository name");
  const api = { ...serviceAt(apiUrl, "GITHUB_API_URL"), authorization: token && `Bearer ${token}` };
  const ask: Ask = (path, format) => http.ask(api, `repos/${name}${path}`, format);

  const repository = await ask("", REPOSITORY);
  if (repository.outcome === "unavailable") return repository;
  const isOwn = name.toLowerCase() === own?.toLowerCase();
  if (repository.outcome === "absent" || (published && repository.value.private && !isOwn)) {
    // One answer for both, so that a report does not even show that a private repository exists.
    const reason = `${name} is private or does not exist`;
    return { outcome: "unavailable", reason, receipt: { ...repository.receipt, status: undefined, excerpt: reason } };
  }

  switch (target.type) {
    case "repository":
      return foundIn(repository, {}, `${name} exists`);
    case "issue":
      return readIssue(ask, target, repository.value, published);
    case "revision":
      return readRevision(ask, target.revision);
    case "file":
      return readFile(ask, target.location);
  }
}

async function readIssue(
  ask: Ask,
  { number, orDiscussion }: Extract<GitHubTarget, { type: "issue" }>,
  repository: z.infer<typeof repositorySchema>,
  published?: boolean,
): Promise<Lookup<GitHubItem>> {
  const issue = await ask(`/issues/${number}`, ISSUE);
  if (issue.outcome === "absent" && orDiscussion && repository.has_discussions) {
    return inconclusive(issue, "no issue or pull request has that number, but a discussion may");
  }
  if (issue.outcome !== "found") return issue;
  const { title, repository_url: home, pull_request: pull } = issue.value;
  if (published && home && repository.url && home !== repository.url) {
    return inconclusive(issue, "it was moved to another repository, which may be private");
  }
  const state = pull?.merged_at ? "merged" : issue.value.state;
  return foundIn(issue, { state, pullRequest: pull !== undefined }, `${title} (${state})`);
}

async function readRevision(ask: Ask, revision: string): Promise<Lookup<GitHubItem>> {
  if (hasDots(revision)) return notAsked(revision, "git allows no such name");
  // One file's patch is enough: a large commit would pass the size limit.
  const commit = await ask(`/commits/${escapePath(revision)}?per_page=1`, COMMIT);
  if (commit.outcome !== "found") return commit;
  const [subject] = commit.value.commit?.message.split("\n") ?? [];
  return foundIn(commit, {}, `${commit.value.sha.slice(0, 7)} ${subject ?? ""}`);
}

async function readFile(ask: Ask, location: string): Promise<Lookup<GitHubItem>> {
  if (hasDots(location)) return notAsked(location, "its path leaves the repository");
  const parts = location.split("/");
  const contentsAt = (split: number) => {
    const revision = encodeURIComponent(parts.slice(0, split).join("/"));
    return ask(`/contents/${escapePath(parts.slice(split).join("/"))}?ref=${revision}`, CONTENTS);
  };
  let contents = await contentsAt(1);
  for (let split = 2; contents.outcome === "absent" && split <= Math.min(parts.length, MAX_REVISION_PARTS); split++) {
    const other = await contentsAt(split);
    if (other.outcome !== "absent") contents = other;
  }
  if (contents.outcome !== "found") return contents;
  if (Array.isArray(contents.value)) return foundIn(contents, {}, `${location} is a folder`);
  const text = Buffer.from(contents.value.content ?? "", "base64").toString();
  const lineCount = text === "" ? undefined : text.replace(/\n$/, "").split("\n").length;
  return foundIn(contents, { lineCount }, `${location} exists`);
}

/** `..` would carry the token to another repository's part of the API. */
const hasDots = (path: string) => path.split("/").some((part) => /^\.{1,2}$/.test(part));

const escapePath = (path: string) => path.split("/").map(encodeURIComponent).join("/");
