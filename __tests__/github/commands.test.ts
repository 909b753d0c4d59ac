import { describe, expect, test } from "@jest/globals";
import { parseCommands } from "../../src/github/command-syntax.js";
import { command, deliver, FLAW, openGitHub } from "../support/github/harness.js";
import { FLAWED, PLAN, planModifying } from "../support/github/plans.js";

const WAIVE = `/critic waive ${FLAW} the build makes it`;

async function flawed(settings?) {
  const github = await openGitHub(settings ? { ".github/plan-critic.yml": settings } : {});
  const pull = github.openPull(FLAWED);
  const said = () =>
    github
      .botComments(pull)
      .map(({ body }) => body)
      .join("\n");
  return { github, pull, said, check: () => github.check(pull.head.sha) };
}

describe("reading commands", () => {
  test.each([
    "/critic rerun",
    "  /Critic   RERUN ",
    "     /critic rerun",
    "Fixed.\r\n/critic rerun\r\n",
    "Fixed.  \n/critic rerun",
    "/critic\u00a0rerun please",
    "> quoted\n\n/critic rerun",
    "/critic rerun\n-- \nSent from my phone",
    `/critic rerun ${"word ".repeat(13_000)}`,
    "See www.example.com and `a`\n/critic rerun",
  ])("%j is a rerun", (body) => {
    expect(parseCommands(body)).toEqual([{ name: "rerun" }]);
  });

  test.each([
    "> /critic rerun",
    "> quoted\n/critic rerun",
    "```\n/critic rerun\n```",
    "~~~\n/critic rerun",
    "Like so:\n\n    /critic rerun",
    "`/critic rerun`",
    "a `b\n/critic rerun\nc`",
    "<!--\n/critic rerun\n-->",
    "a <!--\n/critic rerun\n-->",
    "<!-- plan-critic:reply v1 e30 -->\n\n/critic rerun",
    "```a|b\n-|-\n\n/critic rerun\n```",
    "<!-- a|b\n-|-\n\n/critic rerun\n-->",
    "<pre>a|b\n-|-\n\n/critic rerun",
    "- item\n/critic rerun",
    "[a\n/critic rerun\n](https://example.com)",
    "a|b\n-|-\n/critic rerun",
    `${"> ".repeat(1990)}a\n/critic rerun`,
    `${"word ".repeat(800)}\n\n/critic rerun`,
    "Try /critic rerun",
    "# /critic rerun",
    "/critical rerun",
    null,
  ])("%j is no command", (body) => {
    expect(parseCommands(body)).toEqual([]);
  });

  test("a comment may hold several waivers, and a mistake asks for help", () => {
    expect(
      parseCommands(
        "/critic waive `3FA9C1` made *later*\n/critic waive 00ff00\n/critic waive why\n/critic retry\n/critic",
      ),
    ).toEqual([
      { name: "waive", id: "3fa9c1", reason: "made *later*" },
      { name: "help", problem: expect.stringContaining("needs a reason") },
      { name: "help", problem: expect.stringContaining("finding's id") },
      { name: "help", problem: expect.stringContaining("`retry`") },
      { name: "help" },
    ]);
  });
});

test("a waiver is acknowledged, listed with who and why, survives pushes and covers only its finding", async () => {
  const { github, pull, said, check } = await flawed();
  await command(github, pull, "maintainer", "/critic rerun");
  await command(github, pull, "maintainer", WAIVE);
  expect(check()).toBe("success");
  expect(github.reactions).toEqual([expect.stringMatching(/\+1$/), expect.stringMatching(/\+1$/)]);
  for (const text of [said(), github.threads(pull)[0].body])
    expect(text).toMatch(/Waived.* by `maintainer`: the build makes it/);

  const { report } = await deliver(
    github,
    "pull_request",
    github.push(pull, { [PLAN]: planModifying("src/till.ts", "src/basket.ts") }),
  );
  expect(report.plans[0].findings.filter(({ blocking }) => blocking)).toMatchObject([{ subject: "src/till.ts" }]);
});

test.each([
  ["author", undefined, "failure", /only as an admin/],
  ["author", "waivers:\n  author: true\n", "success", /Waived/],
  ["maintainer", "waivers:\n  who: admin\n", "failure", /only admins/],
  ["admin", "waivers:\n  who: admin\n", "success", /Waived/],
])("a waiver by %s with settings %j gives %s", async (login, settings, state, words) => {
  const { github, pull, said, check } = await flawed(settings);
  await command(github, pull, login, WAIVE);
  expect(check()).toBe(state);
  expect(said()).toMatch(words);
});

test("an admin may waive on their own pull request", async () => {
  const github = await openGitHub();
  const pull = github.openPull(FLAWED, { author: "admin" });
  await command(github, pull, "admin", WAIVE);
  expect(github.check(pull.head.sha)).toBe("success");
});

test("commands from outsiders, from bots and on someone else's issue do nothing, then or later", async () => {
  const { github, pull, check } = await flawed();
  github.access["helper[bot]"] = "write";
  await command(github, pull, "outsider", WAIVE);
  await command(github, pull, "helper[bot]", WAIVE);
  await command(
    github,
    github.openIssue("outsider", { body: "<!-- plan-critic:sweep v1 e30 -->" }),
    "admin",
    "/critic rerun",
  );
  expect(github.statuses).toEqual([]);
  expect(github.reactions).toEqual([expect.stringMatching(/confused$/)]);
  await command(github, pull, "maintainer", "/critic rerun");
  expect(check()).toBe("failure");
});

test("editing or deleting a waiver takes it back, and editing a comment into one grants nothing", async () => {
  const { github, pull, said, check } = await flawed();
  const first = github.say(pull, "maintainer", WAIVE);
  await deliver(github, "issue_comment", first);
  await deliver(github, "issue_comment", github.edit(first, `${WAIVE}, or so`));
  expect(check()).toBe("failure");
  expect(said()).toContain("its comment was edited");

  github.edit(github.say(pull, "admin", "Looks good."), WAIVE);
  const second = github.say(pull, "maintainer", WAIVE);
  await deliver(github, "issue_comment", second);
  expect(check()).toBe("success");
  await deliver(github, "issue_comment", github.remove(second));
  expect(check()).toBe("failure");
});

test("help is given once however often the event arrives, and starts no review", async () => {
  const { github, pull } = await flawed();
  const event = github.say(pull, "maintainer", "/critic help");
  await deliver(github, "issue_comment", event);
  await deliver(github, "issue_comment", event);
  expect(github.botComments(pull)).toMatchObject([{ body: expect.stringContaining("/critic waive ID REASON") }]);
  expect(github.statuses).toEqual([]);
});

test("a waiver of an unknown id, and a command on a closed pull request, are answered", async () => {
  const { github, pull, said } = await flawed();
  await command(github, pull, "maintainer", "/critic waive 000000 by mistake");
  expect(said()).toContain("No finding has the id `000000`");
  pull.state = "closed";
  await command(github, pull, "maintainer", "/critic rerun");
  expect(said()).toContain("is closed");
});
