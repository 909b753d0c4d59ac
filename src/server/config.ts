import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import { numberFrom, type Operator, readOperator } from "../config/operator.js";
import { CouldNotRun, describeError } from "../core/errors.js";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal"] as const;

export interface ServerConfig {
  appId: number;
  privateKey: string;
  secret: string;
  host?: string;
  port: number;
  logLevel: (typeof LOG_LEVELS)[number];
  redisUrl?: string;
  concurrency: number;
  retryMs: number;
  leaseMs: number;
  graceMs: number;
  /** Zero for no schedule. */
  sweepMs: number;
  reconcileMs: number;
  operator: Operator;
}

export function readServerConfig(env: NodeJS.ProcessEnv): ServerConfig {
  const required = (name: string, what: string) => {
    if (env[name]) return env[name];
    throw new CouldNotRun(`${name} is not set. Set it to ${what}; docs/app.md says how to register the App.`);
  };
  const number = numberFrom.bind(undefined, env);
  const logLevel = LOG_LEVELS.find((level) => level === (env.LOG_LEVEL || "info"));
  if (!logLevel) throw new CouldNotRun(`LOG_LEVEL is "${env.LOG_LEVEL}". Set it to one of: ${LOG_LEVELS.join(", ")}.`);
  required("APP_ID", "the App's id");

  return {
    appId: number("APP_ID", 0, 1, Number.MAX_SAFE_INTEGER),
    // Probot's default secret is public, so with none set anyone could send a command.
    secret: required("WEBHOOK_SECRET", "the App's webhook secret"),
    privateKey: readPrivateKey(env.PRIVATE_KEY_PATH, () => required("PRIVATE_KEY", "the App's private key")),
    host: env.HOST,
    port: number("PORT", 3000, 1, 65_535),
    logLevel,
    redisUrl: env.REDIS_URL || undefined,
    concurrency: Math.floor(number("PLAN_CRITIC_CONCURRENCY", 4, 1, 256)),
    retryMs: Math.ceil(number("PLAN_CRITIC_RETRY_SECONDS", 15, 0, 3600) * 1000),
    leaseMs: Math.ceil(number("PLAN_CRITIC_LEASE_SECONDS", 30, 1, 3600) * 1000),
    graceMs: number("PLAN_CRITIC_GRACE_SECONDS", 25, 0, 3600) * 1000,
    sweepMs: Math.ceil(number("PLAN_CRITIC_SWEEP_HOURS", 24, 0, 8760) * 3_600_000),
    reconcileMs: Math.ceil(number("PLAN_CRITIC_RECONCILE_HOURS", 6, 0.0001, 8760) * 3_600_000),
    // The App acts through its installations, never through a token of the operator's.
    operator: readOperator({ ...env, ...enterpriseUrls(env), GITHUB_TOKEN: "" }, env.PLAN_CRITIC_OFFLINE === "true"),
  };
}

function enterpriseUrls({ GHE_HOST, GHE_PROTOCOL }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const server = `${GHE_PROTOCOL || "https"}://${GHE_HOST}`;
  return GHE_HOST ? { GITHUB_SERVER_URL: server, GITHUB_API_URL: `${server}/api/v3` } : {};
}

/** As Probot takes it: a file, PEM, PEM on one line with `\n`, or base64 of PEM. */
function readPrivateKey(path: string | undefined, inline: () => string): string {
  const given = path ? undefined : inline();
  try {
    const text = given ?? readFileSync(String(path), "utf8");
    const pem = text.includes("-----") ? text.replaceAll("\\n", "\n") : Buffer.from(text, "base64").toString();
    return createPrivateKey(pem).export({ type: "pkcs8", format: "pem" }).toString();
  } catch (error) {
    const source = path ? "PRIVATE_KEY_PATH" : "PRIVATE_KEY";
    throw new CouldNotRun(`${source} gives no private key (${describeError(error)}). Use the App's .pem file.`);
  }
}
