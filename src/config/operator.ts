import { CouldNotRun } from "../core/errors.js";

/** Secrets, hosts and limits. They come from inputs, flags and the environment, never from a repository. */
export interface Operator {
  offline: boolean;
  allowHosts: string[];
  model?: { name: string; apiKey?: string; baseUrl?: string };
  github: { token?: string; apiUrl: string; serverUrl: string };
  /** How long the review of one plan may take. */
  reviewSeconds: number;
  env: NodeJS.ProcessEnv;
}

/** Flags and Action inputs are passed in as the variables that they stand for. */
export function readOperator(env: NodeJS.ProcessEnv, offline = false): Operator {
  const value = (name: string) => env[name]?.trim() || undefined;
  // These addresses go into links and errors, and the token is what signs us in.
  const withoutLogin = (name: string) => value(name)?.replace(/^(\w+:\/\/)?[^/]*@/, "$1");
  const model = value("PLAN_CRITIC_MODEL");
  return {
    offline,
    allowHosts:
      value("PLAN_CRITIC_ALLOW_HOSTS")
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? [],
    model: model ? { name: model, apiKey: value("OPENAI_API_KEY"), baseUrl: value("OPENAI_BASE_URL") } : undefined,
    github: {
      token: value("GITHUB_TOKEN"),
      apiUrl: withoutLogin("GITHUB_API_URL") ?? "https://api.github.com",
      serverUrl: withoutLogin("GITHUB_SERVER_URL") ?? "https://github.com",
    },
    reviewSeconds: numberFrom(env, "PLAN_CRITIC_REVIEW_SECONDS", model ? 3600 : 600, 1, 86_400),
    env,
  };
}

export function numberFrom(env: NodeJS.ProcessEnv, name: string, fallback: number, least: number, most: number) {
  const value = Number(env[name] || fallback);
  if (value >= least && value <= most) return value;
  throw new CouldNotRun(`${name} is "${env[name]}". Set it to a number from ${least} to ${most}.`);
}
