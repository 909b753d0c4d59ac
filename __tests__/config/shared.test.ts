import { expect, test } from "@jest/globals";
import { loadPolicy } from "../../src/config/policy.js";
import { absent, found } from "../../src/core/answer.js";

const SETTINGS = ".github/plan-critic.yml";
const SHARED = `acme/policy:${SETTINGS}`;

/** Files of other repositories are named `OWNER/REPO:PATH`. */
function load(settings, others) {
  const all = { [SETTINGS]: settings, ...others };
  const files = {
    read: async (paths) => new Map(paths.map((path) => [path, path in all ? found(all[path]) : absent])),
  };
  const read = async (repository, path) =>
    `${repository}:${path}` in all ? { text: all[`${repository}:${path}`] } : undefined;
  return loadPolicy(files, { shared: { owner: async () => "Acme", read } });
}

test("nearer keys win: maps merge, lists replace, and a default written out counts", async () => {
  const { settings } = await load(
    "extends: acme/policy\nprofile: standard\nignore: []\nplans:\nwaivers: { author: true }",
    {
      [SHARED]: "extends: acme/base:all.yml\nprofile: strict\nignore: [old/]\nwaivers: { who: admin }",
      "acme/base:all.yml": "plans: [work/]\nwaivers: { who: write, inPlan: true }",
    },
  );
  expect(settings).toMatchObject({
    profile: "standard",
    ignore: [],
    plans: ["work/**"],
    waivers: { who: "admin", author: true, inPlan: true },
  });
});

test("a checklist is read from the repository whose settings name it", async () => {
  const others = { [SHARED]: "checklist: list.md", "acme/policy:list.md": "## 1. Theirs", "list.md": "## 1. Ours" };
  expect((await load("extends: acme/policy", others)).checklist).toMatchObject([{ title: "Theirs" }]);
  expect((await load("extends: acme/policy\nchecklist: list.md", others)).checklist).toMatchObject([{ title: "Ours" }]);
});

const chain = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`acme/policy:${n}`, `extends: acme/policy:${n + 1}`]));

test.each([
  ["extends: policy", {}, "write OWNER/REPO or OWNER/REPO:PATH"],
  ["extends: rival/policy", { [`rival/policy:${SETTINGS}`]: "" }, "same owner, Acme"],
  ["extends: acme/policy", { [SHARED]: "extends: rival/policy" }, "same owner, Acme"],
  ["extends: acme/policy", {}, `${SHARED} cannot be read`],
  ["extends: acme/policy:../../x", { "acme/policy:../../x": "" }, "cannot be read"],
  ["extends: acme/policy", { [SHARED]: "profle: strict" }, `${SHARED} is not valid`],
  [
    "extends: acme/policy",
    { [SHARED]: "checklist: list.md", "list.md": "## 1. Ours" },
    "acme/policy:list.md cannot be read",
  ],
  ["extends: acme/policy", { [SHARED]: "extends: acme/policy" }, "makes a cycle"],
  ["extends: acme/policy:1", chain, "limit of 5"],
])("%j with %j is refused", (settings, others, message) => expect(load(settings, others)).rejects.toThrow(message));
