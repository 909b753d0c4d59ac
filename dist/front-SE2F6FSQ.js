import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  LOG_FORMAT,
  Probot,
  Server,
  workOfRun
} from "./chunk-HSMBJWGJ.js";
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import {
  fromCommentEvent,
  fromGroupEvent,
  fromPullEvent
} from "./chunk-DRJ2XM37.js";
import "./chunk-AKAWTLHC.js";
import "./chunk-GIISCDN5.js";
import "./chunk-65R6I7LR.js";
import "./chunk-P5AFJV3F.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-7TCKWRIR.js";
import "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// src/server/webhooks.ts
function listen(app, enqueue) {
  async function add({ id, payload }, work, requested = false) {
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
      "pull_request.ready_for_review"
    ],
    (event) => add(event, fromPullEvent(event.payload))
  );
  app.on("merge_group.checks_requested", (event) => add(event, fromGroupEvent(event.payload)));
  app.on(
    ["issue_comment.created", "issue_comment.edited", "issue_comment.deleted"],
    (event) => add(event, fromCommentEvent(event.payload))
  );
  app.on(
    ["installation.created", "installation.unsuspend", "installation_repositories.added"],
    ({ payload }) => enqueue({ version: 1, survey: "backlog", installation: payload.installation.id })
  );
  app.on(["check_run.rerequested", "check_run.requested_action"], (event) => {
    const { external_id, head_sha } = event.payload.check_run;
    return add(event, workOfRun(external_id, head_sha), true);
  });
  app.on(
    "check_suite.rerequested",
    (event) => add(event, { kind: "suite", head: event.payload.check_suite.head_sha }, true)
  );
}

// src/server/front.ts
async function runFront(main, { secret, host, port, logLevel }) {
  const options = { secret, githubToken: "none" };
  const { log } = await new Probot({
    ...options,
    ...LOG_FORMAT,
    logLevel: logLevel === "info" ? "warn" : logLevel
  }).ready();
  const server = new Server({ host, port, log, enableStaticFiles: false, Probot: Probot.defaults(options) });
  const send = (message) => main.postMessage(message);
  const waiting = /* @__PURE__ */ new Map();
  let calls = 0;
  const call = (job) => new Promise((resolve, reject) => {
    waiting.set(++calls, (failure) => failure === void 0 ? resolve() : reject(new Error(failure)));
    send({ id: calls, job });
  });
  main.on("message", (reply) => {
    if (reply === "stop") return void server.stop().then(() => main.close());
    waiting.get(reply.id)?.(reply.failure);
    waiting.delete(reply.id);
  });
  await server.load((probot) => listen(probot, call));
  server.addHandler((request, response) => answerHealth(call, request, response));
  await server.start();
  send("listening");
}
async function answerHealth(ping, request, response) {
  if (request.url !== "/healthz") return false;
  const ok = await ping().then(
    () => true,
    () => false
  );
  response.writeHead(ok ? 200 : 503, { "content-type": "application/json" });
  response.end(JSON.stringify({ ok, version: VERSION }));
  return true;
}
export {
  runFront
};
