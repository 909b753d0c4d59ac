import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  escapeRegExp
} from "./chunk-BCWLHWTA.js";

// src/plan/outside/syntax/papers.ts
var ARXIV = {
  title: "arXiv",
  pattern: /\barxiv(?:\.org\/(?:abs|pdf|html)\/|(?: id| preprint)?[: .] ?)((?:\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?:v\d+)?)(?!\d)/gi
};
var DOI = {
  title: "the DOI system",
  // In a publisher's own address, nothing shows where the DOI ends.
  pattern: /(?:\bdoi\.org\/|\bdoi:? ?|(?<![\w/.=-]))(10\.\d{4,9}\/(?!\d{1,3}\b(?![.\w-]))[^\s`"“”?#|\u3000-\u303F\uFF00-\uFFEF]+)/gi
};

// src/sources/connect.ts
var onFirstUse = (load) => async (http, env) => (await load()).connect(http, env);

// src/sources/papers/index.ts
var CATALOGUES = {
  arxiv: { ...ARXIV, connect: onFirstUse(() => import("./arxiv-PXABCH4Q.js")) },
  doi: { ...DOI, connect: onFirstUse(() => import("./doi-JSEF772L.js")) }
};

// src/plan/outside/syntax/snippet.ts
function captionNames({ caption }, manifest) {
  if (caption.includes(manifest)) return true;
  return new RegExp(`\\w\\.${manifest.split(".").at(-1)}\\b`).test(caption) ? false : void 0;
}
function tomlRows({ rows, language }) {
  let table = "";
  return (/^(?:toml|ini|text|)$/.test(language) ? rows : []).flatMap((written, row) => {
    const text = written.replace(/(?:^|\s)#.*/, "").trim();
    const header = /^\[+([^\]]+)\]+$/.exec(text)?.[1];
    table = header ?? table;
    return header ? [] : { row, table, text };
  });
}
function tomlDependency(text) {
  const [, key, version, options = ""] = /^([\w-]+)\s*=\s*(?:"([^"]*)"|(\{.*\})$)/.exec(text) ?? [];
  if (!key || /\b(?:path|git|url|workspace)\s*=/.test(options)) return void 0;
  return { key, version: version ?? /\bversion\s*=\s*"([^"]*)"/.exec(options)?.[1], options };
}
var unlessPlaceholder = (wanted) => wanted && !/\.\.|[${}]|<[a-z]|^\W*v?[xyn](?:\.|$)|\.[yz]\b|^(?:tbd|version)$/i.test(wanted) ? wanted : void 0;

// src/plan/outside/syntax/cargo.ts
var TABLE = /^(?:workspace\.|target\..+\.)?(?:dev-|build-)?dependencies$/;
function snippet(code) {
  const named = captionNames(code, "Cargo.toml");
  const isFragment = named === true && /dependenc/i.test(code.caption);
  return (named === false ? [] : tomlRows(code)).flatMap(({ row, table, text }) => {
    const dependency = TABLE.test(table) || isFragment && table === "" ? tomlDependency(text) : void 0;
    if (!dependency?.version || /^(?:name|version|edition|rust-version|resolver)$/.test(dependency.key)) return [];
    const { key, version, options } = dependency;
    const name = /\bpackage\s*=\s*"([^"]+)"/.exec(options)?.[1] ?? key;
    return { row, subject: name, name, wanted: unlessPlaceholder(version), ownIndex: /\bregistry\s*=/.test(options) };
  });
}
var CARGO = {
  title: "crates.io",
  words: /\b(?:crates?|cargo|rust)\b/i,
  installs: /^cargo (?:\+\S+ )?(?:add|install|binstall) /,
  flags: {
    bare: /^--(?:dev|build|optional|locked|force|quiet|(?:no-)?default-features|all-features)$/,
    local: /^--(?:path|git)$/
  },
  parse(operand) {
    const [, name, wanted] = /^([a-z][\w-]*)(?:@(.+))?$/i.exec(operand) ?? [];
    return name ? { name, wanted: wanted === "latest" ? void 0 : unlessPlaceholder(wanted) } : void 0;
  },
  snippet,
  ownIndex: { files: /(?:^|\/)\.cargo\/config(?:\.toml)?$/, lines: () => /^\s*(?:replace-with|default)\s*=/ }
};

// src/plan/outside/syntax/go.ts
var MODULE = /^[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}(?:\/[\w~-][\w.~-]*)+$/;
function parse(operand) {
  const [path = "", wanted] = operand.split("@");
  const name = path.replace(/\/\.\.\.$/, "");
  return MODULE.test(name) && wanted !== "none" ? { name, wanted: unlessPlaceholder(wanted) } : void 0;
}
function snippet2({ rows, language, caption }) {
  if (!/^(?:go|gomod|go-mod|mod|text|)$/.test(language)) return [];
  const replaced = rows.filter((row) => row.includes("=>"));
  let directive = caption.includes("go.mod") ? "require" : "";
  return rows.flatMap((text, row) => {
    directive = /^\s*(\w+) \(/.exec(text)?.[1] ?? directive;
    const [, own = directive, subject = "", version] = /^\s*(?:(\w+) )?(\S+) (v\d\S*)\s*(?:\/\/.*)?$/.exec(text) ?? [];
    const isRequired = own === "require" && !replaced.some((line) => line.includes(subject));
    const requirement = isRequired ? parse(`${subject}@${version}`) : void 0;
    return requirement ? { ...requirement, row, subject } : [];
  });
}
var GO = {
  title: "the Go module proxy",
  words: /\bgo\.mod\b|\bGo (?:module|package|library)/,
  ownNames: MODULE,
  installs: /^go (?:get|install) /,
  runs: /^go run /,
  flags: { bare: /^-(?:[udtvx]|tool)$/ },
  parse,
  snippet: snippet2,
  ownIndex: {
    // A module beside the repository's own, or one that it replaces, need not be public.
    files: /(?:^|\/)go\.(?:mod|work)$/,
    lines(name) {
      const owner = escapeRegExp(name.split("/", /^(?:github|gitlab|bitbucket)\./.test(name) ? 2 : 1).join("/"));
      return new RegExp(`^module ${owner}/|${escapeRegExp(name)}\\s.*=>`, "i");
    }
  }
};

// src/plan/outside/syntax/npm.ts
var SPEC = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@(.*))?$/i;
var SECTION = /"(?:dev|peer|optional)?[dD]ependencies"\s*:\s*\{/;
var ENTRY = /"([^"\s]+)"\s*:\s*"([^"]*)"/g;
function parse2(operand) {
  const [, name, wanted] = SPEC.exec(operand) ?? [];
  if (!name || /\.(?:tgz|gz|tar|json)$|\.$/.test(name) || !/[a-z]/i.test(name)) return void 0;
  if (wanted?.startsWith("npm:")) return parse2(wanted.slice("npm:".length));
  return /[:/]/.test(wanted ?? "") ? void 0 : { name, wanted: unlessPlaceholder(wanted) };
}
function snippet3(code) {
  const named = captionNames(code, "package.json");
  if (named === false || !/^(?:json[c5]?|text|)$/.test(code.language)) return [];
  const text = code.rows.join("\n");
  const unsure = !named && !/"[\^~]\d|"devDependencies"/.test(text);
  const isFragment = named === true && /dependenc/i.test(code.caption) && !/"\s*:\s*[{[]/.test(text);
  let inside = false;
  return code.rows.flatMap((written, row) => {
    const content = written.replace(/(?:^|\s)\/\/.*/, "");
    const opening = SECTION.exec(content);
    const [body = "", rest] = content.slice(opening ? opening.index + opening[0].length : 0).split("}");
    const listed = inside || opening !== null;
    inside = listed && rest === void 0 && !body.includes("{");
    return [...(listed || isFragment ? body : "").matchAll(ENTRY)].flatMap(([, key = "", range = ""]) => {
      const isRange = listed ? /^(?:[\^~<>=*\d]|latest$|npm:)/.test(range) : /^[\^~]\d/.test(range);
      const requirement = isRange ? parse2(`${key}@${range}`) : void 0;
      return requirement ? { ...requirement, row, subject: key, unsure } : [];
    });
  });
}
var NPM = {
  title: "npm",
  words: /\b(?:p?npm|yarn|bun|package\.json|devDependenc\w+)\b/i,
  ownNames: /^@/,
  installs: /^(?:(?:p?npm|bun) (?:install|i|add)|yarn (?:workspace \S+ |global )?add) /,
  runs: /^(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx) /,
  runsLocally: /^(?:npx|bunx) /,
  flags: {
    bare: /^(?:-[DEgSPOdyW]+|--(?:save(?:-(?:dev|exact|prod|optional|peer))?|no-[\w-]+|dev|exact|global|peer|optional|yes|force|legacy-peer-deps|ignore-scripts|workspace-root|silent|bun))$/,
    package: /^(?:-p|--package)$/,
    local: /^--(?:link|no-install|offline)$/
  },
  parse: parse2,
  snippet: snippet3,
  ownIndex: {
    files: /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml)$/,
    lines(name) {
      const scope = /^@([^/]+)/.exec(name)?.[1];
      const scoped = scope ? `|@?${escapeRegExp(scope)}(?::registry)?` : "";
      return new RegExp(`^(?:npmRegistryServer|\\s*["']?(?:registry${scoped})["']?)(?:\\s*[=:](?!registry)|\\s+["'h])`);
    }
  }
};

// src/plan/outside/syntax/python.ts
var SPEC2 = /^([a-z\d](?:[\w.-]*[a-z\d])?)(?:\[[\w, -]*\])?\s*(?:([<>=!~]=?=?[^;]*)|@([\w.^~*]+))?(?:;.*)?$/i;
var LIST_TABLES = /^(?:project\.optional-dependencies|dependency-groups)$/;
var OWN_INDEX = /^\s*(?:-i|-f|--(?:extra-)?index-url|--find-links)\b|^\[+tool\.\w+\.(?:index|sources?)\]/;
function parse3(operand) {
  const [, name, specifier, pinned] = SPEC2.exec(operand) ?? [];
  if (!name || /\.(?:whl|gz|zip|txt|toml|py)$/.test(name) || !/[a-z]/i.test(name)) return void 0;
  return { name, wanted: unlessPlaceholder(specifier?.replaceAll(" ", "") ?? fromPoetry(pinned)) };
}
function fromPoetry(wanted) {
  if (wanted === void 0 || wanted === "*" || wanted === "latest") return void 0;
  const [, operator, version = ""] = /^([\^~])(\d+(?:\.\d+)*)$/.exec(wanted) ?? [];
  if (!operator) return /^\d/.test(wanted) ? `==${wanted}` : wanted;
  const parts = version.split(".");
  const fixed = operator === "~" ? 2 : parts.findIndex((part) => part !== "0") + 1 || parts.length;
  return `>=${version},==${parts.slice(0, fixed).join(".")}.*`;
}
function requirementsFile({ rows, language, caption }) {
  if (!/^(?:text|txt|requirements|pip|)$/.test(language) || !/requirements[\w-]*\.(?:txt|in)\b/.test(caption))
    return [];
  return rows.flatMap((written, row) => {
    const subject = written.replace(/(?:^|\s)#.*/, "").trim();
    const requirement = parse3(subject);
    return requirement ? { ...requirement, row, subject, unsure: /^[a-z]+$/i.test(subject) } : [];
  });
}
function pyproject(code) {
  const named = captionNames(code, "pyproject.toml");
  let inList = false;
  return (named === false ? [] : tomlRows(code)).flatMap(({ row, table, text }) => {
    if (/^tool\.poetry\..*dependencies$/.test(table)) {
      const { key: key2, version, options = "" } = tomlDependency(text) ?? {};
      if (!key2 || key2 === "python") return [];
      const wanted = unlessPlaceholder(fromPoetry(version));
      return [{ row, subject: key2, name: key2, wanted, ownIndex: /\bsource\s*=/.test(options) }];
    }
    const key = /^([\w-]+)\s*=\s*\[/.exec(text)?.[1];
    const isOwnKey = /^(?:dev-)?dependencies$/.test(key ?? "") && /^(?:project|tool\.uv|)$/.test(table);
    if (key) inList = isOwnKey || LIST_TABLES.test(table);
    const strings = inList ? [...text.replace(/\{[^}]*\}/g, "").matchAll(/"([^"]*)"|'([^']*)'/g)] : [];
    if (text.replace(/"[^"]*"|'[^']*'/g, "").includes("]")) inList = false;
    return strings.flatMap(([, double, subject = double ?? ""]) => {
      const requirement = parse3(subject);
      return requirement ? { ...requirement, row, subject, unsure: !named && table === "" && !requirement.wanted } : [];
    });
  });
}
var PYTHON = {
  title: "PyPI",
  words: /\b(?:pip|PyPI|poetry|uv|python|pyproject\.toml|requirements[\w-]*\.txt)\b/i,
  installs: /^(?:(?:uv )?pip[\d.]* install|(?:uv|poetry|pdm) add|(?:pipx|pipenv|uv tool) install) /,
  runs: /^(?:uvx|uv tool run|pipx run) /,
  flags: {
    bare: /^(?:-[UqvD]+|--(?:upgrade|user|quiet|pre|dev|system|force(?:-reinstall)?|break-system-packages|no-(?:cache(?:-dir)?|deps|sync)))$/,
    package: /^--(?:from|spec)$/,
    local: /^--(?:no-index|editable|workspace)$/
  },
  parse: parse3,
  loosely: (version) => /^[\d.]+$/.test(version) ? `==${version}.*` : fromPoetry(version) ?? ">=0",
  snippet(code) {
    const entries = [...requirementsFile(code), ...pyproject(code)];
    return code.rows.some((row) => OWN_INDEX.test(row)) ? entries.map((entry) => ({ ...entry, ownIndex: true })) : entries;
  },
  ownIndex: {
    files: /(?:^|\/)(?:pip\.(?:conf|ini)|uv\.toml|pyproject\.toml|Pipfile|requirements[^/]*\.(?:txt|in)|requirements\/[^/]+)$/,
    lines: () => /^\s*(?:-[if]\s|(?:--)?(?:(?:extra-)?index[-_]url|find[-_]links)\b|\[\[(?:tool\.\w+\.)?(?:index|source)\]\])/
  }
};

// src/sources/registries/index.ts
var ALL = {
  npm: { ...NPM, connect: onFirstUse(() => import("./npm-IYUC5NZN.js")) },
  pypi: { ...PYTHON, connect: onFirstUse(() => import("./pypi-FHU3QBOA.js")) },
  crates: { ...CARGO, connect: onFirstUse(() => import("./crates-CEYXCOIO.js")) },
  go: { ...GO, connect: onFirstUse(() => import("./go-ITIJNDZW.js")) }
};
var REGISTRIES = ALL;

export {
  CATALOGUES,
  REGISTRIES
};
