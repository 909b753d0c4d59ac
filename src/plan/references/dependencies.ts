import { readAt } from "../reading/read-at.js";
import { isOwnVoice, reading, supposed } from "../reading/reading.js";
import { lineAt } from "../sections.js";
import type { Block, DependencyReference } from "../types.js";

const STACK =
  /tech(nology)? stack|dependenc|language\/version|librar(y|ies)|frameworks?\b|技术栈|依赖|依存|기술 스택|зависимост|стек/i;
const LABEL = /(?:^|\n)([^\n:：]{0,50})[:：][^\n]*$/;
const CANDIDATE =
  /`((?:@[\w.-]+\/)?[A-Za-z][\w./-]*?)(?:(?:@|==| )[v^~]?(\d[\d.]*)(?:\.?x)?)?`(?: \(?v?(\d[\d.]*\d|\d))?|(?<![\w`/.@-])((?:@[\w.-]+\/)?[A-Za-z][\w.-]*\w)(?:(?:@| )[v^~]?(\d+(?:\.\d+)*)(?![\w%-]|\.\d))?(?![\w/`])/g;
const IN_USE_BEFORE =
  /(?:already (?:depends? on|installed:?)|(?:existing|installed) (?:dependency|package|library|crate),?|(?:project|repo|repository|app|we) (?:already )?depends? on)(?: the)? $/i;
const IN_USE_AFTER =
  /^(?: (?:package|library|crate|dependency))?,? ?(?:\(|which )?(?:is |are )?(?:already (?:installed|an? (?:dev ?)?dependency|in (?:our |the )?`?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|requirements\.txt|dependencies))|installed\b|an existing dependency|existing dependency)/i;
const USES = /\b(?:uses?|using|runs? on|built (?:on|with)|(?:is|are) on|pinned to|currently on)(?: the)? $/i;

/** Packages said to be in use. Most candidates are only `possible`: they are claims if a manifest has them. */
export function dependencyReferences(block: Block): DependencyReference[] {
  const inStack = STACK.test(block.leads.at(-1) ?? block.headings.at(-1) ?? "");
  const mayLabelStack = STACK.test(block.text);
  return [...block.text.matchAll(CANDIDATE)].flatMap((match): DependencyReference[] => {
    const { 0: whole, index: start } = match;
    const name = match[1] ?? match[4] ?? "";
    const version = match[2] ?? match[3] ?? match[5];
    const end = start + whole.length;
    const before = block.text.slice(Math.max(0, start - 200), start);
    const listed = inStack || (mayLabelStack && STACK.test(LABEL.exec(before)?.[1] ?? ""));
    const packagelike = (match[1] !== undefined || /[@-]/.test(name)) && !/[A-Z]|\.\w+$/.test(name);
    if (!listed && !packagelike && !version) return [];

    const stated = IN_USE_BEFORE.exec(before)?.[0] ?? IN_USE_AFTER.exec(block.text.slice(end, end + 80))?.[0];
    const used = USES.exec(before)?.[0];
    let found = supposed({ kind: "none" });
    if (stated || (version && (listed || used))) {
      const said = readAt(block, start, end);
      if (!(isOwnVoice(said) || said.voice === "mentioned") || (said.action === "create" && said.cue.kind === "verb"))
        return [];
      const word = (stated ?? used)?.replace(/^[\s,(]+/, "").trim();
      found = reading(
        "use",
        word ? { kind: "phrase", word } : { kind: "stack" },
        /already|depend/i.test(stated ?? "") && packagelike,
      );
    }
    const subject = whole.startsWith("`") && match[3] ? name : whole.replaceAll("`", "");
    return [{ kind: "dependency", subject, line: lineAt(block, start), ...found, name, version }];
  });
}
