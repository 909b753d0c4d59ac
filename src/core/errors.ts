/** A review that has no verdict. The message is one line that names the cause and the remedy. */
export class CouldNotRun extends Error {
  override readonly name = "CouldNotRun";
}

/** Any thrown value as one line, with no stack trace. */
export function describeError(error: unknown): string {
  const message = typeof error === "object" && error !== null && "message" in error ? error.message : error;
  return String(message).replace(/\s+/g, " ").trim();
}
