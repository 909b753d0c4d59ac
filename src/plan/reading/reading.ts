import type { Action, Cue, Reading, Voice } from "../types.js";
import type { Role } from "../wording/keywords.js";
import type { Keyword } from "./sentence.js";

/** A file can hold what a verb makes, which a symbol seldom does; and no heading says that a command is new. */
export type Named = "path" | "name" | "command";

/** How many words may stand between a verb and its object: "update the old helper x". */
export const REACH = 3;

/** The plan's own word about this repository. */
export const isOwnVoice = ({ voice }: Pick<Reading, "voice">): boolean => voice === "ordered" || voice === "stated";

/** The plan takes the thing to be there. */
export const presupposes = (found: Reading): boolean => found.action !== "create" && isOwnVoice(found);

/** The plan brings the thing into being, or knows that it is not there. */
export const expectsAbsence = ({ action, voice }: Reading): boolean =>
  action === "create" || (action === "use" && voice === "negated");

export function reading(action: Action, cue: Cue, explicit = false, voice?: Voice): Reading {
  return { action, voice: voice ?? (action === "use" ? "stated" : "ordered"), explicit, cue };
}

export const MENTIONED: Reading = reading("use", { kind: "none" }, false, "mentioned");

/** For words that allow the thing to be new as well as old. */
export const supposed = (cue: Cue, action: Action = "use"): Reading => reading(action, cue, false, "supposed");

export const verbCue = ({ word }: Keyword): Cue => ({ kind: "verb", word });

/** What each kind of verb does to its own object. */
const ACTIONS: Partial<Record<Role, Action>> = {
  new: "create",
  create: "create",
  add: "create",
  modify: "change",
  move: "change",
  delete: "delete",
  exists: "use",
  use: "use",
};

export const isVerb = ({ role }: Keyword): boolean => role in ACTIONS;
export const isCreating = ({ role }: Keyword): boolean => ACTIONS[role] === "create";
export const isPreposition = ({ role }: Keyword): boolean => ["in", "to", "from", "beside", "with"].includes(role);

/** The reading of a verb's own object. `direct` if nothing stands between them. */
export function asObject(verb: Keyword, direct: boolean, cue = verbCue(verb)): Reading {
  // "Call x" works as well for what the plan makes as for what is there.
  if (verb.role === "use") return { ...MENTIONED, cue };
  return reading(ACTIONS[verb.role] ?? "use", cue, direct && !verb.ambiguous);
}

const EXPLANATIONS: Record<Cue["kind"], string> = {
  none: "the plan names it",
  verb: 'it follows "%"',
  predicate: 'it is followed by "%"',
  place: 'the plan works "%" it',
  mark: 'it is marked "%"',
  row: 'its row says "%"',
  column: 'its column is "%"',
  heading: 'it stands under "%"',
  phrase: 'the plan says "%"',
  optional: 'the plan calls the work "%"',
  quotation: "it stands in quoted text",
  lines: "the plan cites its lines",
  link: "the plan links to it",
  attachment: 'the plan attaches it with "@"',
  home: "the plan names it together with %",
  tree: "it stands in a drawn layout",
  snippet: "it stands in a code block",
  argument: 'it is given to "%"',
  run: "the plan runs it",
  install: "the plan installs it",
  stack: "it is listed in the plan's stack",
};

/** A cue as a clause, for people. Nothing may be decided on this text. */
export const explain = ({ kind, word = "" }: Cue): string => EXPLANATIONS[kind].replace("%", () => word);
