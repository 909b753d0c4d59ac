import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  ZodArray,
  ZodObject,
  ZodOptional,
  ZodPrefault
} from "./chunk-P5AFJV3F.js";
import {
  nearestWord
} from "./chunk-BCWLHWTA.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/config/validate.ts
function validate(schema, data, file) {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => explain(issue, schema));
  throw new CouldNotRun(`${file} is not valid: ${problems.join(" ")}`);
}
function explain(issue, schema) {
  if (issue.code === "unrecognized_keys") {
    const valid = keysAt(schema, issue.path);
    const advise = (key) => {
      const nearest = nearestWord(key, valid);
      const remedy = nearest ? `did you mean "${nearest}"?` : `use one of ${valid.join(", ")}.`;
      return `unknown key "${[...issue.path, key].join(".")}"; ${remedy}`;
    };
    return issue.keys.map(advise).join(" ");
  }
  const where = issue.path.length > 0 ? `"${issue.path.join(".")}"` : "the file";
  if (issue.code === "invalid_value") return `${where} must be ${issue.values.join(" or ")}.`;
  if (issue.code === "invalid_type") return `${where} must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}.`;
  return `${where}: ${issue.code === "invalid_key" && issue.issues[0]?.message || issue.message}.`;
}
var TYPE_NAMES = {
  object: "a map of keys to values",
  record: "a map of keys to values",
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  string: "text"
};
function keysAt(schema, path) {
  if (schema instanceof ZodPrefault || schema instanceof ZodOptional) return keysAt(schema.unwrap(), path);
  if (schema instanceof ZodArray) return keysAt(schema.element, path.slice(1));
  if (!(schema instanceof ZodObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(path[0])], path.slice(1));
}

export {
  validate
};
