import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/plan/vocabulary/files.ts
var set = (words) => new Set(words.split(/\s+/));
var CODE_EXTENSIONS = set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi go rs java kt kts scala groovy
  gradle swift m mm c h cc cpp hpp cs fs vb rb php ex exs erl hs ml clj dart lua r jl zig nim sol sh bash zsh fish ps1 bat
  pl sql graphql gql proto prisma tf css scss sass less html erb razor cshtml xaml gd`);
var OTHER_EXTENSIONS = set(`md mdx mdc rst txt adoc json jsonc jsonl json5 yml yaml toml ini cfg conf config env xml
  lock mod sum csv tsv log db sqlite png jpg jpeg gif svg ico webp pdf ipynb plist properties csproj sln props mk cmake
  tmpl tpl j2 hbs snap example patch nix`);
var BARE_FILES = set("Makefile Dockerfile Justfile Gemfile Rakefile Procfile CODEOWNERS");
var GENERATED_FOLDERS = set(
  "node_modules dist build out target coverage tmp temp logs .git .venv venv __pycache__ .next .cache"
);
var PLACEHOLDER = /[*?<>{}|%$]|(?<!\[)\.\.\.|…|(?<![A-Za-z])(?:N{2,}|X{2,}|x{3,}|YYYY\w*|[Ff]oo|Xxx)(?![a-z])|(?:^|\/)[Bb]a[rz](?:\.|$)|path\/to\/|(?:^|\/)(?:my|your|some)[-_]/;

// src/plan/mentions/path-token.ts
var SUFFIX = /^(.+?)(?:(?::~?L?|#L)(\d[\d,\sL–+~:-]*)|::?([A-Za-z_][\w.:]*)(?:\(\))?|#([\p{L}\d_%-]+))?$/u;
var SHAPE = /^[\p{L}\p{N}_.@+~()[\]/ -]+$/u;
var extensionOf = (path) => /[^/]\.([A-Za-z\d]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
function isFileName(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const extension = extensionOf(name);
  return CODE_EXTENSIONS.has(extension) || OTHER_EXTENSIONS.has(extension) || BARE_FILES.has(name);
}
function parsePath(token) {
  const slashed = token.replace(/\\([()[\] _])/g, (match, character) => token.includes("/") ? character : match).replaceAll("\\", "/");
  const [, written = "", lines, symbol, anchor] = SUFFIX.exec(slashed) ?? [];
  const path = written.replace(/^@(?=[.\w])(?=.*\.\w+$)|^\$(?=\w+\/)/, "").normalize("NFC");
  if (!SHAPE.test(path) || PLACEHOLDER.test(path) || /^[~-]|\/\/|^[./]+$|^_[a-z]+\.|^\w+\.(com|org|io|dev|net|ai)\//.test(path))
    return void 0;
  const balanced = path.split("(").length === path.split(")").length && !/\w\(.*\)$/.test(path);
  const dotFile = /^\.[a-z][\w.-]+$/.test(path);
  if (!balanced || !(isFileName(path) || dotFile || /[^/]\//.test(path))) return void 0;
  if (/\.([cm]?ts|tsx|py|go|rs|md)\//.test(path)) return void 0;
  if ((lines || symbol) && !isFileName(path)) return void 0;
  return { path, ranges: lines ? parseRanges(lines.replace(/:\d+$/, "")) : [], anchor, symbol };
}
function parseRanges(text) {
  return [...text.matchAll(/(\d+)(?:\s*(?:[–~-]|to)\s*L?(\d+))?/g)].map(([, start, end = start]) => ({
    start: Math.max(1, Number(start)),
    end: Math.max(1, Number(start), Number(end))
  }));
}

export {
  CODE_EXTENSIONS,
  GENERATED_FOLDERS,
  PLACEHOLDER,
  extensionOf,
  isFileName,
  parsePath,
  parseRanges
};
