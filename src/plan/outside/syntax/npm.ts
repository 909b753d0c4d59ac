import { escapeRegExp } from "../../../core/text.js";
import { DEPENDENCY } from "../../wording/packages.js";
import type { PackageSyntax, Requirement, Snippet, SnippetEntry } from "../types.js";
import { captionNames, unlessPlaceholder } from "./snippet.js";

const SPEC = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@(.*))?$/i;
const SECTION = /"(?:dev|peer|optional)?[dD]ependencies"\s*:\s*\{/;
const ENTRY = /"([^"\s]+)"\s*:\s*"([^"]*)"/g;

function parse(operand: string): Requirement | undefined {
  const [, name, wanted] = SPEC.exec(operand) ?? [];
  if (!name || /\.(?:tgz|gz|tar|json)$|\.$/.test(name) || !/[a-z]/i.test(name)) return undefined;
  if (wanted?.startsWith("npm:")) return parse(wanted.slice("npm:".length));
  // workspace:, catalog:, file:, git addresses and owner/repo.
  return /[:/]/.test(wanted ?? "") ? undefined : { name, wanted: unlessPlaceholder(wanted) };
}

function snippet(code: Snippet): SnippetEntry[] {
  const named = captionNames(code, "package.json");
  if (named === false || !/^(?:json[c5]?|text|)$/.test(code.language)) return [];
  const text = code.rows.join("\n");
  const unsure = !named && !/"[\^~]\d|"devDependencies"/.test(text);
  const isFragment = named === true && DEPENDENCY.test(code.caption) && !/"\s*:\s*[{[]/.test(text);
  let inside = false;
  return code.rows.flatMap((written, row) => {
    const content = written.replace(/(?:^|\s)\/\/.*/, "");
    const opening = SECTION.exec(content);
    const [body = "", rest] = content.slice(opening ? opening.index + opening[0].length : 0).split("}");
    const listed = inside || opening !== null;
    inside = listed && rest === undefined && !body.includes("{");
    return [...(listed || isFragment ? body : "").matchAll(ENTRY)].flatMap(([, key = "", range = ""]) => {
      const isRange = listed ? /^(?:[\^~<>=*\d]|latest$|npm:)/.test(range) : /^[\^~]\d/.test(range);
      const requirement = isRange ? parse(`${key}@${range}`) : undefined;
      return requirement ? { ...requirement, row, subject: key, unsure } : [];
    });
  });
}

export const NPM: PackageSyntax = {
  title: "npm",
  words: /\b(?:p?npm|yarn|bun|package\.json|devDependenc\w+)\b/i,
  ownNames: /^@/,
  installs: /^(?:(?:p?npm|bun) (?:install|i|add)|yarn (?:workspace \S+ |global )?add) /,
  runs: /^(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx) /,
  runsLocally: /^(?:npx|bunx) /,
  flags: {
    bare: /^(?:-[DEgSPOdyW]+|--(?:save(?:-(?:dev|exact|prod|optional|peer))?|no-[\w-]+|dev|exact|global|peer|optional|yes|force|legacy-peer-deps|ignore-scripts|workspace-root|silent|bun))$/,
    package: /^(?:-p|--package)$/,
    local: /^--(?:link|no-install|offline)$/,
  },
  parse,
  snippet,
  ownIndex: {
    files: /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml)$/,
    lines(name) {
      const scope = /^@([^/]+)/.exec(name)?.[1];
      const scoped = scope ? `|@?${escapeRegExp(scope)}(?::registry)?` : "";
      return new RegExp(`^(?:npmRegistryServer|\\s*["']?(?:registry${scoped})["']?)(?:\\s*[=:](?!registry)|\\s+["'h])`);
    },
  },
};
