import type { Block, Plan } from "../types.js";
import { commandPackages } from "./install-commands.js";
import { prosePackages } from "./prose-packages.js";
import { stanceAt } from "./stance.js";
import type { PackageMention, PackageSyntax } from "./types.js";

const PLACEHOLDERS = [
  /(?:^|\/)(?:(?:my|your|some|the|new|other|example)[-_]?)?(?:package|pkg|lib|library|module|crate|dependency|dep|plugin|tool|app)(?:[-_]?(?:name|[a-c\d]))?s?$/i,
  /^(?:foo|bar|baz|name|example|something|dependencies|[a-z]|x+)$/i,
  /^[A-Z_]+$/,
  /^(?:@|[\w.]+\/)(?:(?:my|your)[-_]?\w*|scope|org|owner|user|username|you|example)\//i,
  /^example\.(?:com|org|net)\//,
];
const MAX_ROW = 500;

/** The packages that a plan would install, from its commands, its snippets of manifests and its prose. */
export function findPackages<R extends string>(plan: Plan, syntaxes: Record<R, PackageSyntax>): PackageMention<R>[] {
  const entries = Object.entries(syntaxes) as [R, PackageSyntax][];
  return plan.blocks
    .flatMap((block) => [
      ...commandPackages(block, entries),
      ...(block.kind === "code" ? snippetPackages(block, entries) : prosePackages(block, entries)),
    ])
    .filter(({ name }) => !PLACEHOLDERS.some((placeholder) => placeholder.test(name)));
}

function snippetPackages<R extends string>(block: Block, syntaxes: [R, PackageSyntax][]): PackageMention<R>[] {
  const { language = "", info = "" } = block.fence ?? {};
  const isDiff = language === "diff";
  const written = block.text.split("\n").map((row) => row.slice(0, MAX_ROW));
  const rows = isDiff ? written.map((row) => row.replace(/^[-+ ]/, "")) : written;
  const header = rows.slice(0, 3).filter((row) => /^\s*(?:#|\/\/|\+\+ )/.test(row));
  const caption = [info, ...header, ...block.leads.slice(-2), block.headings.at(-1)].join(" ");
  const entries = syntaxes.flatMap(([registry, syntax]) =>
    (syntax.snippet?.({ rows, language: isDiff ? "" : language, caption }) ?? []).map((entry) => ({
      ...entry,
      registry,
    })),
  );
  const stance = entries.length > 0 ? stanceAt(block, 0, 0) : "none";
  // What a manifest holds today is a claim about the repository, not something to install.
  if (stance === "none" || /^(?:before|current(?:ly)?|existing|today)\b/i.test(block.leads.at(-1) ?? "")) return [];
  return entries
    .filter(({ row }) => !isDiff || written[row]?.startsWith("+"))
    .map(({ row, unsure, ...entry }) => ({ ...entry, line: block.line + row, reading: unsure ? "unsure" : stance }));
}
