import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  plainLine
} from "./chunk-5KKJO2V5.js";
import {
  shorten
} from "./chunk-BCWLHWTA.js";

// src/commands/terminal.ts
var CLEAR_LINE = "\r\x1B[K";
var { stdout, stderr, env } = process;
var wantsColor = () => env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && stdout.hasColors();
var RENDERERS = {
  text: async (report) => (await import("./text-7IWFTPPG.js")).renderText(report, { color: wantsColor() }),
  json: async (report) => (await import("./json-5SP7YOR3.js")).renderJson(report),
  markdown: async (report) => (await import("./markdown-VT35MMSC.js")).renderMarkdown(report),
  sarif: async (report) => (await import("./sarif-MMZTCGP3.js")).renderSarif(report),
  agent: async (report) => (await import("./agent-WD2E7DBF.js")).renderAgent(report)
};
var FORMATS = Object.keys(RENDERERS);
function progress(message) {
  if (stderr.isTTY) stderr.write(CLEAR_LINE + shorten(plainLine(message), (stderr.columns || 80) - 1));
}
function print(text) {
  progress("");
  stdout.write(text.endsWith("\n") ? text : `${text}
`);
}
function printError(message) {
  progress("");
  stderr.write(`${message.split("\n").map(plainLine).join("\n").trimEnd()}
`);
}
async function printReport(report, format) {
  print(await RENDERERS[format](report));
}

export {
  FORMATS,
  progress,
  print,
  printError,
  printReport
};
