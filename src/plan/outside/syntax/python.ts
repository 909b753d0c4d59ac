import type { PackageSyntax, Requirement, Snippet, SnippetEntry } from "../types.js";
import { captionNames, tomlDependency, tomlRows, unlessPlaceholder } from "./snippet.js";

const SPEC = /^([a-z\d](?:[\w.-]*[a-z\d])?)(?:\[[\w, -]*\])?\s*(?:([<>=!~]=?=?[^;]*)|@([\w.^~*]+))?(?:;.*)?$/i;
const LIST_TABLES = /^(?:project\.optional-dependencies|dependency-groups)$/;
const OWN_INDEX = /^\s*(?:-i|-f|--(?:extra-)?index-url|--find-links)\b|^\[+tool\.\w+\.(?:index|sources?)\]/;

function parse(operand: string): Requirement | undefined {
  const [, name, specifier, pinned] = SPEC.exec(operand) ?? [];
  if (!name || /\.(?:whl|gz|zip|txt|toml|py)$/.test(name) || !/[a-z]/i.test(name)) return undefined;
  return { name, wanted: unlessPlaceholder(specifier?.replaceAll(" ", "") ?? fromPoetry(pinned)) };
}

/** Poetry's `^1.2` and `~1.2`, and a bare version, in the standard notation. */
function fromPoetry(wanted?: string): string | undefined {
  if (wanted === undefined || wanted === "*" || wanted === "latest") return undefined;
  const [, operator, version = ""] = /^([\^~])(\d+(?:\.\d+)*)$/.exec(wanted) ?? [];
  if (!operator) return /^\d/.test(wanted) ? `==${wanted}` : wanted;
  const parts = version.split(".");
  const fixed = operator === "~" ? 2 : parts.findIndex((part) => part !== "0") + 1 || parts.length;
  return `>=${version},==${parts.slice(0, fixed).join(".")}.*`;
}

function requirementsFile({ rows, language, caption }: Snippet): SnippetEntry[] {
  if (!/^(?:text|txt|requirements|pip|)$/.test(language) || !/requirements[\w-]*\.(?:txt|in)\b/.test(caption))
    return [];
  return rows.flatMap((written, row) => {
    const subject = written.replace(/(?:^|\s)#.*/, "").trim();
    const requirement = parse(subject);
    return requirement ? { ...requirement, row, subject, unsure: /^[a-z]+$/i.test(subject) } : [];
  });
}

function pyproject(code: Snippet): SnippetEntry[] {
  const named = captionNames(code, "pyproject.toml");
  let inList = false;
  return (named === false ? [] : tomlRows(code)).flatMap(({ row, table, text }): SnippetEntry[] => {
    if (/^tool\.poetry\..*dependencies$/.test(table)) {
      const { key, version, options = "" } = tomlDependency(text) ?? {};
      if (!key || key === "python") return [];
      const wanted = unlessPlaceholder(fromPoetry(version));
      return [{ row, subject: key, name: key, wanted, ownIndex: /\bsource\s*=/.test(options) }];
    }
    const key = /^([\w-]+)\s*=\s*\[/.exec(text)?.[1];
    const isOwnKey = /^(?:dev-)?dependencies$/.test(key ?? "") && /^(?:project|tool\.uv|)$/.test(table);
    if (key) inList = isOwnKey || LIST_TABLES.test(table);
    const strings = inList ? [...text.replace(/\{[^}]*\}/g, "").matchAll(/"([^"]*)"|'([^']*)'/g)] : [];
    if (text.replace(/"[^"]*"|'[^']*'/g, "").includes("]")) inList = false;
    return strings.flatMap(([, double, subject = double ?? ""]) => {
      const requirement = parse(subject);
      return requirement ? { ...requirement, row, subject, unsure: !named && table === "" && !requirement.wanted } : [];
    });
  });
}

export const PYTHON: PackageSyntax = {
  title: "PyPI",
  words: /\b(?:pip|PyPI|poetry|uv|python|pyproject\.toml|requirements[\w-]*\.txt)\b/i,
  installs: /^(?:(?:uv )?pip[\d.]* install|(?:uv|poetry|pdm) add|(?:pipx|pipenv|uv tool) install) /,
  runs: /^(?:uvx|uv tool run|pipx run) /,
  flags: {
    bare: /^(?:-[UqvD]+|--(?:upgrade|user|quiet|pre|dev|system|force(?:-reinstall)?|break-system-packages|no-(?:cache(?:-dir)?|deps|sync)))$/,
    package: /^--(?:from|spec)$/,
    local: /^--(?:no-index|editable|workspace)$/,
  },
  parse,
  loosely: (version) => (/^[\d.]+$/.test(version) ? `==${version}.*` : (fromPoetry(version) ?? ">=0")),
  snippet(code) {
    const entries = [...requirementsFile(code), ...pyproject(code)];
    return code.rows.some((row) => OWN_INDEX.test(row))
      ? entries.map((entry) => ({ ...entry, ownIndex: true }))
      : entries;
  },
  ownIndex: {
    files:
      /(?:^|\/)(?:pip\.(?:conf|ini)|uv\.toml|pyproject\.toml|Pipfile|requirements[^/]*\.(?:txt|in)|requirements\/[^/]+)$/,
    lines: () =>
      /^\s*(?:-[if]\s|(?:--)?(?:(?:extra-)?index[-_]url|find[-_]links)\b|\[\[(?:tool\.\w+\.)?(?:index|source)\]\])/,
  },
};
