import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "@jest/globals";

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed when the test file ends. */
export function scratchFolder() {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), "plan-critic-test-"))));
  return folders.at(-1);
}

/** A real repository on `main`. Given files, it starts with one commit. A file set to null is deleted. */
export function createRepo(files?) {
  const dir = scratchFolder();
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
  const git = (...args) =>
    execFileSync("git", ["-C", dir, ...identity, ...args], { encoding: "utf8", stdio: "pipe" }).trim();
  const write = (changes) => {
    for (const [path, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      if (content === null) rmSync(join(dir, path), { recursive: true });
      else writeFileSync(join(dir, path), content);
    }
  };
  const commit = (changes = {}, message = "Change") => {
    write(changes);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch", "main");
  if (files) commit(files);
  return { dir, git, write, commit };
}
