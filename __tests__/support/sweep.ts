import { review } from "../../src/commands/review.js";
import { sweep } from "../../src/commands/sweep.js";
import { readOperator } from "../../src/config/operator.js";
import { createRepo, scratchFolder } from "./repo.js";

export const PLAN = "docs/plans/cart.md";
export const CODE = "export function cartTotal(items) {\n  return items.length;\n}\n";
export const offline = readOperator({}, true);

/** A plan that satisfies the checklist, with these steps. */
export const plan = (status, ...steps) =>
  [
    "# Cart plan",
    status && `Status: ${status}`,
    "## Goal",
    "Let people keep a cart.",
    "## Steps",
    steps.join("\n"),
    "## Verification",
    "Open the cart and look at it.\n",
  ]
    .filter(Boolean)
    .join("\n\n");

export const done = (...steps) => plan("IMPLEMENTED", ...steps);
export const open = (...steps) => plan("NOT IMPLEMENTED", ...steps);

/** A repository that starts with one source file, and then has a commit for each set of files. */
export function repoWith(...commits) {
  const repo = createRepo({ "src/app.ts": "export const app = 1;\n" });
  for (const files of commits) repo.commit(files);
  return repo;
}

/** A clone that holds less than the original, as `--depth=1` or `--filter=blob:none` makes. */
export function cloneOf(repo, flag) {
  const dir = scratchFolder();
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("clone", "--quiet", flag, `file://${repo.dir}`, dir);
  repo.git("-C", dir, "remote", "set-url", "origin", `${dir}/nowhere`);
  return { dir };
}

export const sweepOf = ({ dir }, options = {}, names = []) =>
  sweep(names, { repo: dir, ...options }, offline, () => {});

/** Reviews the last commit. */
export const reviewOf = ({ dir }, options = {}) =>
  review([], { repo: dir, ref: "HEAD", base: "HEAD~1", ...options }, offline, () => {});

export const findingsOf = (report, family = "") =>
  report.plans.flatMap(({ findings }) => findings).filter(({ rule }) => rule.startsWith(family));

/** Each finding as "severity rule subject". */
export const brief = (report, family = "") =>
  findingsOf(report, family).map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`);
