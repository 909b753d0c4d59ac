import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// src/report/json.ts
function renderJson(value) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#\[)/g, escaped)}
`;
}

export {
  renderJson
};
