import { parse } from "smol-toml";

/** Nothing for a manifest that is not TOML: a broken file settles no claim. */
export function parseToml(text: string): Record<string, unknown> | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
