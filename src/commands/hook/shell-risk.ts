const RISKY = [
  /^(rm|rmdir|mv|cp|tee|dd|truncate|shred|chmod|chown|ln|patch)\b/,
  /^(sed|perl)\b.*\s(-\w*i|--in-place)/,
  /^find\b.*\s-(delete|exec)\b/,
  /^git( -C \S+)? (commit|push|reset|clean|rebase|merge|apply|restore|rm|mv|revert|cherry-pick|checkout (\S+ )?--)(\s|$)/,
  /^(npm|pnpm|yarn|bun|pip3?|uv|poetry|cargo|go) (add|remove|uninstall|publish|get|(install|i) +[^-\s])/,
  /^(kubectl|helm|terraform|pulumi) (apply|delete|destroy|upgrade|install|up)\b/,
  /^(?!(grep|rg|cat|ls|git|echo|head|tail|find|sed|cd)\b).*[\s:](migrate|deploy)(\s|:|$)/,
];
const REDIRECT = /(?<![\d&=-])>>?\s*(?!&|\/dev\/|\/tmp\/)(\S+)/;
const HEREDOC = /(<<-?\s*(["']?)(\w+)\2.*)\n[\s\S]*?^\s*\3$/gm;

/**
 * Whether a shell command changes files or systems. `markdown` holds the files that it writes, if they are all
 * Markdown. This is a guard rail for an agent that means well, not a sandbox.
 */
export function readShell(command: string): { risky: boolean; markdown: string[] } {
  const steps = command
    .replace(HEREDOC, "$1")
    .replace(/"([^"]*)"|'([^']*)'/g, (_, double, single) =>
      /^[^\s>;|&]*$/.test(double ?? single) ? (double ?? single) : "text",
    )
    .split(/&&|\|\||[;|\n]/)
    .map((step) => step.trim().replace(/^(?:[({]\s*|(?:sudo|xargs(?: -\S+)*|\w+=\S*)\s+)+/, ""));
  const risky = steps.filter((step) => REDIRECT.test(step) || RISKY.some((pattern) => pattern.test(step)));
  const written = risky.map(
    (step) =>
      REDIRECT.exec(step)?.[1] ??
      (/^(sed|perl|tee)\b/.test(step)
        ? step
            .replace(/\s*<<.*/, "")
            .split(/\s+/)
            .at(-1)
        : undefined),
  );
  const markdown = written.filter((file): file is string => /\.md$/i.test(file ?? ""));
  return { risky: risky.length > 0, markdown: markdown.length === written.length ? markdown : [] };
}
