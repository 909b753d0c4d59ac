// The old view of references, for the rules that do not read actions and voices yet.
import { explain } from "./reading/reading.js";
import type * as T from "./references/types.js";

export type Intent = "create" | "modify" | "delete" | "exists" | "passing" | "possible" | "none";
export interface OldReading extends T.Reading {
  intent: Intent;
  firm: boolean;
  why: string;
}
export type PathMention = T.PathReference & OldReading;
export type SymbolMention = T.SymbolReference & OldReading;
export type QuoteMention = T.QuoteReference & OldReading;
export type CommandMention = T.CommandReference & OldReading;
export type DependencyMention = T.DependencyReference & OldReading;
export type Mention = PathMention | SymbolMention | QuoteMention | CommandMention | DependencyMention;

export function withIntent<R extends T.Reading>(found: R): R & OldReading {
  const { action, voice } = found;
  const own = { create: "create", change: "modify", delete: "delete", use: "exists" } as const;
  const other = { mentioned: "passing", supposed: "possible", attributed: "possible", negated: "none" } as const;
  const intent = action === "create" || voice === "ordered" || voice === "stated" ? own[action] : other[voice];
  return { ...found, intent, firm: found.explicit && intent !== "possible", why: explain(found.cue) };
}
