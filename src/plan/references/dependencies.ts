import { escapeRegExp } from "../../core/text.js";
import { readAt } from "../reading/read-at.js";
import { isOwnVoice, reading, supposed } from "../reading/reading.js";
import { lineAt } from "../sections.js";
import type { Block, DependencyReference, Plan } from "../types.js";
import * as words from "../wording/dependencies.js";

const LABEL = /(?:^|\n)([^\n:：]{0,50})[:：][^\n]*$/;
/** A name, in a code span or not, and perhaps a version. */
const CANDIDATE =
  /`((?:@[\w.-]+\/)?[A-Za-z][\w./-]*?)(?:(?:@|==| )[v^~]?(\d[\d.]*)(?:\.?x)?)?`(?: \(?v?(\d[\d.]*\d|\d))?|(?<![\w`/.@-])((?:@[\w.-]+\/)?[A-Za-z][\w.-]*\w)(?:(?:@| )[v^~]?(\d+(?:\.\d+)*)(?![\w%-]|\.\d))?(?![\w/`])/g;
/** A scoped name or a Go module, which nothing but a package has. */
const QUALIFIED = /^@[\w.-]+\/|^[a-z\d.-]+\.(?:com|org|io|in|dev|net)\//;

/** Packages said to be in use. Most candidates are only supposed: they are claims if a manifest has them. */
export function dependencyReferences(block: Block): DependencyReference[] {
  const inStack = words.STACK.test(block.leads.at(-1) ?? block.headings.at(-1) ?? "");
  const mayLabelStack = words.STACK.test(block.text);
  return [...block.text.matchAll(CANDIDATE)].flatMap((match): DependencyReference[] => {
    const { 0: whole, index: start } = match;
    const name = match[1] ?? match[4] ?? "";
    const version = match[2] ?? match[3] ?? match[5];
    const end = start + whole.length;
    const before = block.text.slice(Math.max(0, start - 200), start);
    const listed = inStack || (mayLabelStack && words.STACK.test(LABEL.exec(before)?.[1] ?? ""));
    const spanned = match[1] !== undefined;
    const packagelike = QUALIFIED.test(name) || ((spanned || name.includes("-")) && !/[A-Z]|\.\w+$/.test(name));
    if (!listed && !packagelike && !version) return [];

    const after = block.text.slice(end, end + 80);
    const [inUse] =
      words.IN_USE_BEFORE.exec(before) ??
      words.IN_USE_AFTER.exec(after) ??
      (QUALIFIED.test(name) ? words.ALREADY_USES.exec(before) : null) ??
      [];
    const phrase = inUse ?? words.USES.exec(before)?.[0];
    let found = supposed({ kind: "none" });
    if (inUse || (version && (listed || phrase))) {
      const said = readAt(block, start, end);
      if (!(isOwnVoice(said) || said.voice === "mentioned") || (said.action === "create" && said.cue.kind === "verb"))
        return [];
      const word = phrase?.replace(/^[\s,(]+/, "").trim();
      const explicit = packagelike && words.PLAINLY_IN_USE.test(inUse ?? "");
      found = reading("use", word ? { kind: "phrase", word } : { kind: "stack" }, explicit);
    }
    const subject = spanned && match[3] ? name : whole.replaceAll("`", "");
    const declared = inUse !== undefined && words.DECLARED.test(inUse) && !words.TRANSITIVE.test(after);
    const exact = spanned || whole.includes("@");
    return [{ kind: "dependency", subject, line: lineAt(block, start), ...found, name, version, exact, declared }];
  });
}

/** Whether a plan installs a package or changes its version. */
export function changesVersion({ blocks }: Plan, name: string): boolean {
  const named = new RegExp(escapeRegExp(name.replace(/\.js$/i, "")), "i");
  return blocks.some(({ text }) => named.test(text) && words.CHANGES_VERSION.test(text));
}
