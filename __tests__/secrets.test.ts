// Plants a marker in each place where the operator can put a secret, and looks for it in all that we emit.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { runBundle, runCli } from "./support/bundle.js";
import { APP_ENV, freePort, PRIVATE_KEY } from "./support/github/app.js";
import { openApp, openGitHub, runAction } from "./support/github/harness.js";
import { FLAWED, PLAN, SOUND } from "./support/github/plans.js";
import { serveModel } from "./support/model.js";
import { HONEST } from "./support/model-review.js";
import { createRepo } from "./support/repo.js";
import { json, serve } from "./support/web.js";

const LOGIN = "me:MARKER-password";
/** The last three are what the stand-in for GitHub demands. */
const SECRETS = ["MARKER", btoa(LOGIN), PRIVATE_KEY.split("\n")[1], APP_ENV.WEBHOOK_SECRET, "write-token"];
const leaksIn = (...outputs) => SECRETS.flatMap((secret) => JSON.stringify(outputs).match(`.{0,80}${secret}`) ?? []);

const FILES = {
  [PLAN]: `${SOUND[PLAN]}
## Packages

This follows arXiv:2101.00001 and doi:10.1234/cart.

\`\`\`sh
npm install no-such-cart
pip install no-such-till
cargo add no_such_shelf
go get github.com/acme/no-such-desk
\`\`\`
`,
};

/** An error that repeats the request, as some gateways' do. */
const echo = (status) => (request, response) =>
  json({ error: { message: `${request.url} ${request.headers.authorization}` } }, status)(request, response);

/** Every service at one stand-in, which is the proxy too. */
async function operator(status, modelWorks = true) {
  const server = await serveModel(HONEST, { "*": echo(status) });
  const service = (host = server.host) => `http://${LOGIN}@${host}/MARKER-path/acme/?key=MARKER-query`;
  const env = {
    npm_config_registry: service(),
    PIP_INDEX_URL: service(),
    PIP_EXTRA_INDEX_URL: "/MARKER-folder",
    GOPROXY: service(),
    PLAN_CRITIC_CRATES_URL: service("crates.test"),
    PLAN_CRITIC_ARXIV_URL: service(),
    PLAN_CRITIC_DOI_URL: service(),
    PLAN_CRITIC_CROSSREF_URL: service(),
    HTTP_PROXY: `http://${LOGIN}@${server.host}`,
    HTTPS_PROXY: `http://${LOGIN}@${server.host}`,
    NO_PROXY: "127.0.0.1",
    PLAN_CRITIC_MODEL: "scripted",
    OPENAI_API_KEY: "MARKER-key",
    OPENAI_BASE_URL: modelWorks ? `${server.url}/v1` : `${server.url}/MARKER-path/v1`,
  };
  return { server, env, prompts: () => server.calls.map(({ body }) => body) };
}

const posted = (github, pull) => [github.botComments(pull), github.threads(pull), github.statuses, github.checkRuns];

describe("the command line", () => {
  const repo = createRepo(FILES);
  repo.git("remote", "add", "origin", `https://${LOGIN}@github.com/acme/shop.git`);
  const run = (args, env) => runCli([...args, "--repo", repo.dir], { env: { ...env, GITHUB_TOKEN: "MARKER-token" } });

  test("prints no secret, and gives a model none", async () => {
    const { server, env, prompts } = await operator(404);
    const result = await run(["review", PLAN, "--format", "json"], env);
    expect(result.stdout).toContain(`${server.url}/.../no-such-till/`);
    expect(server.paths()).toContain("http://crates.test/MARKER-path/acme/no/_s/no_such_shelf");
    expect(prompts()).not.toEqual([]);
    expect(leaksIn(result, prompts())).toEqual([]);
  });

  test.each([400, 401, 404])("prints none when every server answers %i and repeats the request", async (status) => {
    const { env } = await operator(status, false);
    const result = await run(["review", PLAN], env);
    expect([result.code, leaksIn(result)]).toEqual([2, []]);
  });

  test.each(["npm_config_registry", "GOPROXY", "HTTPS_PROXY", "OPENAI_BASE_URL"])(
    "does not repeat a malformed %s",
    async (name) => {
      const { env } = await operator(404);
      const result = await run(["review", PLAN], { ...env, [name]: `http://${LOGIN}@[` });
      expect([result.code, leaksIn(result)]).toEqual([2, []]);
    },
  );
});

test("the Action posts and logs no secret", async () => {
  const [github, { env, prompts }] = [await openGitHub(), await operator(404)];
  const pull = github.openPull(FILES);
  const result = await runAction(github, "pull_request", github.pullEvent(pull), {
    env: { ...env, INPUT_OFFLINE: "false" },
  });
  // The runner takes these lines out of the log.
  const stdout = result.stdout.replace(/^::add-mask::.*/gm, "");
  const report = readFileSync(result.outputs.report, "utf8");
  expect(JSON.stringify(posted(github, pull))).toContain("no-such-cart");
  expect(leaksIn({ ...result, stdout }, report, posted(github, pull), prompts())).toEqual([]);
});

test.each([
  ["GITHUB_SERVER_URL", "failure", (host) => `http://${LOGIN}@${host}`],
  ["GITHUB_API_URL", "failure", (host) => `http://${LOGIN}@${host}/api/v3`],
  ["GITHUB_API_URL", undefined, (_host, gateway) => `${gateway}/MARKER-path/api/v3`],
  ["GIT_CONFIG_PARAMETERS", "error", (host, gateway) => `'url.${gateway}/MARKER-path/.insteadOf'='http://${host}/'`],
])("the Action does not repeat a secret in %s, and its status is %s", async (name, state, value) => {
  const github = await openGitHub();
  const gateway = await serve({ "*": (request, response) => json({ message: request.url }, 400)(request, response) });
  const pull = github.openPull(FLAWED);
  const env = { [name]: value(new URL(github.url).host, gateway.url) };
  const result = await runAction(github, "pull_request", github.pullEvent(pull), { env });
  expect([github.check(pull.head.sha), leaksIn(result, posted(github, pull))]).toEqual([state, []]);
});

test("the App posts and logs no secret", async () => {
  const [github, { env, prompts }] = [await openGitHub(), await operator(404)];
  const app = await openApp(github, { ...env, PLAN_CRITIC_OFFLINE: "false", LOG_LEVEL: "trace" });
  const pull = github.openPull(FILES);
  await app.handle("pull_request", github.pullEvent(pull));
  expect(JSON.stringify(posted(github, pull))).toContain("no-such-cart");
  expect(leaksIn(app.logs, posted(github, pull), prompts())).toEqual([]);
});

test("an App that cannot reach Redis does not log its password", async () => {
  const github = await openGitHub();
  const REDIS_URL = `redis://${LOGIN}@127.0.0.1:${await freePort()}`;
  const env = { ...APP_ENV, ...github.env, PORT: String(await freePort()), REDIS_URL };
  const result = await runBundle("app.js", [], { env });
  expect([result.stderr, leaksIn(result)]).toEqual([expect.stringContaining("REDIS_URL"), []]);
});
