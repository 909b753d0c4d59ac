import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/plan/family.ts
import { posix } from "node:path";
var FAMILIES = [
  { folder: /(^|\/)\.kiro\/specs\/./, members: ["requirements", "design", "tasks"], extras: ["bugfix"] },
  { folder: /(^|\/)openspec\/changes\/./, members: ["proposal", "tasks"], extras: ["design"] },
  {
    folder: /(^|\/)specs\/./,
    members: ["spec", "plan", "tasks"],
    extras: ["research", "data-model", "quickstart", "requirements", "design"]
  }
];
function familyOf(path) {
  const { dir, name } = posix.parse(path);
  const { members = [], extras = [] } = FAMILIES.find(({ folder }) => folder.test(dir)) ?? {};
  const own = name.toLowerCase();
  const belongs = [...members, ...extras].includes(own);
  const others = (names) => belongs ? names.filter((other) => other !== own).map((other) => `${dir}/${other}.md`) : [];
  return { siblings: others([...members, ...extras]), expected: others(members) };
}

export {
  familyOf
};
