import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  createDialect
} from "./chunk-KAS5PUW7.js";
import {
  once
} from "./chunk-7TCKWRIR.js";

// src/github/markers.ts
var VERSION = "1";
var MARKER = /^<!-- plan-critic:(\w+) v(\d+) ([\w-]+)(?: (\S+))? -->/;
var isMarked = (body) => MARKER.test(body);
function writeMarker(kind, data, memory) {
  const encoded = Buffer.from(JSON.stringify(data)).toString("base64url");
  return `<!-- plan-critic:${kind} v${VERSION} ${encoded}${memory ? ` ${memory}` : ""} -->
`;
}
function readMarker(item, schema) {
  const [, , version, encoded = ""] = MARKER.exec(item?.body ?? "") ?? [];
  if (version !== VERSION) return void 0;
  try {
    return schema.parse(JSON.parse(Buffer.from(encoded, "base64url").toString()));
  } catch {
    return void 0;
  }
}
function markerAttachment(item) {
  const [, , version, , memory] = MARKER.exec(item?.body ?? "") ?? [];
  return version === VERSION ? memory : void 0;
}
async function ownedBy(host, kind, items) {
  const marked = items.filter(({ body }) => MARKER.exec(body ?? "")?.[1] === kind);
  if (marked.length === 0) return [];
  const login = await host.login();
  return marked.filter(({ user }) => user?.login === login);
}
var BODY_LIMIT = 65536;
var MEMORY_LIMIT = 4e4;
function markedBody({ kind, data, memory }, render) {
  const tooLarge = (memory?.length ?? 0) > MEMORY_LIMIT;
  const marker = writeMarker(kind, data, tooLarge ? void 0 : memory);
  const notes = tooLarge ? ["The model's results are too large to keep here, so the next review asks again."] : [];
  return marker + render(BODY_LIMIT - marker.length, notes).trimEnd();
}

// src/github/command-syntax.ts
var COMMAND = /^\s*\/critic(?:\s+(\S+)(?:\s+(.*))?)?$/i;
var WAIVER = /^`?([0-9a-f]{6})`?[:,]?(?:\s+(\S.*))?$/i;
var dialect = once(createDialect);
var LONGEST_COMMENT = 4e3;
var mayHoldCommand = (body) => typeof body === "string" && /\/critic\b/i.test(body) && !isMarked(body);
var mayHoldWaiver = (body) => mayHoldCommand(body) && /\/critic\s+waive\b/i.test(body);
function parseCommands(body) {
  if (!mayHoldCommand(body)) return [];
  const whole = body.replace(/\r\n?/g, "\n").trimStart();
  const text = whole.length > LONGEST_COMMENT ? whole.slice(0, whole.lastIndexOf("\n", LONGEST_COMMENT) + 1) : whole;
  const definitions = {};
  return dialect().blocks(text, definitions).filter((_, index, tokens) => tokens[index - 1]?.type === "paragraph_open" && tokens[index - 1]?.level === 0).flatMap(({ content }) => openLines(content, definitions)).flatMap((line) => parseLine(line) ?? []);
}
function openLines(paragraph, definitions) {
  const breaks = dialect().inline(paragraph, definitions).filter(({ tag, level }) => tag === "br" && level === 0);
  const starts = [0, ...breaks.map(({ offset }) => paragraph.indexOf("\n", offset) + 1)];
  return starts.map((start) => paragraph.slice(start).split("\n", 1)[0] ?? "");
}
function parseLine(line) {
  const match = COMMAND.exec(line.trimEnd());
  if (!match) return void 0;
  const [, word = "help", rest = ""] = match;
  const name = word.toLowerCase().replace(/[.,!]$/, "");
  if (name === "rerun" || name === "help") return { name };
  if (name !== "waive") return { name: "help", problem: `There is no command called \`${word}\`.` };
  const [, id, reason] = WAIVER.exec(rest) ?? [];
  if (!id) return { name: "help", problem: "A waiver starts with the finding's id, which has six characters." };
  if (!reason) return { name: "help", problem: "A waiver needs a reason, on the same line as the id." };
  return { name, id: id.toLowerCase(), reason };
}

export {
  writeMarker,
  readMarker,
  markerAttachment,
  ownedBy,
  markedBody,
  mayHoldCommand,
  mayHoldWaiver,
  parseCommands
};
