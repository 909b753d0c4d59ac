import type { Cue } from "./sentence.js";
import type { Intent, Reading } from "./types.js";
import type { CueRole } from "./vocabulary/cues.js";

/** A file can hold what a verb makes, which a symbol seldom does, so the two read differently. */
export type Named = "path" | "name";

export const presupposes = ({ intent }: Reading): boolean =>
  intent === "modify" || intent === "delete" || intent === "exists";

export const PASSING: Reading = { intent: "passing", firm: false, why: "the plan names it" };

export const reading = (intent: Intent, firm: boolean, why: string): Reading => ({ intent, firm, why });

export const follows = (intent: Intent, firm: boolean, cue: Cue) => reading(intent, firm, `it follows "${cue.word}"`);

/** The reading of a verb's own object. */
export function asObject(verb: Cue, firm: boolean): Reading {
  const intents: Partial<Record<CueRole, Intent>> = {
    modify: "modify",
    delete: "delete",
    move: "modify",
    exists: "exists",
    use: "passing",
  };
  const intent = intents[verb.role] ?? "create";
  return follows(intent, firm && intent !== "passing", verb);
}
