import { VERSION_PLACEHOLDER } from "../../wording/packages.js";
import type { Snippet } from "../types.js";

/** Whether a snippet's caption names the manifest (true), only other files of its type (false), or neither. */
export function captionNames({ caption }: Snippet, manifest: string): boolean | undefined {
  if (caption.includes(manifest)) return true;
  return new RegExp(`\\w\\.${manifest.split(".").at(-1)}\\b`).test(caption) ? false : undefined;
}

export interface TomlRow {
  row: number;
  table: string;
  text: string;
}

/** Each row with the table that it is in. A snippet is seldom whole, so a parser would refuse it. */
export function tomlRows({ rows, language }: Snippet): TomlRow[] {
  let table = "";
  return (/^(?:toml|ini|text|)$/.test(language) ? rows : []).flatMap((written, row) => {
    const text = written.replace(/(?:^|\s)#.*/, "").trim();
    const header = /^\[+([^\]]+)\]+$/.exec(text)?.[1];
    table = header ?? table;
    return header ? [] : { row, table, text };
  });
}

/** `name = "1.2"` or `name = { version = "1.2" }`, unless it comes from a path, from git or from the workspace. */
export function tomlDependency(text: string): { key: string; version?: string; options: string } | undefined {
  const [, key, version, options = ""] = /^([\w-]+)\s*=\s*(?:"([^"]*)"|(\{.*\})$)/.exec(text) ?? [];
  if (!key || /\b(?:path|git|url|workspace)\s*=/.test(options)) return undefined;
  return { key, version: version ?? /\bversion\s*=\s*"([^"]*)"/.exec(options)?.[1], options };
}

export const unlessPlaceholder = (wanted?: string): string | undefined =>
  wanted && !VERSION_PLACEHOLDER.test(wanted) ? wanted : undefined;
