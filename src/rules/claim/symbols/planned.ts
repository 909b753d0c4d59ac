import { groupBy } from "../../../core/collections.js";
import type { Plan, SymbolMention } from "../../../plan/types.js";
import type { Evidence } from "../ruling.js";
import { declaredNames } from "../source-lines.js";

export const symbolMentions = (plan: Plan): SymbolMention[] =>
  plan.mentions.filter((mention) => mention.kind === "symbol");

type Maker = Evidence["makers"][number] & { name: string };

/** Where plans create each name: in their words, or by declaring it in the code that they show. */
export function plannedSymbols(plan: Plan, siblings: Plan[] = []): (name: string) => Maker[] {
  const earlier = siblings.flatMap(makersIn).map((maker) => ({ ...maker, line: 0 }));
  const byName = groupBy([...makersIn(plan), ...earlier], ({ name }) => spelling(name));
  return (name) => byName.get(spelling(name)) ?? [];
}

/** One thing is `user_id` in a table, `userId` in a client and `UserID` in a server. */
export const spelling = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");

function makersIn(plan: Plan): Maker[] {
  const said = symbolMentions(plan).filter(({ intent }) => intent === "create" || intent === "none");
  const quotes = new Set(plan.mentions.flatMap(({ kind, line }) => (kind === "quote" ? [line] : [])));
  const shown = plan.blocks
    .filter(
      (block) =>
        block.kind === "code" &&
        ![...quotes].some((line) => block.line <= line && line <= block.endLine && block.fence?.language !== "diff"),
    )
    .flatMap((block) =>
      block.text
        .split("\n")
        .flatMap((text, offset) =>
          declaredNames(text).map(
            (name): Maker => ({ name, intent: "create", firm: false, line: block.line + offset }),
          ),
        ),
    );
  const files = plan.mentions.flatMap((mention): Maker[] =>
    mention.kind === "path" && mention.intent === "create"
      ? [{ ...mention, name: mention.path.replace(/^.*\/(?=.)|[./].*$/g, "") }]
      : [],
  );
  return [...said, ...shown, ...files];
}
