import { posix } from "node:path";

/** The files that each format spreads one plan over. */
const FAMILIES: { folder: RegExp; members: string[]; extras: string[] }[] = [
  { folder: /(^|\/)\.kiro\/specs\/./, members: ["requirements", "design", "tasks"], extras: ["bugfix"] },
  { folder: /(^|\/)openspec\/changes\/./, members: ["proposal", "tasks"], extras: ["design"] },
  {
    folder: /(^|\/)specs\/./,
    members: ["spec", "plan", "tasks"],
    extras: ["research", "data-model", "quickstart", "requirements", "design"],
  },
];

export interface Family {
  /** Where the plan's other files would be. */
  siblings: string[];
  /** Those of them that a complete plan has. */
  expected: string[];
}

export function familyOf(path: string): Family {
  const { dir, name } = posix.parse(path);
  const { members = [], extras = [] } = FAMILIES.find(({ folder }) => folder.test(dir)) ?? {};
  const own = name.toLowerCase();
  const belongs = [...members, ...extras].includes(own);
  const others = (names: string[]) =>
    belongs ? names.filter((other) => other !== own).map((other) => `${dir}/${other}.md`) : [];
  return { siblings: others([...members, ...extras]), expected: others(members) };
}
