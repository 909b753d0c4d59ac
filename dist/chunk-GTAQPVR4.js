import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  withServices
} from "./chunk-YELTCQZO.js";

// src/commands/run-critic.ts
var REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
async function runCritic(critic, change, operator, progress) {
  const remotes = operator.offline ? void 0 : await change.git.ask(["config", "--get-regexp", "^remote\\..*\\.url$"]);
  const repository = homeRepository(remotes ?? "", operator.github.serverUrl);
  return withServices(operator, { repository, progress }, (services) => critic(change, services));
}
function homeRepository(remotes, serverUrl) {
  const urls = new Map(remotes.split("\n").map((row) => row.split(" ")));
  const [, host, name] = REMOTE.exec(urls.get("remote.upstream.url") ?? urls.get("remote.origin.url") ?? "") ?? [];
  return URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname ? name : void 0;
}

export {
  runCritic,
  homeRepository
};
