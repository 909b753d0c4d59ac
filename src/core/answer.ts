/** What a source says. Only `absent`, which must be authoritative, can refute a claim. */
export type Answer<T> =
  { outcome: "found"; value: T } | { outcome: "absent" } | { outcome: "unavailable"; reason: string };

export const found = <T>(value: T): Answer<T> => ({ outcome: "found", value });
export const absent: Answer<never> = { outcome: "absent" };
export const unavailable = (reason: string): Answer<never> => ({ outcome: "unavailable", reason });

export const foundValue = <T>(answer: Answer<T> | undefined): T | undefined =>
  answer?.outcome === "found" ? answer.value : undefined;
