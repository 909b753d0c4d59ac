import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  VERSION
} from "./chunk-KTPUZQFU.js";
import {
  commitStatus
} from "./chunk-GH6YAW4M.js";
import {
  Conversation,
  assessPull,
  fullName,
  gatePull,
  getPull,
  viewerLogin,
  withClone,
  withNotes,
  withRetries
} from "./chunk-WUDDVY5I.js";
import {
  explain,
  statusOf
} from "./chunk-MBDXJ3JQ.js";
import {
  Octokit,
  legacyRestEndpointMethods,
  paginateRest
} from "./chunk-AKAWTLHC.js";
import "./chunk-GIISCDN5.js";
import "./chunk-7CQARSNY.js";
import "./chunk-OZRKB3JB.js";
import "./chunk-U3T2RSGX.js";
import "./chunk-WCENMG5P.js";
import "./chunk-XJNURUMJ.js";
import "./chunk-P5AFJV3F.js";
import "./chunk-YELTCQZO.js";
import "./chunk-MYJVC2GF.js";
import "./chunk-SSTERU4M.js";
import "./chunk-AGIJBQRT.js";
import "./chunk-OFFTMLKJ.js";
import "./chunk-YVLHATFI.js";
import "./chunk-KAS5PUW7.js";
import "./chunk-BCWLHWTA.js";
import "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import "./chunk-4GLGME67.js";

// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION2 = "6.0.0";

// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
  octokit.hook.wrap("request", (request, options) => {
    octokit.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit.request.endpoint.parse(options);
    const path = requestOptions.url.replace(options.baseUrl, "");
    return request(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit.log.info(
        `${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error) => {
      const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit.log.error(
        `${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error;
    });
  });
}
requestLog.VERSION = VERSION2;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION3 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION3}`
  }
);

// src/commands/pr.ts
var TARGET = /^([\w.-]+)\/([\w.-]+)(?:#|\/pull\/)([1-9]\d{0,8})(?:[/?#].*)?$/;
var SILENT = { debug() {
}, info() {
}, warn() {
}, error() {
} };
async function pr(target, options, operator, progress) {
  const { token, apiUrl, serverUrl } = operator.github;
  const [, owner, repo, number] = TARGET.exec(target.trim().replace(`${serverUrl.replace(/\/$/, "")}/`, "")) ?? [];
  if (!owner || !repo) throw new CouldNotRun(`${target} does not name a pull request. Write it as OWNER/REPO#N.`);
  if (options.post && !token) throw new CouldNotRun("--post needs a token. Set GITHUB_TOKEN.");
  const api = withRetries(
    new Octokit2({ auth: token, baseUrl: apiUrl, userAgent: `plan-critic/${VERSION}`, log: SILENT })
  );
  const login = token ? viewerLogin(api) : async () => "";
  const warnings = [];
  const warn = (message) => void warnings.push(message);
  const host = { api, repo: { owner, repo }, operator, token: async () => token, login, progress, warn };
  try {
    const pull = await findPull(host, Number(number));
    const report = await (options.post ? post(host, pull) : preview(host, pull));
    return withNotes(report, warnings);
  } catch (error) {
    throw new CouldNotRun(explain(error));
  }
}
async function findPull(host, number) {
  try {
    return await getPull(host, number);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    throw new CouldNotRun(
      `${fullName(host)} has no pull request ${number}. Check the name; a private repository needs GITHUB_TOKEN.`
    );
  }
}
async function preview(host, pull) {
  const conversation = new Conversation(host, pull.number);
  return (await withClone(host, (clone) => assessPull(conversation, clone, pull, { published: false }))).report;
}
async function post(host, pull) {
  if (!pull.open) throw new CouldNotRun(`Pull request ${pull.number} is closed. Leave out --post to see its review.`);
  const { report, posted } = await gatePull(host, commitStatus(host), pull, { requested: true });
  if (posted) return report;
  throw new CouldNotRun("GITHUB_TOKEN may not write statuses here. Give it that permission, or leave out --post.");
}
export {
  pr
};
