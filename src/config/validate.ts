import * as z from "zod";
import { CouldNotRun } from "../core/errors.js";
import { nearestWord } from "../core/text.js";

/** Checks a file's data against its schema. The error names the key, and for an unknown one the nearest valid key. */
export function validate<T extends z.ZodType>(schema: T, data: unknown, file: string): z.output<T> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => explain(issue, schema));
  throw new CouldNotRun(`${file} is not valid: ${problems.join(" ")}`);
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodType): string {
  if (issue.code === "unrecognized_keys") {
    const valid = keysAt(schema, issue.path);
    const advise = (key: string) => {
      const nearest = nearestWord(key, valid);
      const remedy = nearest ? `did you mean "${nearest}"?` : `use one of ${valid.join(", ")}.`;
      return `unknown key "${[...issue.path, key].join(".")}"; ${remedy}`;
    };
    return issue.keys.map(advise).join(" ");
  }
  const where = issue.path.length > 0 ? `"${issue.path.join(".")}"` : "the file";
  if (issue.code === "invalid_value") return `${where} must be ${issue.values.join(" or ")}.`;
  if (issue.code === "invalid_type") return `${where} must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}.`;
  return `${where}: ${(issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message}.`;
}

const TYPE_NAMES: Record<string, string> = {
  object: "a map of keys to values",
  record: "a map of keys to values",
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  string: "text",
};

function keysAt(schema: z.core.$ZodType | undefined, path: PropertyKey[]): string[] {
  if (schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional) return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodArray) return keysAt(schema.element, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(path[0])], path.slice(1));
}
