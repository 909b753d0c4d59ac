import type { Probot } from "probot";
import { fromCommentEvent, fromGroupEvent, fromPullEvent } from "../github/events.js";
import { RERUN_BUTTON, workOfRun } from "./external-id.js";
import type { RepositoryJob } from "./jobs.js";

interface Delivery {
  id: string;
  payload: { installation?: { id: number }; repository?: { name: string; owner: { login: string } | null } };
}

/** A handler only queues: GitHub waits ten seconds for its answer, and never sends an event again by itself. */
export function listen(app: Probot, enqueue: (job: RepositoryJob) => Promise<void>, appId: number): void {
  async function add({ id, payload }: Delivery, work: RepositoryJob["work"] | undefined, requested = false) {
    const { installation, repository } = payload;
    if (!work || !installation || !repository?.owner) return;
    const place = { installation: installation.id, owner: repository.owner.login, repo: repository.name };
    await enqueue({ version: 1, ...place, work, request: requested ? id : undefined });
  }

  app.on(
    [
      "pull_request.opened",
      "pull_request.synchronize",
      "pull_request.reopened",
      "pull_request.edited",
      "pull_request.ready_for_review",
    ],
    (event) => add(event, fromPullEvent(event.payload)),
  );
  app.on("merge_group.checks_requested", (event) => add(event, fromGroupEvent(event.payload)));
  app.on(["issue_comment.created", "issue_comment.edited", "issue_comment.deleted"], (event) =>
    add(event, fromCommentEvent(event.payload), true),
  );
  app.on(["check_run.rerequested", "check_run.requested_action"], async (event) => {
    const { payload } = event;
    const { app: owner, external_id, head_sha } = payload.check_run;
    const pressed = "requested_action" in payload ? payload.requested_action?.identifier : RERUN_BUTTON.identifier;
    if (owner?.id === appId && pressed === RERUN_BUTTON.identifier)
      await add(event, workOfRun(external_id, head_sha), true);
  });
  app.on("check_suite.rerequested", async (event) => {
    const { app: owner, head_sha } = event.payload.check_suite;
    if (owner?.id === appId) await add(event, { kind: "suite", head: head_sha }, true);
  });
}
