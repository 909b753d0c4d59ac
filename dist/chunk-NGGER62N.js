import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-OEP7N735.js";
import {
  __toESM
} from "./chunk-4GLGME67.js";

// src/config/globs.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var MAX_STARS = 6;
var starsIn = (glob) => glob.match(/\*+/g)?.length ?? 0;
function globMatcher(globs) {
  if (globs.length === 0) return () => false;
  const matches = (0, import_picomatch.default)([...globs], { dot: true, nocase: true, noextglob: true, nonegate: true });
  return (path) => matches(path);
}
var DEFAULT_PLANS = [
  "**/{plans,exec-plans}/**/*.md",
  "**/{plan,*-plan,*_plan,*.plan}.md",
  "**/specs/*/tasks.md",
  "**/openspec/changes/**/{proposal,design,tasks}.md",
  "**/.kiro/specs/*/design.md",
  "**/_bmad-output/implementation-artifacts/*.md"
];
var DEFAULT_DOCUMENTS = ["**/{adr,adrs,decisions,rfcs}/**/*.md", "{,docs/,doc/}{design,designs}/**/*.md"];
var NEVER_PLANS = [
  "**/{readme,readme.*,index,plans,agents,claude,skill,speckit.*}.md",
  "**/{template,template[-_]*,*[-_.]template}.md",
  "**/{templates,node_modules,vendor,fixtures,__fixtures__,testdata,test,tests,__tests__}/**",
  "**/.*/{commands,command,prompts,agents,skills,rules,workflows}/**"
];
var COMPANIONS = [
  "**/{,*[-_.]}{spec,requirements,research,notes,summary,report,review,context,findings,handoff}.md",
  "**/*[-_.]design.md"
];

export {
  MAX_STARS,
  starsIn,
  globMatcher,
  DEFAULT_PLANS,
  DEFAULT_DOCUMENTS,
  NEVER_PLANS,
  COMPANIONS
};
