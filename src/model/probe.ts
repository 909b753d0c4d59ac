import * as z from "zod";
import { DEFAULT_SETTINGS } from "../config/defaults.js";
import { CouldNotRun } from "../core/errors.js";
import type { ModelAccess } from "./client/client.js";
import { Model } from "./client/model.js";
import { answerFormat } from "./client/schema.js";

const LIMITS = { tokenBudget: 8000, contextTokens: 8000, concurrency: 1 };
const schema = z.object({ ready: z.boolean() });

/** One tiny request, which shows that the server, the key and the name work, and that answers follow a schema. */
export async function probeModel(
  access: ModelAccess,
  timeoutSeconds = DEFAULT_SETTINGS.model.timeoutSeconds,
): Promise<void> {
  const model = new Model(access, { ...LIMITS, timeoutSeconds });
  const content = `Say that you are ready. ${answerFormat(schema)}`;
  const reply = await model.ask([{ role: "user", content }], "probe", schema, () => {});
  if ("fault" in reply) {
    throw new CouldNotRun(
      `${access.name} answered, but ${reply.fault}. Use a model that supports JSON Schema answers.`,
    );
  }
}
