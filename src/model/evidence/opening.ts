import { groupBy, unique } from "../../core/collections.js";
import type { LineSpan, Plan, Snippet } from "../../plan/types.js";
import { isProse } from "../../repo/file-kinds.js";
import { referencesOf } from "../../world/planned.js";
import type { World } from "../../world/world.js";
import type { Evidence } from "./index.js";
import type { Fetched, Request } from "./request.js";

const MOST_NAMES = 40;
const MOST_FILES = 20;
/** A longer file is shown as the heads of its definitions. */
const SHORT_FILE = 60;
const LINES_AROUND = 4;

export interface Lookup {
  heading: string;
  fetch(): Promise<Fetched>;
}

export const lookupOf = (evidence: Evidence, request: Request): Lookup => ({
  heading: `${request.kind} ${JSON.stringify(request.target)}`,
  fetch: () => evidence.fetch(request),
});

/**
 * What code knows of the things that some lines of a plan name, the most telling first, since the end may not fit: what
 * they change and who uses it, what they show as today's code, the lines that they cite, and then the rest.
 */
export async function openingLookups(plan: Plan, spans: LineSpan[], world: World, evidence: Evidence) {
  const inside = ({ line }: { line: number }) => spans.some((span) => span.line <= line && line <= span.endLine);
  const symbols = referencesOf(plan, "symbol").filter(inside);
  const snippets = plan.snippets.filter((snippet) => inside(snippet) && snippet.shows !== "example");
  const outlines = await Promise.all(snippets.map((snippet) => world.code.snippet(snippet)));
  const declared = (...shows: Snippet["shows"][]) =>
    snippets.flatMap((snippet, index) =>
      (shows.includes(snippet.shows) ? (outlines[index]?.definitions ?? []) : [])
        .filter(({ local, kind }) => !local && (kind === "function" || kind === "type"))
        .map(({ name, owner }) => dotted(owner, name)),
    );
  const calls = outlines.flatMap((outline) => outline?.calls ?? []).map(({ receiver, name }) => dotted(receiver, name));
  const named = symbols.map(({ qualifier, name }) => dotted(qualifier, name));
  const changed = named.filter((_, index) => ["change", "delete"].includes(symbols[index]?.action ?? ""));

  const touched = byFrequency([...changed, ...declared("planned", "before")]);
  const shown = declared("current");
  const others = byFrequency([...named, ...calls]);
  const candidates = unique([...touched, ...shown, ...others]).slice(0, MOST_NAMES);
  const resolved = await Promise.all(candidates.map((name) => evidence.code.resolve(name)));
  const defined = new Set(candidates.filter((_, index) => resolved[index]?.length));
  const ask = (names: string[], ...kinds: Request["kind"][]) =>
    names.flatMap((target) => (defined.has(target) ? kinds.map((kind) => lookupOf(evidence, { kind, target })) : []));

  const files = referencesOf(plan, "path")
    .filter(inside)
    .flatMap((reference) => {
      const [path] = world.paths(reference, plan.path);
      return path !== undefined && world.files.isFile(path) ? [{ path, ranges: reference.ranges }] : [];
    });
  const cited = files.flatMap(({ path, ranges }) =>
    ranges.map(({ start, end }) => `${path}:${Math.max(1, start - LINES_AROUND)}-${end + LINES_AROUND}`),
  );
  const paths = byFrequency(files.map(({ path }) => path).filter((path) => !isProse(path))).slice(0, MOST_FILES);
  return [
    ...ask(touched, "definition", "users"),
    ...ask(shown, "definition"),
    ...cited.map((target) => lookupOf(evidence, { kind: "read", target })),
    ...ask(others, "definition"),
    ...paths.map((path) => overview(evidence, path)),
    ...ask(unique([...named, ...shown]), "users"),
  ];
}

const overview = ({ files, code }: Evidence, path: string): Lookup => ({
  heading: `overview of ${JSON.stringify(path)}`,
  async fetch() {
    const start = await files.read(`${path}:1-${SHORT_FILE}`);
    const { excerpts } = (start.excerpts[0]?.source.lines.length ?? 0) > SHORT_FILE ? await code.outline(path) : start;
    return excerpts.length > 0 ? { ...start, excerpts } : start;
  },
});

const dotted = (owner: string | undefined, name: string) => (owner ? `${owner}.${name}` : name);

const byFrequency = (names: string[]) =>
  [...groupBy(names, (name) => name).values()].sort((a, b) => b.length - a.length).map(([name]) => name);
