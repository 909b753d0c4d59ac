import { unescape as percentDecode } from "node:querystring";
import { uniqueBy } from "../../core/collections.js";
import { lineAt } from "../sections.js";
import type { Block, Plan } from "../types.js";
import { BYLINE, CITATION_END, ID_EXAMPLE, ID_PLACEHOLDER, PAPER_SAYS } from "../wording/sources.js";
import { withoutTrailingMarks } from "./addresses.js";
import type { CitationMention, CitationSyntax } from "./types.js";

const QUOTED = /["“]([^"“”]{8,300})["”]/g;
const EMPHASIZED = /(?<![*\w])([*_])(?![*_\s])([^*_]{8,300})\1(?![*\w])/g;
/** What a reference list puts between a title and its identifier. */
const SEPARATOR = /\s[—–-]\s|[()]|https?:\S+/;

/** The papers that a plan cites by identifier, each with the title that the plan gives it. */
export function findCitations<C extends string>(plan: Plan, syntaxes: Record<C, CitationSyntax>): CitationMention<C>[] {
  const entries = Object.entries(syntaxes) as [C, CitationSyntax][];
  return plan.blocks.flatMap((block) => {
    if (block.kind === "code") return [];
    const found = uniqueBy(
      entries.flatMap(([catalogue, { pattern }]) => idsIn(block, pattern).map((cited) => ({ ...cited, catalogue }))),
      ({ id, line }) => `${line} ${id.replace(/v\d+$/, "")}`,
    );
    return found.map(({ label, ...cited }) => {
      const isAlone = found.every(({ line, id }) => line !== cited.line || id === cited.id);
      const title = asTitle(label, cited.id) ?? (isAlone ? titleNear(plan, block, cited) : undefined);
      return { ...cited, title };
    });
  });
}

function idsIn(block: Block, pattern: RegExp) {
  const read = (text: string) =>
    [...text.matchAll(pattern)].flatMap(({ 1: written = "", index }) => {
      const subject = withoutTrailingMarks(written);
      const isExample = ID_PLACEHOLDER.test(subject) || ID_EXAMPLE.test(text.slice(Math.max(0, index - 30), index));
      return isExample ? [] : { subject, id: percentDecode(subject), index };
    });
  const linked = block.links.filter(({ url, text }) => url !== text);
  return [
    ...linked.flatMap(({ url, text, line }) =>
      read(url).map(({ subject, id }) => ({ subject, id, line, label: text })),
    ),
    ...read(block.text).map(({ subject, id, index }) => ({ subject, id, line: lineAt(block, index), label: "" })),
  ];
}

/** "the paper on carts" describes a paper; only capitals show that words are meant as its title. */
function asTitle(text: string, id: string): string | undefined {
  const title = text.replace(/\([^()]*\)/g, "").replace(/^[\s"“:,.]+|[\s"”,.]+$/g, "");
  const words = title.match(/\p{L}[\p{L}'-]{3,}/gu) ?? [];
  const capitals = words.filter((word) => /^\p{Lu}/u.test(word));
  const isCapitalized = words.length >= 2 && capitals.length > words.length * 0.7 && title.split(" ").length >= 3;
  return isCapitalized && !BYLINE.test(title) && !title.includes(id) ? title : undefined;
}

function titleNear(plan: Plan, block: Block, { subject, line }: { subject: string; line: number }): string | undefined {
  const text = block.text.split("\n")[line - block.line] ?? "";
  const [quoted, another] = text.matchAll(QUOTED);
  if (another) return undefined;
  if (quoted) {
    const { 0: whole, 1: words = "", index } = quoted;
    const at = text.indexOf(subject);
    const gap = at < index ? text.slice(Math.max(at, 0), index) : text.slice(index + whole.length, at);
    // After "the paper says", quotation marks hold its words and not its title.
    const isBeside = !CITATION_END.test(gap) && !PAPER_SAYS.test(text.replace(words, ""));
    return isBeside && /^\p{Lu}.* /u.test(words) ? words : asTitle(words, subject);
  }
  const [emphasized] = (plan.lines[line - 1] ?? "").matchAll(EMPHASIZED);
  const afterColon = text.split(`${subject}: `)[1]?.split(SEPARATOR)[0];
  return asTitle(afterColon ?? emphasized?.[2] ?? "", subject);
}
