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
  "**/_bmad-output/implementation-artifacts/*/*.md",
  "**/{.plans,.plan,execplans,implementation-plan,implementation-plans,implementation_plans}/**/*.md",
  "{,docs/,doc/,.*/,specs/*/}{plan,planning}/**/*.md",
  "**/{.speckit/features,conductor/tracks}/*/tasks.md",
  "**/.gsd/**/tasks/T[0-9][0-9].md",
  "{PRPs,docs/stories}/*.md",
];

export const DEFAULT_DOCUMENTS = ["**/{adr,adrs,decisions,rfcs}/**/*.md", "{,docs/,doc/}{design,designs}/**/*.md"];

/** Instructions on how to write a plan, and other people's files. A team's `ignore` adds to these. */
export const NEVER_PLANS = [
  "**/{readme,readme.*,index,plans,agents,claude,skill,speckit.*}.md",
  "**/{,_,*.,*[0-9][-_],*plan[-_],tasks[-_],spec[-_],adr[-_],rfc[-_]}template.md",
  "**/{templates,node_modules,vendor,fixtures,__fixtures__,testdata,test,tests,__tests__}/**",
  "**/.*/{commands,command,prompts,agents,skills,rules,workflows}/**",
];

/** What a plan is made from. These may list work, but the plan beside them lays it out, so they are read as documents. */
export const COMPANIONS = ["**/{,*[-_.]}{spec,requirements,research}.md", "**/*[-_.]design.md"];
