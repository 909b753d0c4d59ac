import { readInstall } from "../reading/install.js";
import type { Block, Plan } from "../types.js";
import { AS_TODAY, PACKAGE_PLACEHOLDERS } from "../wording/packages.js";
import { commandPackages } from "./install-commands.js";
import { prosePackages } from "./prose-packages.js";
import type { PackageMention, PackageSyntax } from "./types.js";

const MAX_ROW = 500;

/** The packages that a plan would install, from its commands, its snippets of manifests and its prose. */
export function findPackages<R extends string>(plan: Plan, syntaxes: Record<R, PackageSyntax>): PackageMention<R>[] {
  const entries = Object.entries(syntaxes) as [R, PackageSyntax][];
  return [
    ...plan.commands.flatMap((command) => commandPackages(plan, command, entries)),
    ...plan.blocks.flatMap((block) => (block.kind === "code" ? snippetPackages : prosePackages)(block, entries)),
  ]
    .sort((a, b) => a.line - b.line)
    .filter(({ name }) => !PACKAGE_PLACEHOLDERS.some((placeholder) => placeholder.test(name)));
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
  const reading = entries.length > 0 ? readInstall(block, 0, 0) : undefined;
  // What a manifest holds today is a claim about the repository, not something to install.
  if (!reading || AS_TODAY.test(block.leads.at(-1) ?? "")) return [];
  return entries
    .filter(({ row }) => !isDiff || written[row]?.startsWith("+"))
    .map(({ row, ...entry }) => ({ ...entry, line: block.line + row, reading }));
}
