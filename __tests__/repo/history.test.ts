import { expect, test } from "@jest/globals";
import { Git } from "../../src/repo/git.js";
import { History } from "../../src/repo/history.js";
import { createRepo } from "../support/repo.js";

const read = ({ dir }) => History.read(new Git(dir), undefined);

test("a file is followed forward and back through its renames, whatever its name holds", async () => {
  const repo = createRepo({ "a b.txt": "one\n" });
  const first = repo.commit({ "a b.txt": null, "día.txt": "one\n" });
  repo.commit({ "día.txt": null, "x/c.txt": "one\n" });
  const history = await read(repo);
  expect(await history.fateOf("a b.txt")).toMatchObject({ removal: { by: { commit: first } }, renamedTo: "x/c.txt" });
  expect((await history.lineage("x/c.txt")).map(({ path }) => path)).toEqual(["x/c.txt", "día.txt", "a b.txt"]);
  expect(await history.fateOf("x/c.txt")).toBeUndefined();
});

test("what a side branch or a merge itself added is seen", async () => {
  const repo = createRepo({ "a.txt": "a" });
  repo.git("switch", "--quiet", "--create", "side");
  repo.commit({ "brief.txt": "b" });
  repo.commit({ "brief.txt": null, "side.txt": "s" });
  repo.git("switch", "--quiet", "main");
  repo.commit({ "main.txt": "m" });
  repo.git("merge", "--no-commit", "side");
  repo.commit({ "merged.txt": "x" });
  expect([...(await read(repo)).files().names()].sort()).toEqual([
    "a.txt",
    "brief.txt",
    "main.txt",
    "merged.txt",
    "side.txt",
  ]);
});

test("the fates of a few paths are those that the whole history gives", async () => {
  const repo = createRepo({ "a.txt": "one\n", "old/b.txt": "two\n", "c.txt": "three\n" });
  const moved = repo.commit({ "a.txt": null, "x/a.txt": "one\n" });
  const removed = repo.commit({ old: null });
  const fates = await History.fatesOf(new Git(repo.dir), undefined, ["a.txt", "old", "never.txt"]);
  expect([...fates].map(([path, { removal, renamedTo }]) => [path, removal.by.commit, renamedTo])).toEqual([
    ["a.txt", moved, "x/a.txt"],
    ["old", removed, undefined],
  ]);
});

test("a repository with no commit has an empty history", async () => {
  expect((await read(createRepo())).commits).toEqual([]);
});
