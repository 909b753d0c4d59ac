import * as z from "zod";

type JsonSchema = z.core.JSONSchema._JSONSchema;

const BOUNDS = new Set(["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern"]);

// A small model repeats itself until something stops it. These bounds are for the server; an answer may exceed them.
export const shortText = z.string().meta({ maxLength: 300 });
export const sentences = z.string().meta({ maxLength: 450 });
export const planQuote = shortText.describe("words copied from the plan");
export const fewOf = <T extends z.ZodType>(most: number, item: T) => z.array(item).meta({ maxItems: most });

/** Some servers refuse bounds, so a schema can be had without them. */
export function jsonSchema(schema: z.ZodType, { bounded }: { bounded: boolean }): Record<string, unknown> {
  const drops = (key: string, value: unknown) =>
    key === "$schema" || (!bounded && BOUNDS.has(key) && typeof value !== "object");
  return JSON.parse(JSON.stringify(z.toJSONSchema(schema), (key, value) => (drops(key, value) ? undefined : value)));
}

/** Ends a prompt. The schema is repeated in words, because not every server shows it to the model. */
export function answerFormat(schema: z.ZodType): string {
  return `Answer with one line of JSON, with every field of this shape:\n${shapeOf(z.toJSONSchema(schema))}`;
}

/** A schema in a fraction of the tokens: `{"lines": [number], "status": "A" | "B"}`. */
function shapeOf(schema: JsonSchema | JsonSchema[] | undefined): string {
  if (typeof schema !== "object" || Array.isArray(schema)) return "any";
  const { anyOf = schema.oneOf, properties, items, type, description } = schema;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const fields = properties && Object.entries(properties).map(([key, value]) => `"${key}": ${shapeOf(value)}`);
  const shape =
    (values?.map((value) => JSON.stringify(value)) ?? anyOf?.map(shapeOf))?.join(" | ") ??
    (fields ? `{${fields.join(", ")}}` : items ? `[${shapeOf(items)}]` : [type].flat().join(" | "));
  return description ? `${shape} (${description})` : shape;
}
