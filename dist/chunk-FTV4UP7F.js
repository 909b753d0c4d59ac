import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  workTreeSnapshot
} from "./chunk-LOHXETE5.js";
import {
  openRepository,
  pathInside,
  readStandardInput,
  readTextFile
} from "./chunk-P47MNCEP.js";
import {
  commitSnapshot,
  resolveSnapshot
} from "./chunk-OZRKB3JB.js";

// src/commands/workspace.ts
import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
var STANDARD_INPUT = "-";
async function openChange(names, options) {
  const { git, bare } = await openRepository(options.repo);
  const ref = options.ref ?? (bare ? "HEAD" : void 0);
  const [head, given] = await Promise.all([
    ref === void 0 ? workTreeSnapshot(git) : resolveSnapshot(git, ref),
    options.base === void 0 ? void 0 : resolveSnapshot(git, options.base)
  ]);
  const tip = given ?? (ref === void 0 ? await defaultBranch(git) : void 0);
  const [base, plans] = await Promise.all([
    tip && mergeBase(git, head, tip, given !== void 0),
    Promise.all(names.map((name) => namePlan(git, head, name)))
  ]);
  return {
    git,
    head,
    base,
    tip: base && base !== tip ? tip : void 0,
    plans: plans.length > 0 ? plans : void 0,
    task: options.task === void 0 ? void 0 : readTextFile(options.task),
    overrides: {
      profile: options.profile,
      settingsFile: options.config === void 0 ? void 0 : { path: options.config, text: readTextFile(options.config) }
    }
  };
}
async function defaultBranch(git) {
  const candidates = [
    "refs/remotes/origin/HEAD",
    ...["main", "master", "trunk"].flatMap((name2) => [`refs/remotes/origin/${name2}`, `refs/heads/${name2}`])
  ];
  const [listing = "", current] = await Promise.all([
    git.ask(["for-each-ref", "--format=%(refname) %(objectname) %(symref)", ...candidates]),
    git.ask(["symbolic-ref", "--quiet", "--short", "HEAD"])
  ]);
  const refs = listing.split("\n").map((row) => row.split(" "));
  const [name, commit, target] = candidates.flatMap((candidate) => refs.filter(([refname]) => refname === candidate))[0] ?? [];
  const branch = (target || name)?.replace(/^refs\/(heads|remotes\/origin)\//, "");
  return commit && branch !== current ? commitSnapshot(git, commit) : void 0;
}
async function mergeBase(git, head, tip, named) {
  const commit = await git.ask(["merge-base", String(tip.commit), head.commit ?? "HEAD"]);
  if (commit === tip.commit || commit === void 0 && named) return tip;
  return commit === void 0 ? void 0 : commitSnapshot(git, commit);
}
async function namePlan(git, head, name) {
  if (name === STANDARD_INPUT) return { path: STANDARD_INPUT, text: await readStandardInput() };
  const slashed = existsSync(name) ? name : name.replaceAll("\\", "/");
  const fromHere = pathInside(git.dir, slashed);
  const fromTop = posix.normalize(slashed);
  const entries = await head.entries();
  const spellings = [fromHere ?? fromTop, fromTop].flatMap((path2) => [
    path2,
    path2.normalize("NFC"),
    path2.normalize("NFD")
  ]);
  const tracked = spellings.find((path2) => entries.get(path2)?.type === "file");
  if (tracked !== void 0) return { path: tracked };
  const draft = [slashed, resolve(git.dir, fromTop)].find((path2) => existsSync(path2));
  const path = fromHere ?? fromTop;
  const onDisk = draft !== void 0 && (head.commit === void 0 || fromHere === void 0);
  return onDisk ? { path, text: readTextFile(draft, name) } : { path };
}

export {
  STANDARD_INPUT,
  openChange
};
