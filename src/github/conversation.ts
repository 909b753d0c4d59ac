import { PAGE_SIZE } from "./client.js";
import { statusOf } from "./failures.js";
import type { Host } from "./host.js";

export interface Comment {
  id: number;
  node_id: string;
  body?: string;
  user: { login: string; type: string } | null;
  html_url: string;
  created_at: string;
  updated_at: string;
}

export type Access = "admin" | "write" | "none";

/** The comments of one pull request or issue, and the access of those who wrote them. Each call asks GitHub again. */
export class Conversation {
  constructor(
    readonly host: Host,
    readonly number: number,
  ) {}

  /** Oldest first. */
  list(): Promise<Comment[]> {
    const { api, repo } = this.host;
    return api.paginate(api.rest.issues.listComments, { ...repo, issue_number: this.number, per_page: PAGE_SIZE });
  }

  async post(body: string): Promise<Comment> {
    const { api, repo } = this.host;
    return (await api.rest.issues.createComment({ ...repo, issue_number: this.number, body })).data;
  }

  /** From the permission endpoint: a comment's `author_association` says nothing about access. */
  async accessOf(username: string): Promise<Access> {
    const { api, repo } = this.host;
    try {
      const { permission } = (await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data;
      return permission === "admin" || permission === "write" ? permission : "none";
    } catch (error) {
      if (statusOf(error) === 404) return "none";
      throw error;
    }
  }
}
