import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { resolveSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { workTreeSnapshot } from "../../src/repo/work-tree-snapshot.js";
import { createRepo, scratchFolder } from "../support/repo.js";

const repo = createRepo({
  "a b/ü.ts": "one\r\nconst loadUser = loadUserById;\r\n",
  "big.ts": `loadUser\n${"x".repeat(5000)}`,
  "z.md": "loadUser",
  "logo.png": Buffer.from([1, 0, 0, 2]),
});
symlinkSync("z.md", join(repo.dir, "link.ts"));
const head = repo.commit();

function clone(origin, ...flags) {
  const dir = scratchFolder();
  origin.git("config", "uploadpack.allowFilter", "true");
  execFileSync("git", ["clone", "--quiet", "--bare", ...flags, `file://${origin.dir}`, dir]);
  return new Git(dir);
}

function withoutRefs() {
  const dir = scratchFolder();
  execFileSync("git", ["init", "--quiet", "--bare", dir]);
  writeFileSync(join(dir, "objects/info/alternates"), join(repo.dir, ".git/objects"));
  return new Git(dir);
}

describe.each([
  ["a work tree", async () => workTreeSnapshot(new Git(repo.dir))],
  ["a shallow bare clone", () => resolveSnapshot(clone(repo, "--depth=1"), "main")],
  ["a repository with no refs", () => resolveSnapshot(withoutRefs(), head)],
])("%s", (_, open) => {
  test("answers found, absent or unavailable", async () => {
    const answers = await (await open()).read(["a b/ü.ts", "gone.ts", "logo.png", "link.ts"]);
    expect([...answers.values()].map(({ outcome }) => outcome)).toEqual([
      "found",
      "absent",
      "unavailable",
      "unavailable",
    ]);
    expect(answers.get("a b/ü.ts").value).toBe("one\nconst loadUser = loadUserById;\n");
  });

  test("searches for words, prefixes and substrings", async () => {
    const snapshot = await open();
    const matches = async (search) =>
      (await snapshot.search(search)).hits.map(({ path, line, match }) => `${path}:${line} ${match}`);
    expect(await matches({ terms: ["loadUser", "a.*"], skipEndings: [".md"] })).toEqual([
      "a b/ü.ts:2 loadUser",
      "big.ts:1 loadUser",
    ]);
    expect(await matches({ terms: ["load"], mode: "prefix", within: ["a b/ü.ts"] })).toEqual([
      "a b/ü.ts:2 loadUser",
      "a b/ü.ts:2 loadUserById",
    ]);
    expect(await matches({ terms: ["r = l"], mode: "substring" })).toEqual(["a b/ü.ts:2 r = l"]);
  });
});

test("a blob that a partial clone left out is unavailable, and hides nothing after it", async () => {
  const origin = createRepo({ "a.ts": "loadUser()", "big.ts": "y".repeat(5000), "z.md": "loadUser" });
  const snapshot = await resolveSnapshot(clone(origin, "--filter=blob:limit=1k"), "main");
  expect([...(await snapshot.read(["big.ts", "z.md"])).values()].map(({ outcome }) => outcome)).toEqual([
    "unavailable",
    "found",
  ]);
  const { hits, unread } = await snapshot.search({ terms: ["loadUser"] });
  expect([hits.map(({ path }) => path), unread]).toEqual([["a.ts", "z.md"], ["big.ts"]]);
});

test("a search opens no image, so one that a partial clone left out casts no doubt", async () => {
  const media = createRepo({ "a.ts": "reloadUser(loadUser)", "shots/A.PNG": Buffer.alloc(5000) });
  media.commit();
  const snapshot = await resolveSnapshot(clone(media, "--filter=blob:limit=1k"), "main");
  expect(await snapshot.search({ terms: ["loadUser"] })).toMatchObject({
    hits: [{ path: "a.ts", line: 1, match: "loadUser" }],
    unread: [],
  });
});

test("a work tree has its untracked files, and not its ignored or deleted ones", async () => {
  const dirty = createRepo({ ".gitignore": "*.log", "gone.ts": "" });
  dirty.write({ "new.ts": "", "run.log": "", "gone.ts": null });
  expect([...(await workTreeSnapshot(new Git(dirty.dir)).entries()).keys()].sort()).toEqual([".gitignore", "new.ts"]);
});

test("a revision is never read as an option", async () => {
  await expect(resolveSnapshot(new Git(repo.dir), "--all")).rejects.toThrow("The revision --all is not in");
});
