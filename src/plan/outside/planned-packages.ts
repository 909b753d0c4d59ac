import type { Plan } from "../types.js";
import { MADE, PACKAGE_FOLDER } from "../wording/packages.js";

const NAME = String.raw`([\w@][\w@./-]*)`;
const DECLARED = new RegExp(
  String.raw`(?:"name" *: *"|^\W{0,9}name *= *["']|^\W{0,9}module |\b(?:cargo|uv|poetry) (?:new|init)(?: --\w+)* |\bgo mod init )${NAME}`,
  "g",
);

const lastPart = (name: string) => name.slice(name.lastIndexOf("/") + 1);

/** Tells whether these plans themselves make or publish a package, so that no registry can have it yet. */
export function packagesMadeBy(plans: Plan[]): (name: string) => boolean {
  const names = new Set<string>();
  for (const line of plans.flatMap(({ lines }) => lines)) {
    for (const [, name = ""] of line.matchAll(DECLARED))
      names.add(name).add(name.startsWith("@") ? name : lastPart(name));
    for (const [, words = ""] of line.matchAll(MADE)) {
      const [clause = ""] = words.split(/[.,;](?: |$)|`[:：]/);
      for (const [word] of clause.matchAll(/[\w@][\w@./-]*/g)) names.add(word);
    }
  }
  const created = plans.flatMap(({ references }) => references).filter(({ action }) => action === "create");
  const folders = new Set(created.map((each) => each.kind === "path" && PACKAGE_FOLDER.exec(each.path)?.[1]));
  return (name) => names.has(name) || folders.has(lastPart(name));
}
