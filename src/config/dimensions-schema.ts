import * as z from "zod";
import { CouldNotRun, describeError } from "../core/errors.js";
import { BUILT_IN_REGISTRY, type Registry } from "./dimensions.js";
import { validate } from "./validate.js";

/** Each round is paid for, so a typo may not ask for hundreds. */
const MOST_ROUNDS = 20;
const ID = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;
const { convergence: defaults } = BUILT_IN_REGISTRY;

const atLeast = (least: number) => z.int().min(least, `it must be at least ${least}`);

const word = z
  .string()
  .trim()
  .regex(/^[^,]+$/, "write one word or phrase, with no comma")
  .refine((text) => text.split(/\s+/).length <= 4, "a phrase may have at most four words");

export const dimensionSchema = z
  .strictObject({
    id: z.string().max(40).regex(ID, 'write it in lower case with hyphens, as in "data-retention"'),
    category: z.enum(["core", "cross-cutting", "domain", "meta"]),
    trigger: z
      .union([z.literal("always"), z.array(word).min(1, "list at least one word")], 'write "always" or a list of words')
      .describe("The words of a plan that make a domain dimension apply."),
    question: z.string().trim().min(1, "write the question to ask of a plan"),
  })
  .refine(({ category, trigger }) => (category === "domain") === (trigger !== "always"), {
    path: ["trigger"],
    error: 'a domain dimension takes a list of words, and any other takes "always"',
  });

const convergenceSchema = z
  .strictObject({
    dry_rounds_required: atLeast(1)
      .default(defaults.dry_rounds_required)
      .describe("Rounds in a row that must bring nothing new."),
    max_rounds: atLeast(1)
      .max(MOST_ROUNDS, `it may be at most ${MOST_ROUNDS}`)
      .default(defaults.max_rounds)
      .describe("Rounds after which a person takes over."),
    stagnation_threshold: atLeast(1)
      .default(defaults.stagnation_threshold)
      .describe("Rounds in a row that offer only what cannot be accepted, after which the rounds halt."),
    dimension_inflation_threshold: atLeast(0)
      .default(defaults.dimension_inflation_threshold)
      .describe("Dimensions that the meta question may add in one run."),
  })
  .refine(({ dry_rounds_required, max_rounds }) => dry_rounds_required <= max_rounds, {
    path: ["dry_rounds_required"],
    error: "it cannot be more than max_rounds",
  });

export const registrySchema = z.strictObject({
  version: z.literal(1).describe("The version of this format."),
  convergence: convergenceSchema.prefault({}),
  dimensions: z
    .array(dimensionSchema)
    .min(1, "list at least one dimension")
    .superRefine((dimensions, context) => {
      for (const [index, { id }] of dimensions.entries()) {
        if (dimensions.findIndex((other) => other.id === id) < index)
          context.addIssue({ code: "custom", path: [index, "id"], message: `"${id}" is used twice; rename one` });
      }
    }),
});

export function parseDimensions(text: string, file: string): Registry {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new CouldNotRun(
      `${file} is not valid JSON: ${describeError(error)}. JSON has no comments or trailing commas.`,
    );
  }
  return validate(registrySchema, data, file);
}
