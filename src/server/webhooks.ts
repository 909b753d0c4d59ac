import type { Probot } from "probot";
import { SETTINGS_PATHS } from "../config/settings-path.js";
import { fromCommentEvent, fromGroupEvent, fromPullEvent } from "../github/events.js";
import { workOfRun } from "./external-id.js";
import type { Job, RepositoryJob } from "./jobs.js";

interface Delivery {
  id: string;
  payload: { installation?: { id: number }; repository?: { name: string; owner: { login: string } | null } };
}

/** A handler only queues: GitHub waits ten seconds for its answer, and never sends an event again by itself. */
export function listen(app: Probot, enqueue: (job: Job) => Promise<void>): void {
  async function add({ id, payload }: Delivery, work: RepositoryJob["work"] | undefined, requested = false) {
    const { installation, repository } = payload;
    if (!work || !installation || !repository?.owner) return;
    const place = { installation: installation.id, owner: repository.owner.login, repo: repository.name };
    await enqueue({ version: 1, ...place, work, delivery: id, requested });
  }

  app.on(
    [
      "pull_request.opened",
      "pull_request.synchronize",
      "pull_request.reopened",
      "pull_request.edited",
      "pull_request.ready_for_review",
      "pull_request.closed",
    ],
    (event) => add(event, fromPullEvent(event.payload)),
  );
  app.on("merge_group.checks_requested", (event) => add(event, fromGroupEvent(event.payload)));
  app.on(["issue_comment.created", "issue_comment.edited", "issue_comment.deleted"], (event) =>
    add(event, fromCommentEvent(event.payload)),
  );
  // Every App gets these. The pull requests that are open already would otherwise wait for a push.
  app.on(["installation.created", "installation.unsuspend", "installation_repositories.added"], ({ payload }) =>
    enqueue({ version: 1, survey: "backlog", installation: payload.installation.id }),
  );
  // New settings may change the verdict of any open pull request, and through `extends` those of other repositories.
  app.on("push", async ({ payload: { commits, installation, ref, repository } }) => {
    const paths = commits.flatMap(({ added = [], modified = [], removed = [] }) => [...added, ...modified, ...removed]);
    if (!installation || !paths.some((path) => SETTINGS_PATHS.includes(path))) return;
    if (ref === `refs/heads/${repository.default_branch}`)
      await enqueue({ version: 1, survey: "backlog", installation: installation.id });
  });
  // These reach only the App that owns the run or the suite, and a run has one button.
  app.on(["check_run.rerequested", "check_run.requested_action"], (event) => {
    const { external_id, head_sha } = event.payload.check_run;
    return add(event, workOfRun(external_id, head_sha), true);
  });
  app.on("check_suite.rerequested", (event) =>
    add(event, { kind: "suite", head: event.payload.check_suite.head_sha }, true),
  );
}
