import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "@jest/globals";
import { openRepository } from "../../src/commands/git-folder.js";
import { resolveSnapshot } from "../../src/repo/commit-snapshot.js";
import { Git } from "../../src/repo/git.js";
import { History } from "../../src/repo/history.js";
import { workTreeSnapshot } from "../../src/repo/work-tree-snapshot.js";
import { createRepo, scratchFolder } from "../support/repo.js";

const original = { ...process.env };
afterEach(() => {
  for (const name of Object.keys(process.env)) if (!(name in original)) delete process.env[name];
  Object.assign(process.env, original);
});

function fileWith(text) {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, text);
  return path;
}

const HOSTILE = {
  GIT_CONFIG_GLOBAL: fileWith(`
    [color]\n ui = always\n grep = always\n diff = always
    [core]\n abbrev = 20\n quotePath = true\n bigFileThreshold = 1\n attributesFile = ${fileWith("* -diff")}
    [diff]\n renames = false\n renameLimit = 1\n noprefix = true\n context = 0\n external = false\n orderFile = ${fileWith("z*")}
    [i18n]\n logOutputEncoding = UTF-16
    [log]\n follow = true\n showRoot = false\n decorate = full\n date = relative
    [safe]\n bareRepository = explicit
    [http]\n proxy = http://proxy.example.com
    [credential]\n helper = store`),
  GIT_DIFF_OPTS: "-u9",
  GIT_DIR: scratchFolder(),
  GIT_EXTERNAL_DIFF: "false",
  GIT_ICASE_PATHSPECS: "1",
  GIT_INDEX_FILE: fileWith(""),
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NAMESPACE: "other",
  GIT_OBJECT_DIRECTORY: scratchFolder(),
};

const lines = (word) => Array.from({ length: 20 }, (_, line) => `${word}${line}\n`).join("");
const repo = createRepo({ "cart.ts": lines("cart"), "till.ts": lines("till"), "ü.md": lines("a"), "z.md": "one\n" });
const first = repo.git("rev-parse", "HEAD");
const head = repo.commit({
  "cart.ts": null,
  "till.ts": null,
  "basket.ts": `${lines("cart")}more`,
  "desk.ts": `${lines("till")}more`,
  "ü.md": lines("a").replace("a9", "b9"),
  "z.md": "two\n",
});
repo.write({ "draft.md": "cart1" });

/** One of each kind of question that the critics put to git. */
async function answers(dir = repo.dir) {
  const { git } = await openRepository(dir);
  const history = await History.read(git, head);
  return {
    old: await (await resolveSnapshot(git, `${head}~`)).read(["z.md"]),
    hits: await workTreeSnapshot(git).search({ terms: ["cart1"] }),
    edits: history.commits.map(({ date, edits }) => [date, edits.map(({ path }) => path)]),
    renamed: (await history.fateOf("cart.ts")).renamedTo,
    diff: await git.text(["diff", first, head, "--", ":(glob)*.md"]),
    log: await git.text(["log", "--name-status", "--", ":(literal)basket.ts"]),
  };
}

test("no setting, variable, graft or replacement of the user's changes what git tells us", async () => {
  const expected = await answers();
  expect(expected.renamed).toBe("basket.ts");
  repo.git("replace", first, repo.git("commit-tree", "-m", "Other", "HEAD^{tree}"));
  writeFileSync(join(repo.dir, ".git/info/grafts"), `${head}\n`);
  Object.assign(process.env, HOSTILE);
  expect(await answers()).toEqual(expected);
});

test("the user's credentials and proxies still reach git", async () => {
  Object.assign(process.env, HOSTILE, { GIT_SSL_CAINFO: "ca.pem", GIT_ASKPASS: "ask", HTTPS_PROXY: "proxy" });
  const git = new Git(repo.dir);
  expect(await git.ask(["config", "http.proxy"])).toBe("http://proxy.example.com");
  expect(await git.ask(["config", "credential.helper"])).toBe("store");
  const variables = await git.ask(["-c", "alias.env=!echo $GIT_SSL_CAINFO $GIT_ASKPASS $HTTPS_PROXY", "env"]);
  expect(variables).toBe("ca.pem ask proxy");
});

test.each(["sha1", "sha256"])("a bare %s repository that the user names is read", async (hash) => {
  const origin = createRepo();
  origin.write({ ".git": null });
  origin.git("init", "--quiet", `--object-format=${hash}`);
  const commit = origin.commit({ "a.ts": "addItem" });
  const dir = scratchFolder();
  execFileSync("git", ["clone", "--quiet", "--bare", origin.dir, dir]);
  Object.assign(process.env, HOSTILE);

  const { git, bare } = await openRepository(dir);
  const { hits } = await (await resolveSnapshot(git, commit)).search({ terms: ["addItem"] });
  expect([bare, hits]).toEqual([true, [{ path: "a.ts", line: 1, match: "addItem" }]]);
  expect((await History.read(git, commit)).editsOf("a.ts")).toMatchObject([{ before: undefined }]);
});
