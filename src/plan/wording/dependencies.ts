// How plans say that a package is in use.

/** A heading or label over a list of what the project is built with. */
export const STACK =
  /tech(nology)? stack|dependenc|language\/version|librar(y|ies)|frameworks?\b|技术栈|依赖|依存|기술 스택|зависимост|стек/i;
export const IN_USE_BEFORE =
  /(?:already (?:depends? on|installed:?)|(?:existing|installed) (?:dependency|package|library|crate),?|(?:project|repo|repository|app|we) (?:already )?depends? on)(?: the)? $/i;
export const IN_USE_AFTER =
  /^(?: (?:package|library|crate|dependency))?,? ?(?:\(|which )?(?:is |are )?(?:already (?:installed|an? (?:dev ?)?dependency|in (?:our |the )?`?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|requirements\.txt|dependencies))|installed\b|an existing dependency|existing dependency)/i;
/** Those of the phrases above that leave no doubt that the thing is there now. */
export const PLAINLY_IN_USE = /already|depend/i;
/** Those that put it in a manifest. A program or a service may be "installed", or "depended on". */
export const DECLARED = /dependenc|package\.json|\.toml|go\.mod|requirements/i;
export const USES = /\b(?:uses?|using|runs? on|built (?:on|with)|(?:is|are) on|pinned to|currently on)(?: the)? $/i;
export const ALREADY_USES = /\balready us(?:es?|ing)(?: the)? $/i;
export const TRANSITIVE = /transitive|indirect|\bvia\b|\bthrough\b|lock ?file/i;
export const CHANGES_VERSION = /upgrad|downgrad|bump|migrat|install(?!ed)|\badd\b|\bpin\b|升级|→|->/i;

/** A manifest states only the oldest version of these that works. */
export const RUNTIMES = /^(?:node(?:\.?js)?|python|go|npm|pnpm|yarn|bun|rust)$/i;
/** Servers, standards and services, whose versions are not those of the packages named after them. */
export const NAMESAKES =
  /^(?:redis|valkey|postgres(?:ql)?|pg|pgvector|mysql|mariadb|mssql|mongo(?:db)?|sqlite3?|duckdb|clickhouse|cassandra|neo4j|(?:elastic|open|meili)search|kafka|nats|mqtt|etcd|consul|vault|minio|docker|kubernetes|uuid|ulid|graphql|openapi|swagger|oauth2?|jwt|http2?|tls|ssh|yaml|toml|json|xml|css|html|semver|protobuf|stripe|openai|anthropic|mcp|ffmpeg)$/i;
/** Packages that are the product of that name, however it is capitalised. */
export const PRODUCTS =
  /^(?:react|vue|svelte|next|nuxt|astro|vite|vitest|jest|express|fastify|typescript|tailwindcss|electron|expo|prisma|zod|eslint|webpack|django|flask|fastapi|pydantic|sqlalchemy|celery|pandas|numpy|pytest|tokio|axum|serde|tauri|gin)(?:\.js)?$/i;
/** Programs that are installed on a machine, not in a project. */
export const PROGRAMS =
  /^(?:git|gh|jq|yq|rg|ripgrep|fd|fzf|curl|wget|make|cmake|just|task|mise|uv|poetry|pipx?|cargo|brew|tmux|psql|kubectl|helm|terraform|act|shellcheck|golangci-lint|pandoc)$/;
