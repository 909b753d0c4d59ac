import type { Cue } from "./sentence.js";
import type { Intent, Reading } from "./types.js";
import type { CueRole } from "./wording/cues.js";

/** A file can hold what a verb makes, which a symbol seldom does; and no heading says that a command is new. */
export type Named = "path" | "name" | "command";

/** How many words may stand between a verb and its object: "update the old helper x". */
export const REACH = 3;

/** What each kind of verb says about its own object. */
const OBJECT_INTENTS: Partial<Record<CueRole, Intent>> = {
  new: "create",
  create: "create",
  add: "create",
  modify: "modify",
  move: "modify",
  delete: "delete",
  exists: "exists",
  use: "passing",
};

export const isVerb = ({ role }: Cue): boolean => role in OBJECT_INTENTS;
export const isPreposition = ({ role }: Cue): boolean => ["in", "to", "from", "beside", "with"].includes(role);

export const presupposes = ({ intent }: Reading): boolean =>
  intent === "modify" || intent === "delete" || intent === "exists";

export const PASSING: Reading = { intent: "passing", firm: false, why: "the plan names it" };

export const reading = (intent: Intent, firm: boolean, why: string): Reading => ({ intent, firm, why });

export const follows = (intent: Intent, firm: boolean, cue: Cue): Reading =>
  reading(intent, firm, `it follows "${cue.word}"`);

/** The reading of a verb's own object. `direct` if nothing stands between them. */
export function asObject(verb: Cue, direct: boolean): Reading {
  const intent = OBJECT_INTENTS[verb.role] ?? "passing";
  return follows(intent, direct && intent !== "passing" && !verb.ambiguous, verb);
}
