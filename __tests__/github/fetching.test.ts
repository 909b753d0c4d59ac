import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "@jest/globals";
import { listRefs } from "../../src/github/remote.js";
import { deliver, hostFor, openGitHub, review, runAction } from "../support/github/harness.js";
import { FINISHED, FLAWED, PLAN } from "../support/github/plans.js";
import { scratchFolder } from "../support/repo.js";
import { reply, serve } from "../support/web.js";

const SETTINGS = ".github/plan-critic.yml";

function countFetches(github) {
  const seen = { fetches: 0 };
  github.intercept = (id) => void (id === "git" && seen.fetches++);
  return seen;
}

test("a pull request or merge group with no plan and no change of policy fetches nothing", async () => {
  const github = await openGitHub({ ...FLAWED, [SETTINGS]: "profile: strict\n" });
  const seen = countFetches(github);
  const files = { "src/cart.ts": "export {};\n", "README.md": "# Shop\n" };
  const pull = github.openPull(files);
  await review(github, pull);
  expect(github.billed.length).toBeLessThanOrEqual(10);
  const queued = github.enqueue(pull, files);
  await deliver(github, "merge_group", queued);
  expect([github.check(pull.head.sha), github.check(queued.merge_group.head_sha), seen.fetches]).toEqual([
    "success",
    "success",
    0,
  ]);
});

test.each([
  ["a plan by the team's own glob", { [SETTINGS]: "plans: [work/*.md]\n" }, { "work/a.md": FLAWED[PLAN] }],
  ["broken settings", {}, { [SETTINGS]: "profil: strict\n" }],
  [
    "a checklist that is moved away",
    { [SETTINGS]: "checklist: a.txt\n", "a.txt": "## 1. Goal\n" },
    { "a.txt": null, "b.txt": "## 1. Goal\n" },
  ],
])("%s is not passed over", async (_what, base, files) => {
  const github = await openGitHub(base);
  expect((await review(github, github.openPull(files))).report.verdict).toBe("REQUEST-REVISION");
});

test("when GitHub gives up on a comparison, git finds the merge base", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  github.commitTo("main", { "docs/plans/other.md": FLAWED[PLAN] });
  github.intercept = (id) => (id === "repos/compare-commits" ? "500" : undefined);
  const { report } = await review(github, pull);
  expect(report.plans).toMatchObject([{ path: PLAN, verdict: "REQUEST-REVISION" }]);
  expect(github.threads(pull)).toHaveLength(1);
});

test("the clone works under Git 3's defaults", async () => {
  const github = await openGitHub();
  const config = join(scratchFolder(), "config");
  writeFileSync(config, "[safe]\n\tbareRepository = explicit\n");
  const env = { GIT_CONFIG_GLOBAL: config, GIT_DEFAULT_HASH: "sha256" };
  const { outputs } = await runAction(github, "pull_request", github.pullEvent(github.openPull(FLAWED)), { env });
  expect(outputs.verdict).toBe("REQUEST-REVISION");
});

test("a SHA-256 repository is reviewed and swept", async () => {
  const github = await openGitHub({ "docs/plans/done.md": FINISHED[PLAN] }, { hash: "sha256" });
  const pull = github.openPull(FLAWED);
  await review(github, pull);
  expect([pull.head.sha.length, github.check(pull.head.sha), github.threads(pull).length]).toEqual([64, "failure", 1]);
  expect((await deliver(github, "schedule", {})).report.verdict).toBe("REQUEST-REVISION");
});

test("a list of files that is empty or may be cut short is not trusted", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED);
  for (const length of [0, 300]) {
    github.git.changedFiles = async () => Array.from({ length }, (_, index) => ({ filename: `a/${index}.txt` }));
    expect((await review(github, pull)).report.verdict).toBe("REQUEST-REVISION");
  }
});

describe("signing in to git", () => {
  afterEach(() => delete process.env.GIT_CONFIG_GLOBAL);

  async function signedInAs(token, settings) {
    const challenge = reply(401, "", { "www-authenticate": 'Basic realm="git"' });
    const server = await serve({
      "*": (request, response) => (request.headers.authorization ? reply(200) : challenge)(request, response),
    });
    process.env.GIT_CONFIG_GLOBAL = join(scratchFolder(), "config");
    writeFileSync(process.env.GIT_CONFIG_GLOBAL, settings);
    const host = hostFor({ env: { GITHUB_SERVER_URL: server.url, GITHUB_API_URL: server.url } }, { token });
    await listRefs(host, "refs/heads/*");
    return atob(server.requests.at(-1).headers.authorization.split(" ")[1]);
  }

  test("with no token, the user's credential helper does it", async () => {
    const helper = '[credential]\nhelper = "!echo username=me; echo password=mine; :"\n';
    expect(await signedInAs("", helper)).toBe("me:mine");
  });

  test("a token replaces an Authorization header in the user's settings", async () => {
    const header = `[http]\nextraheader = Authorization: basic ${btoa("me:old")}\n`;
    expect(await signedInAs("new", header)).toBe("x-access-token:new");
  });
});
