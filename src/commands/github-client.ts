import { Octokit } from "@octokit/rest";
import type { Operator } from "../config/operator.js";
import { VERSION } from "../core/version.js";
import { type Client, withRetries } from "../github/client.js";

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export const clientFor = ({ token, apiUrl }: Operator["github"]): Client =>
  withRetries(new Octokit({ auth: token, baseUrl: apiUrl, userAgent: `plan-critic/${VERSION}`, log: SILENT }));
