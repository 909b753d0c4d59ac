import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/config/operator.ts
function readOperator(env, offline = false) {
  const value = (name) => env[name]?.trim() || void 0;
  const model = value("PLAN_CRITIC_MODEL");
  return {
    offline,
    allowHosts: value("PLAN_CRITIC_ALLOW_HOSTS")?.split(/[\s,]+/).filter(Boolean) ?? [],
    model: model ? { name: model, apiKey: value("OPENAI_API_KEY"), baseUrl: value("OPENAI_BASE_URL") } : void 0,
    github: {
      token: value("GITHUB_TOKEN"),
      apiUrl: value("GITHUB_API_URL") ?? "https://api.github.com",
      serverUrl: value("GITHUB_SERVER_URL") ?? "https://github.com"
    },
    env
  };
}

export {
  readOperator
};
