/** One JSON object a line, with the level as a word. */
export const LOG_FORMAT = { logFormat: "json", logLevelInString: true } as const;
