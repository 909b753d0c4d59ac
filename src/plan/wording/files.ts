const set = (words: string) => new Set(words.split(/\s+/));

/** Source files: a repository tracks these, so a missing one means something. */
export const CODE_EXTENSIONS = set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi go rs java kt kts scala groovy
  gradle swift m mm c h cc cpp hpp cs fs vb rb php ex exs erl hs ml clj dart lua r jl zig nim sol sh bash zsh fish ps1 bat
  pl sql graphql gql proto prisma tf css scss sass less html erb razor cshtml xaml gd`);

/** Documents, settings and data: as often written at run time, or kept by the product's users. */
export const OTHER_EXTENSIONS =
  set(`md mdx mdc rst txt adoc json jsonc jsonl json5 yml yaml toml ini cfg conf config env xml
  lock mod sum csv tsv log db sqlite png jpg jpeg gif svg ico webp pdf ipynb plist properties csproj sln props mk cmake
  tmpl tpl j2 hbs snap example patch nix`);

export const BARE_FILES = set("Makefile Dockerfile Justfile Gemfile Rakefile Procfile CODEOWNERS");

/** Folders that tools fill, whether or not the repository ignores them. */
export const GENERATED_FOLDERS = set(
  "node_modules dist build out target coverage tmp temp logs .git .venv venv __pycache__ .next .cache",
);

/** Parts of a name that stand for the real one. */
export const PLACEHOLDER =
  /[*?<>{}|%$]|(?<!\[)\.\.\.|…|(?<![A-Za-z])(?:N{2,}|X{2,}|x{3,}|YYYY\w*|[Ff]oo|Xxx)(?![a-z])|(?:^|\/)[Bb]a[rz](?:\.|$)|path\/to\/|(?:^|\/)(?:my|your|some)[-_]/;

/** Commands that write a project's files from a template, which a later step may then change. */
export const SCAFFOLDS =
  /^(?:(?:npm|pnpm|yarn|bun|flutter|dart) create|(?:npx|bunx|pnpm dlx|yarn dlx) (?:-\S+ )*(?:\S*create-|\S+ (?:init|add|new|create)\b)|(?:cargo|dotnet|poetry|rails|ng|nest|mix|uv|alembic) (?:new|init|generate|g)\b|.*\bstart(?:project|app)\b)/;

/** Names that so many folders have that one elsewhere says nothing. */
export const UBIQUITOUS_STEM =
  /^(index|main|mod|lib|types?|utils?|page|route|layout|config|readme|__init__|spec|plan|tasks|design|package|client|server|app|skill)$/i;
