// Matches a request to an operation of GitHub's OpenAPI description, and checks it against that operation.
import { readFileSync } from "node:fs";
import Ajv from "ajv";

const { operations } = JSON.parse(readFileSync(new URL("openapi.json", import.meta.url), "utf8"));
const bodies = new Ajv({ strict: false, validateFormats: false });
const queries = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

/** GitHub ignores a misspelt field, which would hide the mistake. Here it is an error. */
function closed(schema) {
  if (schema.items) return { ...schema, items: closed(schema.items) };
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(([name, inner]) => [name, closed(inner)]);
  return { ...schema, properties: Object.fromEntries(properties), additionalProperties: false };
}

const routes = Object.entries(operations).map(([id, { method, path, query, body }]) => ({
  id,
  method,
  pattern: new RegExp(`^${path.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
  query: { type: "object", properties: query, additionalProperties: false },
  body: body && closed(body),
}));

/** The operation's id, the values in its path, and what is wrong with the request, if anything. */
export function matchRequest(method, pathname, query, body) {
  const route = routes.find((candidate) => candidate.method === method && candidate.pattern.test(pathname));
  if (!route) return { violation: `${method} ${pathname} is not in the extract` };
  const values = Object.entries(route.pattern.exec(pathname).groups ?? {});
  const problem =
    (!queries.validate(route.query, query) && queries.errorsText()) ||
    (route.body && !bodies.validate(route.body, body ?? {}) && bodies.errorsText());
  return {
    id: route.id,
    params: Object.fromEntries(values.map(([name, value]) => [name, decodeURIComponent(value)])),
    violation: problem ? `${route.id}: ${problem}` : undefined,
  };
}
