import picomatch from "picomatch";
import { memoizeWeakly, once } from "../core/collections.js";

/** Matching time grows exponentially with the stars in a glob. */
export const MAX_STARS = 6;

export const starsIn = (glob: string): number => glob.match(/\*+/g)?.length ?? 0;

/** Ignores case, so that `PLAN.MD` is a plan too. Each glob is compiled when a path first reaches it. */
export const globMatcher = memoizeWeakly((globs: readonly string[]): ((path: string) => boolean) => {
  const options = { dot: true, nocase: true, noextglob: true, nonegate: true };
  const matchers = globs.map((glob) => once(() => picomatch(glob, options)));
  return (path) => matchers.some((matcher) => matcher()(path));
});

export const DEFAULT_PLANS = [
  "**/{plans,exec-plans}/**/*.md",
  "**/{plan,*-plan,*_plan,*.plan}.md",
  "**/specs/*/tasks.md",
  "**/openspec/changes/**/{proposal,design,tasks}.md",
  "**/.kiro/specs/*/design.md",
  "**/_bmad-output/implementation-artifacts/*.md",
];

export const DEFAULT_DOCUMENTS = ["**/{adr,adrs,decisions,rfcs}/**/*.md", "{,docs/,doc/}{design,designs}/**/*.md"];

/** Instructions on how to write a plan, and other people's files. A team's `ignore` adds to these. */
export const NEVER_PLANS = [
  "**/{readme,readme.*,index,plans,agents,claude,skill,speckit.*}.md",
  "**/{template,template[-_]*,*[-_.]template}.md",
  "**/{templates,node_modules,vendor,fixtures,__fixtures__,testdata,test,tests,__tests__}/**",
  "**/.*/{commands,command,prompts,agents,skills,rules,workflows}/**",
];

/** Files that are kept beside plans and lay out no work, so they are read as documents. */
export const COMPANIONS = [
  "**/{,*[-_.]}{spec,requirements,research,notes,summary,report,review,context,findings,handoff}.md",
  "**/*[-_.]design.md",
];
