/** Something on GitHub. `repository` is `owner/name`. */
export type GitHubTarget = { repository: string } & (
  | { type: "repository" }
  /** `orDiscussion` is for a bare number, which issues, pull requests and discussions share. */
  | { type: "issue"; number: number; orDiscussion?: boolean }
  /** A commit, a branch or a tag. */
  | { type: "revision"; revision: string }
  /** What follows `blob/` or `tree/`: a revision, which may hold slashes, and then a path. */
  | { type: "file"; location: string }
);

export type IssueState = "open" | "closed" | "merged";
