import { groupBy, memoizeWeakly } from "../../core/collections.js";
import { readAt } from "../reading/read-at.js";
import { reading } from "../reading/reading.js";
import type { Block, PathReference, Plan, Reading, Snippet } from "../types.js";
import { CONTRAST, CONTRAST_ENDS, CURRENT_SIGNATURE, IMPORT_IN_WORDS, NOT_YET, SKETCH } from "../wording/samples.js";
import { isFileName } from "./path-token.js";

/** How many lines above a block its file may be named, for the block to be surely that file's. */
const LEAD_LINES = 4;
/** What a span's first words show it to be. */
const IMPORT_SPANS: [RegExp, string][] = [
  [/^from [\w.]+ import [\w(]/, "python"],
  [/^import .+ from ["']/, "typescript"],
  [/^(?:pub )?use \w+::/, "rust"],
  [/^import (?:static )?(?:\w+\.)+[A-Z]\w*;$/, "java"],
  [/^@?(?:mock\.|mocker\.)?patch\(["']|^monkeypatch\.setattr\(["']/, "python"],
];
const SIGNATURE_SPAN = /^(?:(?:export|pub|async) )*(def|func|fn|function) /;
const ENDINGS: Record<string, string> = { def: ": ...", fn: ";", func: "", function: "" };

/** Code of a plan that claims something: one file's part of a block, or a code span. */
export interface Sample extends Snippet {
  reading: Reading;
  /** The words that introduce it. */
  lead: string;
  /** The plan names its file right above it, and no other. */
  placed: boolean;
  /** It stands in a sentence. */
  span?: boolean;
}

export const samplesOf = memoizeWeakly((plan: Plan): Sample[] => {
  const files = plan.references.filter((each): each is PathReference => each.kind === "path" && isFileName(each.path));
  const byLine = groupBy(files, ({ line }) => line);
  const filesOn = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, index) => byLine.get(from + index) ?? []).flat();
  const snippets = new Map(plan.snippets.map((snippet) => [snippet.line, snippet]));
  return plan.blocks
    .flatMap((block, index): Sample[] => {
      if (block.kind !== "code")
        return block.text.includes("`") ? spansIn(plan, block, filesOn(block.line, block.endLine)) : [];
      const snippet = snippets.get(block.line);
      const above = plan.blocks[index - 1];
      const start =
        above && above.kind !== "code" && above.endLine >= block.line - LEAD_LINES ? above.endLine : block.line;
      const lead = plan.lines.slice(start - 1, block.line - 2).join(" ");
      return snippet ? partsOf(snippet, lead, filesOn(start, block.line - 1), filesOn) : [];
    })
    .filter(({ shows }) => shows === "planned" || shows === "current");
});

/** A comment that names a file starts a part, and so does one that turns to old or wrong code, or back. */
function partsOf(
  snippet: Snippet,
  lead: string,
  named: PathReference[],
  filesOn: (from: number, to: number) => PathReference[],
): Sample[] {
  const said = reading("use", { kind: "snippet" }, true, SKETCH.test(lead) ? "supposed" : "stated");
  const placed = named.length > 0 && named.every(({ path }) => path === named[0]?.path);
  const parts: Sample[] = [
    { ...snippet, text: "", file: named.at(-1)?.path ?? snippet.file, lead, placed, reading: said },
  ];
  for (const [offset, text] of snippet.text.split("\n").entries()) {
    const line = snippet.line + offset;
    const last = parts.at(-1) as Sample;
    const file = filesOn(line, line).find(({ cue }) => cue.kind === "snippet")?.path;
    const isContrast = !file && snippet.shows === "planned" && CONTRAST.test(text);
    const next = { ...last, text: `${text}\n`, line, endLine: line, shows: isContrast ? "before" : snippet.shows };
    if (file) parts.push({ ...next, file, placed: true, lead: `${placed ? "" : lead} ${text}` });
    else if (isContrast || (last.shows !== snippet.shows && CONTRAST_ENDS.test(text))) parts.push(next);
    else if (last.placed && /^(?:\/\/|#).*\w\/[\w-]+\.\w/.test(text))
      parts.push({ ...next, shows: last.shows, placed: false });
    else if (last.shows === "current" && /^(?:\/\/|#)/.test(text) && NOT_YET.test(text))
      parts.push({ ...next, lead: text });
    else Object.assign(last, { text: `${last.text}${text}\n`, endLine: line });
  }
  return parts.filter(({ text }) => text.trim() !== "");
}

function spansIn(plan: Plan, block: Block, files: PathReference[]): Sample[] {
  const sample = (
    start: number,
    end: number,
    text: string,
    language: string,
    shows: Snippet["shows"] = "planned",
  ): Sample[] => {
    const found = readAt(block, start, end);
    const isClaim = /^(?:ordered|stated|mentioned)$/.test(found.voice) && found.action !== "delete";
    const line = block.line + block.text.slice(0, start).split("\n").length - 1;
    const step = plan.steps.findIndex((each) => each.line <= line && line <= each.endLine);
    const file = files.length === 1 ? files[0]?.path : undefined;
    const said = reading("use", found.cue, found.explicit, shows === "current" ? "stated" : found.voice);
    const common = { line, endLine: line, step: step < 0 ? undefined : step, lead: "", span: true };
    return isClaim ? [{ ...common, text, language, file, shows, placed: file !== undefined, reading: said }] : [];
  };
  const written = [...block.text.matchAll(/`([^`\n]+)`/g)].flatMap(({ 0: whole, 1: text = "", index }) => {
    const end = index + whole.length;
    const language = IMPORT_SPANS.find(([pattern]) => pattern.test(text))?.[1];
    if (language) return sample(index, end, language === "rust" ? text.replace(/;?$/, ";") : text, language);
    const keyword = SIGNATURE_SPAN.exec(text)?.[1];
    const before =
      block.text
        .slice(Math.max(0, index - 200), index)
        .split(/[.;] |`[^`]*\([^`]*`/)
        .at(-1) ?? "";
    if (keyword && CURRENT_SIGNATURE.test(before))
      return sample(index, end, text.replace(/\s*[:;{]?$/, ENDINGS[keyword] ?? ""), "", "current");
    return [];
  });
  const inWords = [...block.text.matchAll(IMPORT_IN_WORDS)].flatMap(
    ({ 0: whole, 1: list = "", 2: module = "", index }) => {
      const names = (list.match(/\w+(?=`)/g) ?? []).join(", ");
      const [text, language] = module.includes("/")
        ? [`import { ${names} } from "${module}"`, "typescript"]
        : [`from ${module} import ${names}`, "python"];
      const isFile = isFileName(module) && !/^[.@~#]/.test(module);
      return isFile || whole.includes("\n")
        ? []
        : sample(
            index + whole.indexOf("`"),
            index + whole.indexOf("`", whole.indexOf("`") + 1) + 1,
            text,
            language,
          ).map((each) => ({ ...each, lead: whole }));
    },
  );
  return [...written, ...inWords];
}
