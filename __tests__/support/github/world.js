// The state of one repository on the stand-in, and what people do to it. Each deed gives its webhook's payload.
export const OWNER = "acme";
export const REPO = "shop";
export const INSTALLATION = 7;

export const account = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

const ORIGIN = { id: 1, name: REPO, full_name: `${OWNER}/${REPO}`, owner: account(OWNER), default_branch: "main" };
const FORK = { id: 2, name: REPO, full_name: `outsider/${REPO}`, owner: account("outsider") };

export class World {
  repository = ORIGIN;
  access = { admin: "admin", maintainer: "write", author: "write" };
  hasIssues = true;
  branches = {};
  /** The default branches of other repositories: files by `OWNER/REPO:PATH`. */
  elsewhere = {};
  pulls = [];
  issues = [];
  comments = [];
  reviews = [];
  reviewComments = [];
  statuses = [];
  checkRuns = [];
  reactions = [];
  #ids = 1000;

  constructor(git, files) {
    this.git = git;
    this.commitTo("main", files);
  }

  /** The fields that every comment, review and run has. */
  record(login) {
    const id = this.#ids++;
    const time = new Date(id * 1000).toISOString();
    const html_url = `${this.url}/${ORIGIN.full_name}#item-${id}`;
    return { id, node_id: `node-${id}`, user: account(login), created_at: time, updated_at: time, html_url };
  }

  event(fields) {
    return structuredClone({ repository: ORIGIN, installation: { id: INSTALLATION }, ...fields });
  }

  commitTo(branch, files) {
    this.branches[branch] = this.git.commit(`refs/heads/${branch}`, this.branches[branch] ?? this.branches.main, files);
    return this.branches[branch];
  }

  /** Like a fork's, every head is reachable only through `refs/pull/`. `head` reuses a commit. */
  openPull(files, { author = "author", fork = false, draft = false, base = "main", body = null, head = "" } = {}) {
    const number = this.pulls.length + this.issues.length + 1;
    const ref = `refs/pull/${number}/head`;
    if (head) this.git.setRef(ref, head);
    const pull = {
      number,
      state: "open",
      draft,
      title: "Add a plan",
      body,
      user: account(author),
      head: {
        sha: head || this.git.commit(ref, this.branches[base], files),
        ref: `topic-${number}`,
        repo: fork ? FORK : ORIGIN,
      },
      base: { sha: this.branches[base], ref: base, repo: ORIGIN },
    };
    this.pulls.push(pull);
    return pull;
  }

  push(pull, files) {
    const before = pull.head.sha;
    pull.head.sha = this.git.commit(`refs/pull/${pull.number}/head`, before, files);
    return { ...this.pullEvent(pull, "synchronize"), before };
  }

  retarget(pull, branch) {
    const changes = { base: { ref: { from: pull.base.ref } } };
    pull.base = { ...pull.base, ref: branch, sha: this.branches[branch] };
    return { ...this.pullEvent(pull, "edited"), changes };
  }

  closePull(pull) {
    pull.state = "closed";
    return this.pullEvent(pull, "closed");
  }

  pullEvent(pull, action = "opened") {
    return this.event({ action, number: pull.number, pull_request: pull, sender: pull.user });
  }

  relayEvent({ head }) {
    const run = { event: "pull_request", head_sha: head.sha, head_branch: head.ref, head_repository: head.repo };
    return this.event({ action: "completed", workflow_run: { ...run, pull_requests: [] } });
  }

  /** Puts a pull request's files on top of main, as a merge queue does. */
  enqueue(pull, files) {
    const base_sha = this.branches.main;
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${base_sha}`;
    const merge_group = {
      base_sha,
      base_ref: "refs/heads/main",
      head_ref,
      head_sha: this.git.commit(head_ref, base_sha, files),
    };
    return this.event({ action: "checks_requested", merge_group });
  }

  openIssue(login, fields) {
    const issue = {
      ...this.record(login),
      number: this.pulls.length + this.issues.length + 1,
      state: "open",
      ...fields,
    };
    this.issues.push(issue);
    return issue;
  }

  say({ number }, login, body) {
    this.comments.push({ ...this.record(login), number, body });
    return this.#commentEvent("created", this.comments.at(-1));
  }

  edit({ comment: { id } }, body) {
    const comment = this.comments.find((candidate) => candidate.id === id);
    const changes = { body: { from: comment.body } };
    const { updated_at } = this.record("");
    Object.assign(comment, { body, updated_at, edited: updated_at });
    return { ...this.#commentEvent("edited", comment), changes };
  }

  remove({ comment }) {
    this.comments = this.comments.filter(({ id }) => id !== comment.id);
    return this.#commentEvent("deleted", comment);
  }

  /** A pull request as the issue endpoints show it, or an issue. */
  issue(number) {
    const pull = this.pulls.find((candidate) => candidate.number === number);
    if (!pull) return this.issues.find((candidate) => candidate.number === number);
    return { number, title: pull.title, body: pull.body, user: pull.user, pull_request: { url: "" } };
  }

  #commentEvent(action, comment) {
    return this.event({ action, issue: this.issue(comment.number), comment, sender: comment.user });
  }

  /** The required check on a commit, as a status's state, whichever way it was reported. */
  check(commit) {
    const run = this.checkRuns.findLast(({ head_sha, name }) => head_sha === commit && name === "plan-critic");
    if (run) return run.status === "completed" ? run.conclusion.replace("action_required", "error") : "pending";
    return this.statuses.findLast(({ sha, context }) => sha === commit && context === "plan-critic")?.state;
  }

  botComments({ number }) {
    return this.comments.filter((comment) => comment.number === number && comment.user.type === "Bot");
  }

  threads({ number }) {
    return this.reviewComments.filter((comment) => comment.number === number);
  }
}
