import pLimit, { type LimitFunction } from "p-limit";
import type * as z from "zod";
import type { Settings } from "../../config/settings.js";
import { once } from "../../core/collections.js";
import { count } from "../../core/text.js";
import { Budget, estimateTokens, LimitReached, type Usage } from "./budget.js";
import { type Message, type ModelAccess, ModelClient } from "./client.js";

/** Includes the tokens that a reasoning model thinks with. */
const LONGEST_ANSWER = 16_000;

type Reply<T> = { value: T } | { fault: string };

/** One model under one review's limits. Bad access shows at the first question, so an unused model never fails. */
export class Model {
  readonly name: string;
  readonly budget: Budget;
  /** The tokens that a prompt may fill, leaving room for the answer. */
  readonly promptTokens: number;
  private readonly answerTokens: number;
  private readonly inTurn: LimitFunction;
  private readonly client: () => ModelClient;

  constructor(access: ModelAccess, limits: Omit<Settings["model"], "findings" | "onFailure" | "panel">) {
    this.name = access.name;
    this.budget = new Budget(limits.tokenBudget);
    this.answerTokens = Math.min(LONGEST_ANSWER, Math.ceil(limits.contextTokens / 4));
    this.promptTokens = limits.contextTokens - this.answerTokens;
    this.inTurn = pLimit(limits.concurrency);
    this.client = once(() => new ModelClient(access, limits.timeoutSeconds));
  }

  /** One question. `name` labels the schema, and `spent` hears the cost even when the answer is of no use. */
  async ask<T>(
    messages: Message[],
    name: string,
    schema: z.ZodType<T>,
    spent: (usage: Usage) => void,
  ): Promise<Reply<T>> {
    const size = sizeOf(messages);
    if (size > this.promptTokens) {
      throw new LimitReached(
        `A prompt of about ${count(size, "token")} does not fit the model's context. Raise model.contextTokens in the settings.`,
      );
    }
    const { text, cutOff, usage, allowed } = await this.inTurn(() =>
      this.budget.spend(size, this.answerTokens, (most) => this.client().complete(messages, name, schema, most)),
    );
    spent(usage);
    if (cutOff && allowed < this.answerTokens) throw this.budget.exhausted();
    return cutOff ? { fault: "its JSON was cut off" } : parseAnswer(text, schema);
  }
}

export const sizeOf = (messages: Message[]): number => estimateTokens(messages.map(({ content }) => content).join(""));

/** A server that ignores the schema may put thoughts or a fence around the object. Unknown fields are dropped. */
function parseAnswer<T>(text: string, schema: z.ZodType<T>): Reply<T> {
  const said = text.replace(/^\s*<think>.*?<\/think>/s, "");
  let data: unknown;
  try {
    data = JSON.parse(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
  } catch {
    return { fault: "its JSON was malformed" };
  }
  const result = schema.safeParse(data);
  if (result.success) return { value: result.data };
  return { fault: `its JSON did not fit the schema at "${result.error.issues[0]?.path.join(".")}"` };
}
