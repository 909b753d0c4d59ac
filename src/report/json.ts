/** Also escapes what JSON allows but a terminal or a CI runner would obey. A parser reads the same data. */
export function renderJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#\[)/g, escaped)}\n`;
}
