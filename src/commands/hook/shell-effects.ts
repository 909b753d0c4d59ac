import { statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { delegated, hasFlag, programOf, readArguments } from "../../plan/shell/arguments.js";
import { parseShell, type ShellWord } from "../../plan/shell/parse.js";
import type { Word } from "../../plan/shell/types.js";
import type { Effects } from "./event.js";

/** Matched against a program and its operands. */
const CHANGES_SYSTEM = [
  /^(dd|patch)( |$)/,
  /^git (commit|push|reset|clean|rebase|merge|apply|restore|revert|cherry-pick)( |$)/,
  /^(npm|pnpm|yarn|bun|pip3?|uv|uv pip|poetry|cargo|go) (add|remove|uninstall|publish|get|(install|i) \S+)( |$)/,
  /^gh (workflow run|pr merge|release create)( |$)/,
  /^(kubectl|helm|terraform|pulumi|alembic) (apply|delete|destroy|upgrade|downgrade|install|up)( |$)/,
];
/** Programs whose operands are tasks. To any other, as in `pytest -k migrate`, such a word is only an argument. */
const TASK_RUNNERS =
  /^(make|just|task|mise|rake|rails|bundle|mix|php|python[\d.]*|manage\.py|sh|bash|node|prisma|knex|sequelize(-cli)?|drizzle-kit|sqlx|diesel|flyway|fly(ctl)?|vercel|netlify|firebase|wrangler|cdk|sam|serverless|gcloud)$/;
const RELEASE_TASK = /(^|[:/_-])(migrate|deploy)([:._-]|$)/;
const CHECKING_TASK = /(^|[:/_.-])(tests?|lint|check|status|list|help)([:/._-]|$)/;
const TAKES_VALUE = /^(-[Ccer]|--(expression|filter|prefix|namespace|context|requirement)|-(Value|ItemType|Encoding))$/;

/** What a command line changes. This is a guard rail for an agent that means well, not a sandbox. */
export function shellEffects(script: string, cwd: string): Effects {
  const effects: Effects = { written: [], removed: [] };
  for (const { words, writes, folders } of parseShell(script).commands) {
    const folder = locate(folders[0] ?? "", cwd);
    const {
      written = [],
      removed = [],
      untraced,
      inner,
    } = commandEffects(
      words.map((word) => ({ ...word, line: 1 })),
      folder,
    );
    const paths = (named: ShellWord[]) => named.map(({ text }) => locate(text, folder));
    const nested = inner === undefined ? undefined : shellEffects(inner, folder ?? cwd);
    const targets = writes.filter(({ text }) => !/^(\/dev\/|\$null$)/.test(text));
    const found = { written: paths([...written, ...targets]), removed: paths(removed) };
    for (const key of ["written", "removed"] as const)
      effects[key].push(...found[key].filter((path) => path !== undefined), ...(nested?.[key] ?? []));
    if (untraced || nested?.untraced || [...found.written, ...found.removed].includes(undefined))
      effects.untraced = true;
  }
  return effects;
}

/** Nothing where a variable decides the folder. */
function locate(written: string, folder: string | undefined): string | undefined {
  const path = written
    .replaceAll("\\", "/")
    .replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homedir)
    .replace(/^\$\{?TMPDIR\}?(?=\/)/, tmpdir);
  if (/^[$`]/.test(path) || (folder === undefined && !path.startsWith("/"))) return undefined;
  return resolve(folder ?? "", path);
}

function commandEffects(
  words: Word[],
  folder: string | undefined,
): { written?: ShellWord[]; removed?: ShellWord[]; untraced?: boolean; inner?: string } {
  const texts = words.map(({ text }) => text);
  const program = programOf(words).toLowerCase();
  // In `rm -r a`, the flag has no value, as it has in `pip install -r a`.
  const given = readArguments(
    words.slice(1),
    /^(rm|mv|cp|ln|sed|perl)$/.test(program) ? /^(-e|--expression)$/ : TAKES_VALUE,
  );
  const operands = [...given.operands, ...given.rest];
  // With no operand, the files come from a pipe.
  const untraced = operands.length === 0;

  if (/^(rm|rmdir|shred|unlink|del|remove-item)$/.test(program)) return { removed: operands, untraced };
  if (/^(mv|cp|ln|move-item|copy-item)$/.test(program)) {
    const [sources, target] = [operands.slice(0, -1), operands.at(-1)];
    if (!target || sources.length === 0) return { untraced: true };
    const intoFolder = statSync(locate(target.text, folder) ?? "", { throwIfNoEntry: false })?.isDirectory();
    const written = intoFolder
      ? sources.map(({ text }) => ({ ...target, text: join(target.text, basename(text)) }))
      : [target];
    return { written, removed: program.startsWith("m") ? sources : [] };
  }
  if (program === "tee") return { written: operands };
  if (/^(set-content|add-content|out-file|new-item)$/.test(program)) return { written: operands.slice(0, 1) };
  if (/^(chmod|chown|truncate)$/.test(program)) return { written: operands.slice(1), untraced: operands.length < 2 };
  if (/^(sed|perl)$/.test(program) && hasFlag(given, /^-[a-zE0]*i|^--in-place/)) {
    const files = operands.filter(({ text }) => text !== "").slice(hasFlag(given, /^(-e|--expression)$/) ? 0 : 1);
    return { written: files, untraced: files.length === 0 };
  }
  if (program === "find") {
    const run = texts.findIndex((text) => /^-exec(dir)?$/.test(text));
    const { written = [], removed = [], untraced: other } = run < 0 ? {} : commandEffects(words.slice(run + 1), folder);
    if (!texts.includes("-delete") && !other && written.length + removed.length === 0) return {};
    return /^[-(!]/.test(texts[1] ?? "-") ? { untraced: true } : { removed: words.slice(1, 2) };
  }
  if (/^(ba|z)?sh$/.test(program) && /^-\w*c$/.test(texts[1] ?? "")) return { inner: texts[2] };
  if (program === "git" && /^(rm|mv)$/.test(texts[1] ?? "")) return commandEffects(words.slice(1), folder);
  if (program === "git" && operands[0]?.text === "checkout") return { untraced: given.rest.length > 0 };

  const line = [program, ...operands.map(({ text }) => text)].join(" ");
  return { untraced: CHANGES_SYSTEM.some((pattern) => pattern.test(line)) || releases(delegated(words).words) };
}

/** A migration or a deployment, as a script, a program or a task. */
function releases(words: Word[]): boolean {
  const program = programOf(words);
  const tasks = [program, ...(TASK_RUNNERS.test(program) ? words.slice(1).map(({ text }) => text) : [])];
  return tasks.some((task) => RELEASE_TASK.test(task)) && !tasks.some((task) => CHECKING_TASK.test(task));
}
