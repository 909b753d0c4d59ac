import type { Ecosystem } from "./dependencies.js";

/**
 * Whether a manifest's range admits some version of the same release line: the same major version, or below 1.0 the
 * same minor one. A plan that is a patch behind is not wrong. Nothing for a range that names no versions.
 */
export async function admits(ecosystem: Ecosystem, range: string, version: string): Promise<boolean | undefined> {
  const line = /^(?:0\.)?(?:0|[1-9]\d{0,8})(?!\d)/.exec(version)?.[0];
  if (!line || !/\d/.test(range)) return undefined;
  // Poetry writes npm's operators, and bare versions.
  if (ecosystem === "pypi" && /^\(?\s*(?:[<>]|[=!~]=)/.test(range)) {
    const { default: pep440 } = await import("@renovatebot/pep440");
    const specifier = range.replace(/[()\s]|\\$|--hash.*/g, "");
    if (!pep440.validRange(specifier)) return undefined;
    const bounds = specifier.match(/\d[\w.]*\w|\d/g)?.filter((bound) => `${bound}.`.startsWith(`${line}.`)) ?? [];
    const samples = [line, `${line}.9999`, ...bounds.flatMap((bound) => [bound, `${bound}.1`])];
    return samples.some((sample) => pep440.satisfies(sample, specifier, { prereleases: true }));
  }
  const { default: semver } = await import("semver");
  // Cargo reads a bare version as a caret range.
  const parts = range
    .split(",")
    .map((part) => (ecosystem === "crates" ? part.trim().replace(/^(?=\d[^*]*$)/, "^") : part));
  // A pre-release belongs to the line that it leads up to.
  const valid = semver.validRange(parts.join(" ").replace(/(?<=\d)[-+][\w.+-]+/g, ""), { loose: true });
  return valid === null ? undefined : semver.intersects(valid, `${line}.x`, { loose: true });
}
