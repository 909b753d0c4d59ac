import { posix } from "node:path";
import { PART_NAME } from "./wording/kinds.js";

/** More than any tool writes for one plan. */
const MAX_SIBLINGS = 40;

/** The folder that a tool gives to one plan: OpenSpec, Kiro and spec-kit, conductor, and GSD's phases and slices. */
const HOME =
  /^(?:[^/]+\/)*?(?:openspec\/changes|specs?|tracks|\.speckit\/features|[^/]*phases|quick|slices)\/(?:(?:archive|completed)\/)?[^/]+(?=\/)/i;
const GSD = /(^|\/)\.(planning|gsd)\//;

/** The files that a complete plan has, in the formats that write them one after another. */
const FORMATS: [folder: RegExp, members: string[]][] = [
  [/(^|\/)\.kiro\/specs\/./, ["requirements", "design", "tasks"]],
  [/(^|\/)openspec\/changes\/./, ["proposal", "tasks"]],
  [/(^|\/)specs\/./, ["spec", "plan", "tasks"]],
];

export interface Family {
  /** The plan's other files. */
  siblings: string[];
  /** The other files that a complete plan of its format has, written or not. */
  expected: string[];
  /** The file that GSD writes once it has carried the plan out, written or not. */
  summary?: string;
}

/** `cart-design.md` is the part "design" of the plan "cart"; `spec.md` is a part of its folder's plan, "". */
function nameOf(path: string): { plan: string; isPart: boolean } {
  const name = posix.parse(path).name.toLowerCase();
  return { plan: name.replace(PART_NAME, ""), isPart: PART_NAME.test(name) };
}

/** The files that form one plan with this one, among a revision's Markdown `files`. With none, the expected ones. */
export function familyOf(path: string, files?: readonly string[]): Family {
  const { dir, name } = posix.parse(path);
  const members = FORMATS.find(([folder]) => folder.test(dir))?.[1] ?? [];
  const own = name.toLowerCase();
  const belongs = members.includes(own) || (members.length > 0 && own === "design");
  const expected = belongs ? members.filter((other) => other !== own).map((other) => `${dir}/${other}.md`) : [];
  const carriedOut = /(^|[/-])PLAN\.md$/.test(path) && (GSD.test(path) || /\d-PLAN/.test(name));
  return {
    siblings: (files ? relatives(path, files) : expected).filter((other) => other !== path).slice(0, MAX_SIBLINGS),
    expected,
    summary: carriedOut ? path.replace(/PLAN\.md$/, "SUMMARY.md") : undefined,
  };
}

function relatives(path: string, files: readonly string[]): string[] {
  const home = HOME.exec(path)?.[0];
  const inHome = home ? files.filter((file) => file.startsWith(`${home}/`)) : [];
  // Without a `spec.md` or the like, such a folder may as well hold unrelated plans.
  const isOnePlan =
    GSD.test(path) || [path, ...inHome].some((file) => posix.dirname(file) === home && nameOf(file).plan === "");
  if (home && isOnePlan) {
    const isMember = (file: string) => {
      const inner = file.slice(home.length);
      if (/^\/checklists\/|summary\.md$/i.test(inner)) return false;
      return nameOf(file).isPart || /^\/(plans?|tasks|phases)\//.test(inner);
    };
    return inHome.filter(isMember);
  }
  const { dir } = posix.parse(path);
  const { plan } = nameOf(path);
  return files.filter((file) => file.startsWith(dir) && posix.parse(file).dir === dir && nameOf(file).plan === plan);
}
