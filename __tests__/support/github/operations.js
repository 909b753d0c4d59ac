// What each operation does to the world, and what it refuses. Keys are GitHub's operation ids.
import { INSTALLATION } from "./world.js";

export const APP_TOKEN = "installation-token";

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function refuse(status, message) {
  throw new Refusal(status, message);
}

const find = (items, key, value) => items.find((item) => String(item[key]) === value) ?? refuse(404, "Not Found");

const sized = (body) => (body.length > 65_536 ? refuse(422, "Body is too long (maximum is 65536 characters)") : body);

function editComment(comments, { params, body, login }) {
  const comment = find(comments, "id", params.comment_id);
  if (comment.user.login !== login) throw new Error(`${login} edited a comment by ${comment.user.login}`);
  return Object.assign(comment, { body: sized(body.body) });
}

async function requireCommit(world, commit) {
  await world.git.ask("cat-file", "-e", commit).catch(() => refuse(422, `No commit found for SHA: ${commit}`));
}

function writeRun(run, { output, ...fields }) {
  const annotations = [...(run.output?.annotations ?? []), ...(output?.annotations ?? [])];
  return Object.assign(run, fields, fields.conclusion && { status: "completed" }, {
    output: { ...output, annotations },
  });
}

export const operations = {
  "apps/get-authenticated": () => ({ id: 1, slug: "plan-critic" }),
  "apps/list-installations": () => [{ id: INSTALLATION, suspended_at: null }],
  "apps/create-installation-access-token": () => ({
    token: APP_TOKEN,
    expires_at: new Date(Date.now() + 3_600_000).toISOString(),
    permissions: {},
    repository_selection: "all",
  }),
  "apps/list-repos-accessible-to-installation": (world) => ({ total_count: 1, repositories: [world.repository] }),

  "repos/get": (world) => world.repository,
  "repos/get-collaborator-permission-level": (world, { params }) => ({
    permission: world.access[params.username] ?? "read",
  }),
  async "repos/compare-commits"(world, { params }) {
    const sha = await world.git.ask("merge-base", params.base, params.head).catch(() => refuse(404, "Not Found"));
    return {
      merge_base_commit: { sha },
      files: (await world.git.changedFiles(params.base, params.head)).slice(0, 300),
    };
  },
  "git/get-ref": (world, { params }) => ({
    object: { sha: world.branches[params.ref.replace(/^heads\//, "")] ?? refuse(404, "Not Found") },
  }),
  async "repos/get-content"(world, { params: { owner, repo, path }, query }) {
    const content =
      `${owner}/${repo}` === world.repository.full_name
        ? await world.git.show(query.ref ?? world.branches.main, path).catch(() => undefined)
        : world.elsewhere[`${owner}/${repo}:${path}`];
    return {
      type: "file",
      encoding: "base64",
      content: Buffer.from(content ?? refuse(404, "Not Found")).toString("base64"),
    };
  },
  async "repos/create-commit-status"(world, { params, body }) {
    await requireCommit(world, params.sha);
    if (body.description?.length > 140) refuse(422, "description is too long (maximum is 140 characters)");
    if (/[\u{10000}-\u{10FFFF}]/u.test(body.description)) refuse(422, "description doesn't accept 4-byte Unicode");
    world.statuses.push({ ...body, sha: params.sha });
    return body;
  },

  "pulls/get": (world, { params }) => find(world.pulls, "number", params.pull_number),
  "pulls/list": (world, { query }) =>
    world.pulls.filter(
      ({ state, head }) =>
        state === query.state && (!query.head || query.head === `${head.repo.owner.login}:${head.ref}`),
    ),
  "pulls/list-review-comments": (world, { params }) => world.threads({ number: Number(params.pull_number) }),
  "pulls/update-review-comment": (world, request) => editComment(world.reviewComments, request),
  "pulls/delete-review-comment"(world, { params }) {
    world.reviewComments.splice(world.reviewComments.indexOf(find(world.reviewComments, "id", params.comment_id)), 1);
  },
  async "pulls/create-review-comment"(world, { params, body, login }) {
    const { number, base } = find(world.pulls, "number", params.pull_number);
    const files = await world.git.changedFiles(world.branches[base.ref], body.commit_id);
    if (!files.some(({ filename }) => filename === body.path)) refuse(422, "Path could not be resolved");
    if (body.subject_type !== "file" && !body.line) refuse(422, "line is missing");
    world.reviewComments.push({ ...world.record(login), number, ...body, body: sized(body.body) });
    return world.reviewComments.at(-1);
  },
  async "pulls/create-review"(world, { params, body, login }) {
    const { number, base } = find(world.pulls, "number", params.pull_number);
    const shown = await world.git.diffLines(world.branches[base.ref], body.commit_id);
    for (const { path, line, body: text } of body.comments) {
      if (!shown.has(path)) refuse(422, "Path could not be resolved");
      if (!shown.get(path).includes(line)) refuse(422, "Line could not be resolved");
      sized(text);
    }
    world.reviews.push({ ...world.record(login), number, event: body.event, body: sized(body.body) });
    world.reviewComments.push(...body.comments.map((comment) => ({ ...world.record(login), number, ...comment })));
    return world.reviews.at(-1);
  },

  "issues/get": (world, { params }) => world.issue(Number(params.issue_number)) ?? refuse(404, "Not Found"),
  "issues/list-for-repo": (world, { query }) => world.issues.filter(({ user }) => user.login === query.creator),
  "issues/create": (world, { body, login }) =>
    world.hasIssues
      ? world.openIssue(login, { title: body.title, body: sized(body.body) })
      : refuse(410, "Issues are disabled for this repo"),
  "issues/update": (world, { params, body }) =>
    Object.assign(find(world.issues, "number", params.issue_number), body, { body: sized(body.body) }),
  "issues/list-comments": (world, { params }) =>
    world.comments.filter(({ number }) => `${number}` === params.issue_number),
  "issues/create-comment": (world, { params, body, login }) =>
    world.say({ number: Number(params.issue_number) }, login, sized(body.body)).comment,
  "issues/update-comment": (world, request) => editComment(world.comments, request),
  "issues/delete-comment": (world, { params }) =>
    void world.remove({ comment: find(world.comments, "id", params.comment_id) }),
  "reactions/create-for-issue-comment"(world, { params, body }) {
    const reaction = `${find(world.comments, "id", params.comment_id).id} ${body.content}`;
    if (!world.reactions.includes(reaction)) world.reactions.push(reaction);
    return body;
  },

  "checks/list-for-ref"(world, { params, query }) {
    const runs = world.checkRuns.filter(({ head_sha, name }) => head_sha === params.ref && name === query.check_name);
    return { total_count: runs.length, check_runs: runs.toReversed() };
  },
  async "checks/create"(world, { body, login }) {
    await requireCommit(world, body.head_sha);
    world.checkRuns.push(writeRun({ ...world.record(login), status: "queued" }, body));
    return world.checkRuns.at(-1);
  },
  "checks/update": (world, { params, body }) => writeRun(find(world.checkRuns, "id", params.check_run_id), body),
};
