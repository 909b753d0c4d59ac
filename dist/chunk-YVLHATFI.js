import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  MAX_DEPTH,
  createDialect
} from "./chunk-KAS5PUW7.js";
import {
  escapeRegExp
} from "./chunk-BCWLHWTA.js";
import {
  memoizeRecent,
  memoizeWeakly,
  once,
  unique
} from "./chunk-7TCKWRIR.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";

// src/plan/read.ts
import { createContext, runInContext } from "node:vm";

// src/plan/sections.ts
var BOLD_LABEL = /^[\s>]*(?:[-*+]\s+(?:\[.\]\s+)?|\d+[.)]\s+)?(\*\*|__)([^*_]{1,60}?)(?:[:：]\1|\1\s*(?:[:：]|$))/;
var PLAIN_LABEL = new RegExp("^[\\s>]*(?:[-*+]\\s+)?()(\\p{L}[\\p{L} /&-]{0,30})(?::(?:\\s|$)|\uFF1A)", "u");
function closeSections(found, blocks, lines) {
  const matterEnd = found.findLast(({ kind }) => kind === "key")?.endLine ?? 0;
  const labels = blocks.flatMap(
    (block) => block.kind === "prose" && block.line > matterEnd ? labelsOf(block, lines) : []
  );
  const sections = [...found, ...labels].sort((a, b) => a.line - b.line);
  const open = [];
  const close = (depth, line) => {
    while ((open.at(-1)?.depth ?? 0) >= depth) Object.assign(open.pop() ?? {}, { endLine: line });
  };
  for (const section of sections) {
    const listed = section.kind === "label" && /^\s*([-*+]|\d+[.)])\s/.test(lines[section.line - 1] ?? "");
    if (listed || section.kind === "tag" || section.kind === "key") continue;
    close(section.depth, section.line - 1);
    open.push(section);
  }
  close(1, lines.length);
  return sections;
}
function labelsOf(block, lines) {
  return lines.slice(block.line - 1, block.endLine).flatMap((text, offset) => {
    const title = (BOLD_LABEL.exec(text) ?? PLAIN_LABEL.exec(text))?.[2];
    if (!title) return [];
    const line = block.line + offset;
    return [{ kind: "label", title: title.trim(), depth: 7, line, endLine: endOfItem(lines, line) }];
  });
}
function endOfItem(lines, line) {
  const indent = (number) => lines[number - 1]?.search(/\S/) ?? -1;
  let end = line;
  while (indent(end + 1) > indent(line) || indent(end + 1) < 0 && indent(end + 2) > indent(line)) end++;
  return end;
}
function blocksIn(plan, { line, endLine }) {
  const { blocks } = plan;
  return blocks.slice(
    countWhile(blocks, (block) => block.endLine < line),
    countWhile(blocks, (block) => block.line <= endLine)
  );
}
function sectionText(plan, section) {
  const text = blocksIn(plan, section).filter(({ kind }) => kind !== "heading").flatMap(
    (block) => block.text.split("\n").slice(Math.max(0, section.line - block.line), section.endLine - block.line + 1)
  ).join("\n");
  const titled = section.kind === "label" || section.kind === "key";
  return (titled && text.startsWith(section.title) ? text.slice(section.title.length).replace(/^\s*[:：]/, "") : text).trim();
}
var lineStarts = memoizeWeakly(
  ({ text }) => [...text.matchAll(/\n/g)].map(({ index }) => index + 1)
);
function lineAt(block, offset) {
  return block.line + countWhile(lineStarts(block), (start) => start <= offset);
}
function countWhile(items, passes) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = low + high >> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

// src/plan/markdown/front-matter.ts
var ENTRY = /^(\s*(?:-\s+)?)(?:([\w -]+?)\s*[:=](?:\s+|$))?(.*)$/;
function readFrontMatter(lines, line, endLine) {
  const matter = { blocks: [], sections: [], tasks: [] };
  const parents = [];
  for (let number = line + 1; number < endLine; number++) {
    const [, margin = "", key, rawValue = ""] = ENTRY.exec(lines[number - 1] ?? "") ?? [];
    const value = rawValue.trim().replace(/^(["'])(.*)\1$|^[>|]-?$/, "$2");
    if (key === void 0 && value === "") continue;
    while ((parents.at(-1)?.indent ?? -1) >= margin.length) parents.pop();
    const leads = parents.map((parent) => parent.key);
    if (key !== void 0) parents.push({ indent: margin.length, key });
    if (margin === "" && key)
      matter.sections.push({ kind: "key", title: key, depth: 7, line: number, endLine: number });
    const section = matter.sections.at(-1);
    if (section) section.endLine = number;
    if (value !== "") {
      const text = key === void 0 ? value : `${key}: ${value}`;
      matter.blocks.push({
        kind: "prose",
        line: number,
        endLine: number,
        text,
        links: [],
        headings: [],
        leads,
        listed: true
      });
    }
    if (leads[0] !== "todos") continue;
    if (leads.length === 1 && margin.includes("-"))
      matter.tasks.push({ text: value, done: false, line: number, endLine: number });
    const task = matter.tasks.at(-1);
    if (!task) continue;
    task.endLine = number;
    if (key === "content") task.text = value;
    if (key === "status") task.done = /^(completed?|done)$/i.test(value);
  }
  return matter;
}

// src/plan/markdown/tree.ts
var NESTING = /* @__PURE__ */ new Set(["blockquote", "list_item", "footnote_reference"]);
function buildTree(tokens, { texts, origins }) {
  const nodes = [];
  const open = [];
  let depth = 0;
  let deepest = 0;
  for (const token of tokens) {
    const parent = open.at(-1);
    if (token.nesting < 0) {
      if (NESTING.has(open.pop()?.type ?? "")) depth--;
    } else if (parent && token.type === "inline") parent.source = token.content;
    else {
      const start = token.map?.[0] ?? 0;
      let end = (token.map?.[1] ?? 1) - 1;
      while (end > start && texts[end] === "") end--;
      const node = {
        type: token.type.replace("_open", ""),
        tag: token.tag,
        line: origins[start] ?? 1,
        endLine: origins[end] ?? 1,
        source: parent?.type === "tbody" ? texts[start] ?? "" : "",
        children: []
      };
      (parent?.children ?? nodes).push(node);
      if (token.nesting > 0) open.push(node);
      if (NESTING.has(node.type)) deepest = Math.max(deepest, ++depth);
    }
  }
  return { nodes, depth: deepest };
}
function rowsOf({ children: [head, body] }) {
  const cellsIn = (line) => line.replace(/^[\s>]*\|?/, "").trimEnd().replace(/(?<!\\)\|$/, "").split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
  return [
    ...(head?.children ?? []).map(({ line, children }) => ({ line, cells: children.map(({ source }) => source) })),
    ...(body?.children ?? []).map(({ line, source }) => ({ line, cells: cellsIn(source) }))
  ];
}

// src/plan/markdown/blocks.ts
var BOX = /^\[([^\]\n]?)\]\*?(?:\s+|$)/u;
var isTaskBox = (box) => box !== null && !/[\dA-WYZa-wyz]/.test(box[1] ?? "");
function outline(markdown, lines) {
  return new Outliner(markdown, lines).run();
}
var Outliner = class {
  constructor(markdown, lines) {
    this.markdown = markdown;
    this.lines = lines;
  }
  markdown;
  lines;
  result = { blocks: [], sections: [], tasks: [] };
  headings = [];
  nextFence = 0;
  run() {
    const { frontMatter, nodes } = this.markdown;
    if (frontMatter) Object.assign(this.result, readFrontMatter(this.lines, frontMatter.line, frontMatter.endLine));
    this.visitAll(nodes, []);
    this.addFencesBefore(Number.POSITIVE_INFINITY);
    for (const task of this.result.tasks) {
      if (task.done) for (const block of blocksIn(this.result, task)) block.ticked = true;
    }
    return this.result;
  }
  visitAll(nodes, leads) {
    let leadIn;
    for (const node of nodes) {
      const { type, line, endLine, source, children } = node;
      this.addFencesBefore(line);
      const adjacent = leadIn !== void 0 && leadIn === this.result.blocks.at(-1) && !this.tagStartsIn(leadIn.endLine, line);
      const inner = leadIn && adjacent ? [...leads, lastSentence(leadIn.text)] : leads;
      if (type === "paragraph") leadIn = this.add("prose", line, endLine, leads, this.markdown.inline(source, line));
      else if (type === "heading") this.addHeading(Number(node.tag.slice(1)), line, this.markdown.inline(source, line));
      else if (type.endsWith("_list")) for (const item of children) this.addItem(item, inner);
      else if (type === "table") this.addTable(node, inner);
      else if (type === "code_block" || type === "fence")
        this.add("code", line, endLine, inner, { text: this.sourceOf(line, endLine), links: [] });
      else this.visitAll(children, leads);
    }
  }
  add(kind, line, endLine, leads, content) {
    const tags = this.markdown.tags.filter((tag) => tag.line <= line && line <= tag.endLine).map(({ title }) => title);
    const headings = this.headings.map(({ title }) => title);
    const block = { kind, line, endLine, ...content, headings, leads: unique([...tags, ...leads]) };
    this.result.blocks.push(block);
    return block;
  }
  addHeading(depth, line, content) {
    const section = { kind: "heading", title: content.text.trim(), depth, line, endLine: line };
    this.headings = this.headings.filter((heading) => heading.depth < depth);
    this.add("heading", line, line + content.text.split("\n").length - 1, [], content);
    this.headings.push(section);
    this.result.sections.push(section);
  }
  addItem(item, leads) {
    const [first, ...rest] = item.children;
    if (first?.type !== "paragraph") {
      this.visitAll(item.children, leads);
      return;
    }
    const { line, endLine, source } = first;
    this.addFencesBefore(line);
    const content = this.markdown.inline(isTaskBox(BOX.exec(source)) ? `\\${source}` : source, line);
    const box = BOX.exec(content.text);
    const text = box ? content.text.slice(box[0].trimEnd().length).replace(/^ +/, "") : content.text;
    this.add("prose", line, endLine, leads, { ...content, text }).listed = true;
    if (isTaskBox(box)) {
      const done = /[xX✓✔✅]/u.test(box[1] ?? "");
      this.result.tasks.push({ text, done, line: item.line, endLine: item.endLine });
    }
    this.visitAll(rest, [...leads, text]);
  }
  addTable(table, leads) {
    let headers;
    for (const { line, cells } of rowsOf(table)) {
      const contents = cells.map((cell) => this.markdown.inline(cell, line));
      const texts = contents.map(({ text }) => text.replaceAll("\n", " "));
      const block = this.add("row", line, line, leads, {
        text: texts.join(" | "),
        links: contents.flatMap(({ links }) => links)
      });
      block.cells = texts.map((text, column) => ({ header: headers?.[column] ?? "", text }));
      headers ??= texts;
    }
  }
  addFencesBefore(line) {
    for (let fence = this.pendingFence(); fence && fence.open < line; fence = this.pendingFence()) {
      const above = this.result.blocks.at(-1);
      const leads = above?.kind === "prose" ? [...above.leads, lastSentence(above.text)] : [];
      const endLine = fence.open + Math.max(1, fence.body.length);
      const block = this.add("code", fence.open + 1, endLine, leads, { text: fence.body.join("\n"), links: [] });
      const language = /^[\w+#-]*/.exec(fence.info)?.[0].toLowerCase() ?? "";
      block.fence = { language, info: fence.info, balanced: fence.balanced };
      this.nextFence++;
    }
  }
  pendingFence() {
    return this.markdown.fences[this.nextFence];
  }
  tagStartsIn(after, line) {
    return this.markdown.tags.some((tag) => after < tag.line && tag.line <= line);
  }
  sourceOf(line, endLine) {
    return this.lines.slice(line - 1, endLine).map((text) => text.replace(/^( {4}|\t)/, "")).join("\n");
  }
};
function lastSentence(text) {
  return text.slice(-400).trim().split(new RegExp("(?<=[.!?])\\s+(?=\\p{Lu})|\\n(?=\\p{Lu})|\u3002(?=.)", "u")).at(-1) ?? "";
}

// src/plan/markdown/fences.ts
var MARKER = /^([ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
function findFences(lines) {
  const markers = lines.flatMap((line, index) => {
    const [, prefix = "", run, info = ""] = MARKER.exec(line) ?? [];
    return run ? [{ index, indent: prefix.length, run, info: info.trim() }] : [];
  });
  const fences = [];
  for (const [position, opener] of markers.entries()) {
    if (opener.index < (fences.at(-1)?.close ?? 0)) continue;
    const { strict, nested } = findClosers(opener, markers, position + 1);
    const closer = nested ?? strict;
    const end = closer?.index ?? nextHeading(lines, opener.index);
    const margin = new RegExp(`^[ \\t${lines[opener.index]?.includes(">") ? ">" : ""}]{0,${opener.indent}}`);
    fences.push({
      open: opener.index + 1,
      close: closer ? end + 1 : end,
      info: opener.info,
      body: lines.slice(opener.index + 1, end).map((line) => line.replace(margin, "")),
      balanced: closer !== void 0 && closer === strict
    });
  }
  return fences;
}
function findClosers(opener, markers, from) {
  let strict;
  let depth = 0;
  for (let position = from; position < markers.length; position++) {
    const marker = markers[position];
    if (!marker?.run.startsWith(opener.run) || marker.indent > opener.indent + 3) continue;
    if (marker.info) depth++;
    else {
      strict ??= marker;
      if (depth-- === 0) return { strict, nested: marker };
    }
  }
  return { strict };
}
function nextHeading(lines, after) {
  let index = after + 1;
  while (index < lines.length && !/^#{2,6} /.test(lines[index] ?? "")) index++;
  return index;
}

// src/plan/markdown/inline.ts
function flatten(tokens, source, firstLine) {
  const links = [];
  const opened = [];
  const written = { text: source, line: firstLine };
  let text = "";
  let line = firstLine;
  let struck = 0;
  const append = (part) => {
    text += part;
    if (part.includes("\n")) line += part.split("\n").length - 1;
  };
  for (const token of tokens) {
    const { type, content } = token;
    if (token.tag === "s") struck += token.nesting;
    if (struck > 0 || token.tag === "s" || type === "text" && content === "") continue;
    append("\n".repeat(Math.max(0, lineAt(written, token.offset) - line)));
    if (type === "text" || type === "text_special") append(withoutMarkup(content.replace(/[\r\n]/, " ")));
    else if (type === "html_inline") append(withoutMarkup(content));
    else if (type === "code_inline") append(`\`${codeOf(token, source).replaceAll("`", "'")}\``);
    else if (token.tag === "br") append("\n");
    else if (type === "image") links.push({ url: String(token.attrGet("src")), text: "", line });
    else if (token.nesting > 0) opened.push({ token, start: text.length, line });
    else if (token.nesting < 0) {
      const { token: opener = token, start = 0, line: from = line } = opened.pop() ?? {};
      if (type === "link_close")
        links.push({ url: String(opener.attrGet("href")), text: text.slice(start), line: from });
      else if (isLiteral(opener, token, source))
        text = text.slice(0, start) + token.markup + text.slice(start) + token.markup;
    }
  }
  return { text, links: links.filter(({ url }) => url !== "") };
}
var withoutMarkup = (text) => text.replaceAll("`", "'").replace(/<br\s*\/?>/gi, "; ");
function codeOf({ content, markup, offset }, source) {
  const from = (start2) => source.slice(start2, start2 + content.length);
  const start = offset + markup.length;
  const padded = from(start).replaceAll("\n", " ") !== content;
  return from(padded ? start + 1 : start).replace(/\n[ \t]+/g, "\n");
}
function isLiteral({ offset: start }, { offset, markup }, source) {
  const end = offset + markup.length;
  const underscores = markup.startsWith("_");
  const inPath = source[start - 1] === "/" && (underscores || source[end] === "/");
  return inPath || underscores && /^(\/|\.\w)/.test(source.slice(end, end + 2));
}

// src/plan/markdown/markup.ts
var SILENCE = /^\s*plan-critic:\s*ignore\s+(?:`([^`]+)`|"([^"]+)"|(\S+))[\s:,-]*(.*)$/is;
var TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]*)?>/g;
var HTML_TAGS = new Set(
  "a b br code details div em h1 h2 h3 i img li ol p pre span strong sub sup table td th tr ul".split(" ")
);
var blank = (text) => text.replace(/[^\n]/g, "");
function stripComments(lines) {
  const silences = [];
  let line = 1;
  const text = lines.join("\n").replace(/\n|`[^`\n]*`|<!--((?:(?!<!--)[\s\S])*?)-->/g, (match, comment) => {
    if (match === "\n") line++;
    if (comment === void 0) return match;
    const [, spanned, quoted, word, reason = ""] = SILENCE.exec(comment) ?? [];
    const target = spanned ?? quoted ?? word;
    if (target) silences.push({ target, reason: reason.replace(/\s+/g, " ").trim(), line });
    line += blank(match).length;
    return blank(match);
  });
  return { lines: text.split("\n"), silences };
}
function liftTags(lines) {
  const closed = new Set(lines.flatMap((line) => [...line.matchAll(/<\/([a-z][\w-]*)>/g)].map(([, name]) => name)));
  const tags = [];
  const open = [];
  const lifted = lines.map((source, index) => {
    const inside = open.length > 0;
    const text = source.replace(TAG, (match, closing, name, offset) => {
      if (!closed.has(name) || HTML_TAGS.has(name)) return match;
      if (closing) {
        const position = open.findLastIndex(({ title }) => title === name);
        if (position < 0) return match;
        for (const tag of open.splice(position)) tag.endLine = index + 1;
      } else {
        if (source.slice(0, offset).replace(TAG, "").trim() !== "") return match;
        const tag = { kind: "tag", title: name, depth: 7, line: index + 1, endLine: index + 1 };
        tags.push(tag);
        open.push(tag);
      }
      return "";
    });
    return inside || text !== source ? text.trimStart() : text;
  });
  return { lines: lifted, tags };
}

// src/plan/markdown/parse.ts
var dialect = createDialect(["html_block"]);
function parseMarkdown(planLines) {
  const fences = findFences(planLines);
  const unfenced = [...planLines];
  for (const { open, close } of fences) unfenced.fill("", open - 1, close);
  const { lines: uncommented, silences } = stripComments(unfenced);
  const { lines, tags } = liftTags(uncommented);
  const tagEdges = new Set(tags.flatMap(({ line: line2, endLine: endLine2 }) => [line2, endLine2 + 1]));
  const kept = [];
  const origins = [];
  const keep = (text, line2) => {
    if (text.trim() === "" && !kept.at(-1)) return;
    kept.push(text.trim() === "" ? "" : text);
    origins.push(line2);
  };
  for (const [index, text] of lines.entries()) {
    if (tagEdges.has(index + 1)) keep("", index + 1);
    keep(text, index + 1);
  }
  const matter = frontMatterLength(kept);
  const [line = 1, endLine = 1] = [origins[0], origins[matter - 1]];
  const texts = kept.fill("", 0, matter);
  const definitions = {};
  return {
    ...buildTree(dialect.blocks(texts.join("\n"), definitions), { texts, origins }),
    frontMatter: matter > 0 ? { line, endLine } : void 0,
    fences,
    tags,
    silences,
    inline: (source, firstLine) => flatten(dialect.inline(source, definitions), source, firstLine)
  };
}
function frontMatterLength([first = "", ...rest]) {
  const delimiter = first.trimEnd();
  const close = ["---", "+++"].includes(delimiter) ? rest.findIndex((text) => text.trimEnd() === delimiter) : -1;
  return close < 0 ? 0 : close + 2;
}

// src/plan/reading.ts
var REACH = 3;
var OBJECT_INTENTS = {
  new: "create",
  create: "create",
  add: "create",
  modify: "modify",
  move: "modify",
  delete: "delete",
  exists: "exists",
  use: "passing"
};
var isVerb = ({ role }) => role in OBJECT_INTENTS;
var isPreposition = ({ role }) => ["in", "to", "from", "beside", "with"].includes(role);
var presupposes = ({ intent }) => intent === "modify" || intent === "delete" || intent === "exists";
var PASSING = { intent: "passing", firm: false, why: "the plan names it" };
var reading = (intent, firm, why) => ({ intent, firm, why });
var follows = (intent, firm, cue) => reading(intent, firm, `it follows "${cue.word}"`);
function asObject(verb, direct) {
  const intent = OBJECT_INTENTS[verb.role] ?? "passing";
  return follows(intent, direct && intent !== "passing" && !verb.ambiguous, verb);
}

// src/plan/vocabulary/matcher.ts
var LETTER = "a-z\xDF-\xF6\xF8-\u024F\u0400-\u04FF";
var SPACED = new RegExp(`^[${LETTER}]`);
var WORD = new RegExp(`[${LETTER}]+(?:['-][${LETTER}]+)*`, "g");
var LONGEST_PHRASE = 4;
var SHORTEST_STEM = 3;
var fold = (text) => text.replaceAll("\u0130", "I").toLowerCase();
function createMatcher(vocabulary) {
  const phrases = /* @__PURE__ */ new Map();
  const stems = /* @__PURE__ */ new Map();
  const unspaced = /* @__PURE__ */ new Map();
  for (const [role, lists] of Object.entries(vocabulary)) {
    for (const entry of lists.join(",").split(/\s*,\s*/).flatMap(withEndings)) {
      if (!SPACED.test(entry)) unspaced.set(entry, role);
      else if (entry.endsWith("*")) stems.set(entry.slice(0, -1), role);
      else phrases.set(entry, role);
    }
  }
  const openers = new Set(
    [...phrases.keys()].filter((phrase) => phrase.includes(" ")).map((phrase) => phrase.split(" ")[0])
  );
  const stemStarts = new Set([...stems.keys()].map((stem) => stem.slice(0, SHORTEST_STEM)));
  const anywhere = new RegExp(
    [...unspaced.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp).join("|") || "(?!)",
    "g"
  );
  const roleOfStem = (word) => {
    if (!stemStarts.has(word.slice(0, SHORTEST_STEM))) return void 0;
    for (let length = word.length; length >= SHORTEST_STEM; length--) {
      const role = stems.get(word.slice(0, length));
      if (role) return role;
    }
    return void 0;
  };
  return (written) => {
    const text = fold(written).replaceAll("\u2019", "'");
    const words = allMatches(WORD, text);
    const matches = [];
    let covered = 0;
    words.forEach((word, position) => {
      const start = word.index;
      if (start < covered) return;
      const reach = openers.has(word[0]) ? Math.min(LONGEST_PHRASE, words.length - position) : 1;
      for (let length = reach; length > 0; length--) {
        const last = words[position + length - 1] ?? word;
        const end = last.index + last[0].length;
        const role = length > 1 ? phrases.get(text.slice(start, end).replace(/\s+/g, " ")) : phrases.get(word[0]) ?? roleOfStem(word[0]);
        if (!role) continue;
        matches.push({ role, start, end });
        covered = end;
        return;
      }
    });
    for (const { 0: word, index: start } of allMatches(anywhere, text)) {
      matches.push({ role: unspaced.get(word), start, end: start + word.length });
    }
    return matches.sort((a, b) => a.start - b.start);
  };
}
function allMatches(pattern, text) {
  const matches = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
function withEndings(entry) {
  const [, word, endings] = /^(.+)\((.+)\)$/.exec(entry) ?? [];
  return word && endings ? [word, ...endings.split("|").map((ending) => word + ending)] : [entry];
}

// src/plan/vocabulary/cues.ts
var CUES = {
  /** Marks the thing itself as new, before it or after it. */
  new: [
    "new, newly, created, to create, to be created, added, generated, auto-generated, planned, proposed, named, called, stub, output(s), deliverable(s), artifact(s), extract(s|ed|ing)",
    "\u65B0\u5EFA, \u65B0\u6587\u4EF6, \u65B0\u7684, \u65B0\u898F, \u65B0\u3057\u3044, \uC2E0\uADDC, \uC0C8 \uD30C\uC77C, \uC0C8\uB85C\uC6B4",
    "\u043D\u043E\u0432\u044B\u0439, \u043D\u043E\u0432\u0430\u044F, \u043D\u043E\u0432\u043E\u0435, \u043D\u043E\u0432\u044B\u0435, \u043D\u043E\u0432\u044B\u0445, \u043D\u043E\u0432\u0438\u0439, \u043D\u043E\u0432\u0430, \u043D\u043E\u0432\u0435, \u043D\u043E\u0432\u0456, nowy, nowa, nowe",
    "nuevo(s), nueva(s), novo(s), nova(s), nouveau(x), nouvelle(s), neu(e|er|es|en)"
  ],
  /** Brings its object into being, and perhaps the file that it goes in. */
  create: [
    "create(s), creating, implement(s|ed|ing), introduce(s|d), introducing, write(s), writing, written, define(s), defining, declare(s), generate(s), generating, scaffold(s), build, set up, author, draft, produce(s), emit(s), expose(s), export(s), provide(s), save(s|d), store(s|d), persist(s), record(s), capture(s), place, put, ship(s), initialize, commit, gain(s), grow(s), become(s), accept(s)",
    "\u521B\u5EFA, \u5EFA\u7ACB, \u5B9E\u73B0, \u7F16\u5199, \u751F\u6210, \u5B9A\u4E49, \u5F15\u5165, \u4F5C\u6210, \u5B9F\u88C5, \u5B9A\u7FA9, \uC0DD\uC131, \uAD6C\uD604, \uC791\uC131, \uC815\uC758",
    "\u0441\u043E\u0437\u0434\u0430*, \u0440\u0435\u0430\u043B\u0438\u0437*, \u043D\u0430\u043F\u0438\u0441*, \u0441\u0442\u0432\u043E\u0440*, \u0440\u0435\u0430\u043B\u0456\u0437*, utw*, stw\xF3rz, stworz*, zaimplement*",
    "crear, crea, implementar, criar, crie, cr\xE9er, cr\xE9ez, impl\xE9menter, erstell*, anlegen, implementier*"
  ],
  /** Brings its object into being, inside something that is usually there. */
  add: [
    "add(s|ing), append(s), insert(s), register(s), wire, document, include(s)",
    "\u65B0\u589E, \u6DFB\u52A0, \u589E\u52A0, \u52A0\u5165, \u8FFD\u52A0, \uCD94\uAC00",
    "\u0434\u043E\u0431\u0430\u0432*, \u0434\u043E\u0434\u0430*, dodaj, doda\u0107",
    "a\xF1ad*, agreg*, adicion*, ajout*, hinzuf\xFCg*, erg\xE4nz*"
  ],
  modify: [
    "modify, modifies, modified, modifying, modification(s), update(s|d), updating, edit(s|ed|ing), change(s|d), changing, extend(s|ed|ing), refactor(s|ed|ing), rework, rewrite, fix(es), patch, adjust, amend, revise, enhance, simplify, tweak, touch(ed), affected",
    "\u4FEE\u6539, \u66F4\u65B0, \u6539\u52A8, \u6539\u9020, \u8C03\u6574, \u6269\u5C55, \u91CD\u6784, \u4FEE\u590D, \u5909\u66F4, \u4FEE\u6B63, \u7DE8\u96C6, \u62E1\u5F35, \uC218\uC815, \uBCC0\uACBD, \uC5C5\uB370\uC774\uD2B8",
    "\u0438\u0437\u043C\u0435\u043D*, \u043E\u0431\u043D\u043E\u0432*, \u0438\u0441\u043F\u0440\u0430\u0432*, \u0440\u0430\u0441\u0448\u0438\u0440*, \u0437\u043C\u0456\u043D*, \u043E\u043D\u043E\u0432*, \u0432\u0438\u043F\u0440\u0430\u0432*, zmie\u0144, zmieni*, zmodyfik*, zaktualiz*",
    "modificar, modifica, modifique, actualiz*, editar, atualiz*, alterar, altere, modifier, modifiez, mettre \xE0 jour, \xE4nder*, aktualisier*, anpass*, erweiter*"
  ],
  delete: [
    "delete(s), deleting, deletion(s), remove(s), removing, removal(s), drop(s), clean up, cleanup, clean-up, retire",
    "\u5220\u9664, \u79FB\u9664, \u6E05\u7406, \u524A\u9664, \uC0AD\uC81C, \uC81C\uAC70",
    "\u0443\u0434\u0430\u043B*, \u0443\u0431\u0440\u0430*, \u0432\u0438\u0434\u0430\u043B*, usu\u0144, usun*",
    "eliminar, elimina, borrar, remover, excluir, exclua, supprim*, l\xF6sch*, entfern*"
  ],
  /** Takes what is there and makes something else of it. */
  move: [
    "move(s), moving, rename(s), renaming, replace(s), replacing, split, migrate(s), convert, copy, port, relocate, merge, consolidate, promote, swap",
    "\u79FB\u52A8, \u91CD\u547D\u540D, \u8FC1\u79FB, \u66FF\u6362, \u63D0\u53D6, \u62C6\u5206, \u79FB\u52D5, \u6539\u540D, \uC774\uB3D9",
    "\u043F\u0435\u0440\u0435\u043D\u0435\u0441*, \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D*, \u0437\u0430\u043C\u0435\u043D*, \u043F\u0435\u0440\u0435\u0439\u043C\u0435\u043D\u0443\u0432*, \u0437\u0430\u043C\u0456\u043D*, przenie*",
    "mover, renombrar, renomear, d\xE9placer, renommer, verschieb*, umbenenn*"
  ],
  exists: [
    "existing, exists, current(ly), already, today, see, reuse(s|d), reusing, re-use, read, read first, open, mirror(s|ing), unchanged, defined, located, lives, found, reference(s), follow(s|ing), unlike, key discoveries, context, background, code map",
    "\u73B0\u6709, \u5DF2\u6709, \u4E0D\u52A8, \u4E0D\u53D8, \u5F53\u524D, \u73B0\u72B6, \u590D\u7528, \u53C2\u8003, \u53C2\u89C1, \u65E2\u5B58, \u73FE\u5728, \u73FE\u72B6, \u53C2\u7167, \uAE30\uC874, \uD604\uC7AC, \uCC38\uACE0",
    "\u0441\u0443\u0449\u0435\u0441\u0442\u0432\u0443\u044E\u0449*, \u0442\u0435\u043A\u0443\u0449*, \u0443\u0436\u0435, \u0456\u0441\u043D\u0443\u044E\u0447*, \u043D\u0430\u044F\u0432\u043D*, \u043F\u043E\u0442\u043E\u0447\u043D*, \u0432\u0436\u0435, istniej\u0105c*, obecn*",
    "existente(s), actualmente, atualmente, existant(e|s|es), actuel*, bestehend*, vorhanden*, aktuell*"
  ],
  /** Works as well for what the plan makes as for what is there. */
  use: [
    "use(s|d), using, call(s|ing), invoke(s), run(s|ning), ran, execute, via, import(s), pass(es), return(s), render(s)",
    "\u8C03\u7528, \u4F7F\u7528, \u8FD0\u884C"
  ],
  /** Makes its whole clause an example or a supposition. */
  suppose: [
    "e.g, eg, for example, example(s), for instance, such as, say, sample, if, unless, whether, maybe, perhaps, possibly, likely, probably, may, might, could, would, consider, future, eventually, tbd, hypothetical, previously, formerly, expected, upstream, third-party",
    "\u4F8B\u5982, \u6BD4\u5982, \u5982\u679C, \u82E5, \u4F8B\u3048\u3070, \u5834\u5408, \uC608:",
    "\u043D\u0430\u043F\u0440\u0438\u043C\u0435\u0440, \u0435\u0441\u043B\u0438, \u043D\u0430\u043F\u0440\u0438\u043A\u043B\u0430\u0434, \u044F\u043A\u0449\u043E, np, je\u015Bli",
    "por ejemplo, si, por exemplo, par exemple, zum beispiel, falls"
  ],
  /** Allows that what comes right after it is not there. */
  hedge: [
    "like, or, either, any of, optional(ly), later, not, don't, doesn't, won't, never, nor, without, avoid, stop, instead of, rather than, similar, equivalent, was, were, external",
    "\u6216, \u53EF\u9009, \u4E0D, \u307E\u305F\u306F, \u306A\u3044, \uB610\uB294",
    "\u0438\u043B\u0438, \u043D\u0435, \u0430\u0431\u043E, lub, nie",
    "n\xE3o, ou, pas, oder, nicht"
  ],
  /** Says that the thing is not there, or may not be. */
  absent: [
    "no, missing, absent, lack(s), nonexistent, non-existent, not exist, doesn't exist, don't exist, not yet, not found, not present, not defined, undefined, no longer, gone, removed, deleted, dropped, moved, renamed, replaced, stale, broken, wrong, dead, if it exists, if exists, if present, if any, if they exist, gitignored, git-ignored, untracked",
    "once it exists, when it exists, once it lands, once it is written, once it is created, once it is added, once written, once created, once added",
    "\u4E0D\u5B58\u5728, \u6CA1\u6709, \u7F3A\u5C11, \u7F3A\u5931, \u5C1A\u672A, \u82E5\u6709, \u5982\u6709, \u5B58\u5728\u3057\u306A\u3044, \u306A\u3057, \uC5C6",
    "\u043D\u0435\u0442, \u043E\u0442\u0441\u0443\u0442\u0441\u0442\u0432*, \u043D\u0435\u043C\u0430\u0454, \u0432\u0456\u0434\u0441\u0443\u0442\u043D*, brak",
    "no existe, falta, n\xE3o existe, n'existe pas, manquant*, fehlt, kein(e|en)"
  ],
  /** Prepositions, which say what part the thing plays for the verb before them. */
  in: ["in, inside, within, at, under, on, of", "\u5728", "\u0432, \u0443", "en, em, dans, im"],
  to: ["to, into, onto, as", "\u2192, ->, =>, \u21D2, \u5230, \u81F3, \u4E3A", "\u0434\u043E, \u043D\u0430"],
  from: ["from, out of", "\u4ECE", "\u0438\u0437, \u0437, \u0456\u0437", "desde, depuis, aus"],
  beside: ["after, before, above, below, beside, alongside, next to"],
  with: [
    "with, by, for, that, which, so, when, then, per, plus, containing, covering, because, but, is, are, has, have"
  ]
};
var AMBIGUOUS_CUES = new Set(
  `change changes changed updates updated extended edited affected touch touched fixes patch drop drops cleanup port copy merge split swap open
  found defined context background reference references follow follows following current named called
  output outputs artifact artifacts deliverable deliverables extract extracts extracted build record records capture
  captures place commit store stores save saves document include includes provide provides accept accepts export
  exports extends generated stub draft author wire register registers already today \u0443\u0436\u0435 \u0432\u0436\u0435 \u5909\u66F4 \u6539\u52A8`.split(/\s+/)
);
var findCues = createMatcher(CUES);
var findAsides = createMatcher({
  aside: [
    "alternative(s), rejected, out of scope, out-of-scope, non-goal(s), not doing, future, deferred, follow-up(s), example(s), open question(s), option(s), prior art",
    "\u4E0D\u505A, \u975E\u76EE\u6807, \u5907\u9009, \u793A\u4F8B, \u3084\u3089\u306A\u3044, \u5BFE\u8C61\u5916, \u4EE3\u66FF, \uB300\uC548",
    "\u0430\u043B\u044C\u0442\u0435\u0440\u043D\u0430\u0442\u0438\u0432*, \u043F\u0440\u0438\u043C\u0435\u0440*, \u043F\u0440\u0438\u043A\u043B\u0430\u0434*, alternatyw*, alternativa(s), ejemplo(s), exemplo(s), exemple(s), alternativen, beispiel(e)"
  ]
});

// src/plan/sentence.ts
var NAME = "\xA7";
var NAMES = /`[^`]*`|[\w@~$.-]*(?:\w\.[a-z]{2}|\w_\w|\/[\w.-]+\/|[a-z][A-Z]|\w\(\))[\w/.-]*(?:\(\))?/g;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?;](?:\s|$)|[。；！？]| \| |\n(?=[A-Z@<]|§+\s*(?:\n|$))/g;
var WINDOW = 320;
var LONG_WORD = /\S{200,}/g;
var maskOf = memoizeWeakly(({ text }) => mask(text));
function mask(text) {
  const hide = (name) => NAME.repeat(name.length);
  return text.replaceAll(NAME, " ").replace(/`[^`]*`/g, hide).replace(LONG_WORD, hide).replace(NAMES, hide);
}
function toWords(masked) {
  const text = masked.replace(/§+/g, NAME);
  const cues = findCues(text.replace(/\be\.g\./gi, " eg ")).map((match) => {
    const word = text.slice(match.start, match.end);
    return { ...match, word, ambiguous: AMBIGUOUS_CUES.has(word.toLowerCase()) };
  });
  return { text, cues };
}
var wordsOf = memoizeRecent(
  (text) => toWords(/^[a-z_-]+$/.test(text) ? text.replace(/[_-]/g, " ") : mask(text.slice(0, WINDOW)))
);
function sentenceAround(block, start, end) {
  const masked = maskOf(block);
  const left = masked.slice(Math.max(0, start - WINDOW), end);
  const own = end - start;
  const opening = [...left.matchAll(SENTENCE_END)].findLast(({ index }) => index < left.length - own);
  const before = left.slice(opening ? opening.index + opening[0].length : 0, left.length - own);
  const [after = ""] = masked.slice(end, end + WINDOW).split(SENTENCE_END);
  return { before: toWords(before.replace(/[§@]+$/, "")), after: toWords(after.replace(/^§+/, "")) };
}
var wordCount = (text) => text.match(new RegExp("\\p{Script=Han}{1,2}|[\\p{L}]+", "gu"))?.length ?? 0;

// src/plan/context.ts
var LABEL_WORDS = 3;
var isAction = (cue) => isVerb(cue) && cue.role !== "use";
var isLabel = ({ text }) => wordCount(text) <= LABEL_WORDS && !text.includes(NAME);
function readContext(block, offset, opens, named) {
  const row = readRow(block, offset, named);
  if (row) return row;
  const headings = block.headings.slice(1).slice(-2);
  for (const text of [...block.leads.toReversed(), ...headings.reverse()]) {
    const found = readTitle(text, named, opens && (block.listed === true || block.kind === "row"));
    if (found?.intent === "create" && !opens) return reading("possible", false, found.why);
    if (found) return opens || found.intent === "exists" && named === "path" ? found : void 0;
  }
  return void 0;
}
function readRow({ cells = [] }, offset, named) {
  let end = 0;
  const own = cells.find(({ text }) => {
    end += text.length + " | ".length;
    return offset < end;
  });
  if (!own) return void 0;
  const first = cells.find(({ text }) => wordsOf(text).text.includes(NAME));
  for (const cell of own === first ? cells.filter((other) => other !== own) : []) {
    const words = wordsOf(cell.text);
    const verb = words.cues.find(isAction);
    if (!verb || wordCount(words.text.slice(0, verb.start)) > 0) continue;
    const why = `its row says "${verb.word}"`;
    if (isLabel(words) && wordCount(words.text) <= 2) return readTitle(cell.text, named, true, why);
    if (verb.role === "new" || verb.role === "create") return reading("create", false, why);
    if (verb.role !== "exists") return reading("modify", false, why);
  }
  return readTitle(own.header, named, false, `its column is "${own.header}"`);
}
function readTitle(title, named, direct, why = `it stands under "${title.slice(0, 60).trim()}"`) {
  const words = wordsOf(title);
  if (isLabel(words) && words.cues.some(({ role }) => role === "absent")) return reading("none", true, why);
  const negated = (verb2) => words.cues.some(
    ({ role, end }) => role === "hedge" && end <= verb2.start && wordCount(words.text.slice(end, verb2.start)) < REACH - 1
  );
  const verbs = words.cues.filter((cue) => isAction(cue) && !negated(cue));
  const verb = verbs.find((cue) => asObject(cue, false).intent === "create") ?? verbs[0];
  if (!verb) return void 0;
  const plain = direct && isLabel(words) && verbs.length === 1 && verb.role !== "move" && title !== "files_modified";
  const { intent, firm } = asObject(verb, plain);
  if (named === "name" && intent === "modify" && verb.role !== "move")
    return reading(isLabel(words) ? "passing" : "possible", false, why);
  return reading(intent, firm, why);
}
var isAside = memoizeRecent(
  (text) => wordCount(text) <= 3 * LABEL_WORDS && findAsides(wordsOf(text).text).length > 0
);
function readAside({ headings, leads }) {
  const title = [...headings.slice(1), ...leads].find(isAside);
  return title === void 0 ? void 0 : reading("possible", false, `it stands under "${title}"`);
}

// src/plan/vocabulary/files.ts
var set = (words) => new Set(words.split(/\s+/));
var CODE_EXTENSIONS = set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi go rs java kt kts scala groovy
  gradle swift m mm c h cc cpp hpp cs fs vb rb php ex exs erl hs ml clj dart lua r jl zig nim sol sh bash zsh fish ps1 bat
  pl sql graphql gql proto prisma tf css scss sass less html erb razor cshtml xaml gd`);
var OTHER_EXTENSIONS = set(`md mdx mdc rst txt adoc json jsonc jsonl json5 yml yaml toml ini cfg conf config env xml
  lock mod sum csv tsv log db sqlite png jpg jpeg gif svg ico webp pdf ipynb plist properties csproj sln props mk cmake
  tmpl tpl j2 hbs snap example patch nix`);
var BARE_FILES = set("Makefile Dockerfile Justfile Gemfile Rakefile Procfile CODEOWNERS");
var GENERATED_FOLDERS = set(
  "node_modules dist build out target coverage tmp temp logs .git .venv venv __pycache__ .next .cache"
);
var PLACEHOLDER = /[*?<>{}|%$]|(?<!\[)\.\.\.|…|(?<![A-Za-z])(?:N{2,}|X{2,}|x{3,}|YYYY\w*|[Ff]oo|Xxx)(?![a-z])|(?:^|\/)[Bb]a[rz](?:\.|$)|path\/to\/|(?:^|\/)(?:my|your|some)[-_]/;

// src/plan/mentions/path-token.ts
var SUFFIX = /^(.+?)(?:(?::~?L?|#L)(\d[\d,\sL–+~:-]*)|::?([A-Za-z_][\w.:]*)(?:\(\))?|#([\p{L}\d_%-]+))?$/u;
var SHAPE = /^[\p{L}\p{N}_.@+~()[\]/ -]+$/u;
var extensionOf = (path) => /[^/]\.([A-Za-z\d]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
function isFileName(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const extension = extensionOf(name);
  return CODE_EXTENSIONS.has(extension) || OTHER_EXTENSIONS.has(extension) || BARE_FILES.has(name);
}
function parsePath(token) {
  const slashed = token.replace(/\\([()[\] _])/g, (match, character) => token.includes("/") ? character : match).replaceAll("\\", "/");
  const [, written = "", lines, symbol, anchor] = SUFFIX.exec(slashed) ?? [];
  const path = written.replace(/^@(?=[.\w])(?=.*\.\w+$)|^\$(?=\w+\/)/, "").normalize("NFC");
  if (!SHAPE.test(path) || PLACEHOLDER.test(path) || /^[~-]|\/\/|^[./]+$|^_[a-z]+\.|^\w+\.(com|org|io|dev|net|ai)\//.test(path))
    return void 0;
  const balanced = path.split("(").length === path.split(")").length && !/\w\(.*\)$/.test(path);
  const dotFile = /^\.[a-z][\w.-]+$/.test(path);
  if (!balanced || !(isFileName(path) || dotFile || /[^/]\//.test(path))) return void 0;
  if (/\.([cm]?ts|tsx|py|go|rs|md)\//.test(path)) return void 0;
  if ((lines || symbol) && !isFileName(path)) return void 0;
  return { path, ranges: lines ? parseRanges(lines.replace(/:\d+$/, "")) : [], anchor, symbol };
}
function parseRanges(text) {
  return [...text.matchAll(/(\d+)(?:\s*(?:[–~-]|to)\s*L?(\d+))?/g)].map(([, start, end = start]) => ({
    start: Math.max(1, Number(start)),
    end: Math.max(1, Number(start), Number(end))
  }));
}

// src/plan/mentions/quotes.ts
var NOT_SOURCE = /^(|text|txt|plain|mermaid|bash|sh|shell|console|log|http)$/;
var findTense = createMatcher({
  current: [
    "current(ly), existing, before, today, original, old",
    "\u5F53\u524D\u4EE3\u7801, \u5F53\u524D\u5B9E\u73B0, \u73B0\u6709\u4EE3\u7801, \u73B0\u6709\u5B9E\u73B0, \u4FEE\u6539\u524D, \u539F\u4EE3\u7801, \u73FE\u5728, \u73FE\u72B6, \u5909\u66F4\u524D, \uD604\uC7AC, \uAE30\uC874, \uBCC0\uACBD \uC804",
    "\u0442\u0435\u043A\u0443\u0449*, \u043F\u043E\u0442\u043E\u0447\u043D*, obecn*, actual, atual, actuel*, aktuell*"
  ],
  planned: [
    "after, new, add, with, to, into, become(s), will, should, update, append, insert, extend, keep, like, follow, use, example",
    "\u4FEE\u6539\u540E, \u6DFB\u52A0, \u65B0\u589E, \u6539\u4E3A, \u57FA\u4E8E, \u63D0\u53D6, \u5909\u66F4\u5F8C"
  ]
});
function quoteMentions(block, file) {
  const lines = block.text.split("\n");
  const language = block.fence?.language ?? "";
  const quote = (code, why) => {
    const subject = code.find((text) => /\w{3}/.test(text) && !/^\s*(\/\/|#|\/\*|\*)/.test(text))?.trim();
    if (!subject || file?.intent === "create" && file.firm) return [];
    const line = block.line + lines.findIndex((text) => text.includes(subject));
    return [{ kind: "quote", subject, line, ...reading("exists", true, why), code: code.join("\n"), file: file?.path }];
  };
  if (language === "diff") {
    return quote(
      lines.filter((text) => /^-(?!--)/.test(text)).map((text) => text.slice(1)),
      "the diff removes it"
    );
  }
  const lead = wordsOf(block.leads.at(-1) ?? block.headings.at(-1) ?? "").text;
  const tenses = findTense(lead);
  const [cue] = tenses;
  if (!cue || tenses.some(({ role }) => role === "planned") || wordCount(lead) > 10) return [];
  const word = lead.slice(cue.start, cue.end);
  if (/^before$/i.test(word) && !/^\s*([:(]|$)/.test(lead.slice(cue.end))) return [];
  if (NOT_SOURCE.test(language) && !(language === "" && /code|implementation/i.test(lead))) return [];
  const rewritten = lines.findIndex((text) => /^\s*(\/\/|#)\s*(after|new|proposed)\b/i.test(text));
  return quote(rewritten < 0 ? lines : lines.slice(0, rewritten), `it is shown as "${word}"`);
}

// src/plan/doubt.ts
var CLAUSE_END = / [—–-] |,? (?:but|so|then) |\)/g;
function readDoubt(before, after) {
  const clause = [...before.text.matchAll(CLAUSE_END)].at(-1)?.index ?? -1;
  const earlier = before.cues.filter(({ start }) => start > clause);
  const gapAfter = (cue) => before.text.slice(cue.end);
  const gapBefore = (cue) => after.text.slice(0, cue.start);
  const governs = (cue) => wordCount(gapAfter(cue)) <= REACH && !earlier.some((next) => next.start > cue.start && isPreposition(next));
  const denial = earlier.find((cue) => cue.role === "absent" && governs(cue)) ?? after.cues.find(
    (cue) => cue.role === "absent" && !/^no$/i.test(cue.word) && wordCount(gapBefore(cue)) <= REACH && !after.cues.some((other) => other.start < cue.start && isVerb(other))
  );
  if (denial) return reading("none", true, `the plan says "${denial.word}"`);
  const hedge = earlier.find(
    (cue) => cue.role === "suppose" || (cue.role === "hedge" || cue.role === "absent") && wordCount(gapAfter(cue)) <= REACH + 1 && !/[:：]|§.* to /.test(gapAfter(cue))
  ) ?? after.cues.find((cue) => (cue.role === "hedge" || cue.role === "suppose") && wordCount(gapBefore(cue)) === 0);
  if (hedge) return reading("possible", false, `the plan says "${hedge.word}"`);
  const quoted = (before.text.match(/["“”]/g)?.length ?? 0) % 2 === 1 && wordCount(before.text.replace(/^.*["“]/s, "")) > 0;
  return quoted ? reading("possible", false, "it stands in quoted text") : void 0;
}

// src/plan/intent.ts
var CHANGES = ["modify", "delete", "move"];
var BEFORE_ORDER = /^.*(?:[,，:：;(§—–+]|\b(?:and|then|to|will|must|should|also|we)\b)|\[[^\]]*\]|\b[A-Z]+\d+/gs;
var BRACKETED = /\([^()]*\)|（[^（）]*）/g;
function intentAt(block, start, end, named = "name") {
  const { before, after } = sentenceAround(block, start, end);
  const opens = wordCount(before.text.replace(/^[^:：]{0,20}[:：]|\band\b/g, "")) === 0;
  const found = readMark(after) ?? readVerb(before, named) ?? readPredicate(before, after, named) ?? (named === "command" ? void 0 : readContext(block, start, opens, named)) ?? PASSING;
  if (found.intent === "create") return named === "command" && /[:：]\s*$/.test(before.text) ? PASSING : found;
  if (block.ticked && (found.intent === "delete" || before.cues.findLast(isVerb)?.role === "move"))
    return reading("possible", false, "its task is ticked");
  return readDoubt(before, after) ?? readAside(block) ?? found;
}
function readMark(after) {
  const [cue] = after.cues;
  if (!cue || !isVerb(cue)) return void 0;
  const gap = after.text.slice(0, cue.start);
  if (/^\s*[を을를]/.test(gap) && gap.length < 12) return asObject(cue, gap.length < 4);
  if (!/^\s*[(（[:：—–#←-]+\s*(?:an? )?$/.test(gap)) return void 0;
  const alone = /^\s*(?:files?\s*)?(?:[)）\],，:：;—–-]|$)/.test(after.text.slice(cue.end));
  if (cue.role === "use" || !alone && (cue.role !== "new" || cue.ambiguous)) return void 0;
  return reading(asObject(cue, true).intent, alone, `it is marked "${cue.word}"`);
}
function readVerb(before, named) {
  const asides = [...before.text.matchAll(BRACKETED)];
  const cues = before.cues.filter(
    ({ start }) => !asides.some(({ 0: text, index }) => index < start && start < index + text.length)
  );
  const gapAfter = (cue) => before.text.slice(cue.end).replace(BRACKETED, "").replace(/\band\b/g, "");
  const near = (cue) => wordCount(gapAfter(cue)) <= REACH && !new RegExp("[(\uFF08\u2014\u2013]| - |\xA7[^\xA7]*[:\uFF1A]|[:\uFF1A]\\s*\\p{L}", "u").test(gapAfter(cue));
  const last = cues.at(-1);
  if (last?.role === "to" && !new RegExp("\\p{L}", "u").test(last.word) && near(last)) return follows("create", false, last);
  const verb = cues.findLast(
    (cue) => isVerb(cue) && !(cue.role === "new" && cue.ambiguous && wordCount(gapAfter(cue)) > 0)
  );
  if (!verb) return void 0;
  const rival = cues.findLast(
    (cue) => cue.end <= verb.start && isVerb(cue) && asObject(cue, false).intent === "create"
  );
  if (rival && /^\s*(\/|or|and|&|,|\+)\s*$/.test(before.text.slice(rival.end, verb.start)))
    return follows("create", false, rival);
  const isOrder = !CHANGES.includes(verb.role) || wordCount(before.text.slice(0, verb.start).replace(BEFORE_ORDER, "")) <= 1;
  if (!isOrder && rival) return follows("possible", false, rival);
  const found = readObject(verb, cues, before, near, named);
  return found && { ...found, firm: found.firm && isOrder };
}
function readObject(verb, cues, before, near, named) {
  const preposition = cues.findLast((cue) => cue.start > verb.start && isPreposition(cue));
  if (preposition) return readPhrase(verb, preposition, before, near(preposition), named);
  if (near(verb) && verb.ambiguous && verb.role === "modify" && named === "name")
    return follows("possible", false, verb);
  if (near(verb))
    return verb.role === "use" && named === "path" ? follows("exists", false, verb) : asObject(verb, true);
  const { intent } = asObject(verb, false);
  if (intent === "passing") return void 0;
  return follows(intent === "create" || intent === "exists" ? intent : "possible", false, verb);
}
function readPhrase(verb, preposition, before, near, named) {
  const between = before.text.slice(verb.end, preposition.start);
  const adjacent = between.trim() === "";
  const file = named === "path";
  const phrase = (intent, firm = false) => reading(intent, firm, `it follows "${verb.word}${adjacent ? "" : " ..."} ${preposition.word}"`);
  const { role } = preposition;
  if (verb.role === "use") return near && file ? phrase("exists") : void 0;
  if (verb.role === "exists")
    return near && (file || role === "beside") ? phrase("exists", file && adjacent && role === "in") : void 0;
  if (!near || role === "with") return phrase(verb.role === "delete" || !near ? "possible" : "create");
  if (role === "from")
    return phrase("exists", file && wordCount(between) <= REACH && (verb.role === "move" || verb.role === "delete"));
  if (role === "beside") return phrase("exists");
  if (verb.role === "new" || verb.role === "create") return phrase(file ? "create" : "possible");
  if (verb.role === "add") return phrase("modify");
  if (role === "to") return phrase(adjacent && verb.role === "modify" && verb.word.endsWith("s") ? "modify" : "create");
  return phrase(
    "modify",
    file && verb.role !== "move" && preposition.word !== "at" && !before.text.slice(preposition.end).includes(":")
  );
}
function readPredicate(before, after, named) {
  const verb = after.cues.find(isVerb);
  const place = before.cues.findLast(
    ({ role, end }) => (role === "in" || role === "beside" || role === "from") && wordCount(before.text.slice(end)) <= 1
  );
  if (place && wordCount(before.text.slice(0, place.start).replace(/^[^:：]*[:：]/, "")) === 0) {
    const why2 = `the plan works "${place.word}" it`;
    if (verb?.role === "create" || verb?.role === "new")
      return reading(named === "path" ? "create" : "possible", false, why2);
    return reading("modify", verb !== void 0 && verb.role !== "use", why2);
  }
  if (place && place.role !== "in" && (named === "path" || place.role === "beside"))
    return follows("exists", false, place);
  const gap = after.text.slice(0, verb?.start);
  if (!verb || gap.includes(NAME)) return void 0;
  const why = `it is followed by "${verb.word}"`;
  if (/\b(will|must|should|needs?|has|have)\b/.test(gap) && wordCount(gap) <= 2 * REACH) {
    return verb.role === "use" ? void 0 : reading(asObject(verb, false).intent, false, why);
  }
  if (wordCount(gap) > 2) return void 0;
  if (verb.role === "new") return reading("create", false, why);
  const statesPresence = verb.role === "exists" && /^(already|current|exist|defined|located|lives|[^a-z])/i.test(verb.word);
  return statesPresence ? reading("exists", /^[\s()]*(is |are )?$/.test(gap), why) : void 0;
}

// src/plan/mentions/scripts.ts
var RUNNERS = /^(npm|pnpm|yarn|bun|make|just|task|mise)$/;
var SCOPE_FLAGS = /^(-w|--workspace|--filter|-F|--prefix|-C|--cwd|--dir|--directory|-d|workspace)$/;
var VALUE_FLAGS = /^(-f|--file|--justfile|-t|--taskfile|-j)$/;
var BUILT_IN = /^(add|install|i|ci|remove|rm|up|update|upgrade|exec|dlx|x|create|init|link|pack|publish|audit|outdated|why|list|ls|info|pm|version|config|cache|store|workspaces|dedupe|prune|rebuild|patch|deploy|setup|env)$/;
var SCRIPT_NAME = /^[A-Za-z](?:[\w:.-]*\w)?$/;
function scriptMention(words, source, folder) {
  const [program = "", ...rest] = words;
  if (!RUNNERS.test(program) || rest.includes("--if-present")) return void 0;
  const runner = program;
  let scope = folder;
  const operands = [];
  for (let index = 0; index < rest.length && rest[index] !== "--"; index++) {
    const [flag = "", inline] = (rest[index] ?? "").split("=");
    const scopes = SCOPE_FLAGS.test(flag) && !(runner === "pnpm" && flag === "-w") && (operands.length === 0 || runner === "npm" || runner === "make");
    if (scopes) scope = inline ?? rest[++index];
    else if (VALUE_FLAGS.test(flag) && inline === void 0) index++;
    else if (!flag.startsWith("-") && inline === void 0) operands.push(flag.replace(/\)$/, ""));
  }
  const ran = /^run(-script)?$/.test(operands[0] ?? "") && !["make", "just", "task"].includes(runner);
  const script = operands[ran ? 1 : 0] ?? "";
  if (!SCRIPT_NAME.test(script) || /\.[cm]?[jt]sx?$/.test(script)) return void 0;
  if (!ran && !runsWithoutRun(runner, script)) return void 0;
  const explicit = runner === "yarn" || runner === "bun" || runner === "pnpm" && !ran ? script.includes(":") : true;
  const start = source.indexOf(program);
  const end = source.indexOf(script, source.indexOf(ran ? " run" : " ", start) + (ran ? 4 : 0)) + script.length;
  return { kind: "command", subject: source.slice(start, end), runner, script, explicit, scope };
}
function runsWithoutRun(runner, script) {
  if (runner === "npm") return script === "test" || script === "start";
  if (runner === "mise" || runner === "bun" && (script === "test" || script === "build")) return false;
  return runner === "make" || runner === "just" || runner === "task" || !BUILT_IN.test(script);
}
function bareScriptMentions(block) {
  const text = block.text.replace(/`[^`]*`/g, (span) => span.replace(/[^\n]/g, " "));
  return [...text.matchAll(/\b(?:(?:npm|pnpm|yarn|bun|mise) run|npm|make) [a-z][\w:-]*/g)].flatMap(
    ({ 0: source, index }) => {
      const invocation = scriptMention(source.split(" "), source);
      if (!invocation) return [];
      const found = intentAt(block, index, index + source.length, "command");
      const plain = / run |[:-]/.test(source) || /\b[Rr]un:? $/.test(text.slice(Math.max(0, index - 6), index));
      const doubted = found.intent === "none" || found.intent === "possible" || !plain;
      return [
        {
          ...invocation,
          line: lineAt(block, index),
          ...reading(doubted ? "possible" : "exists", !doubted, "the plan runs it")
        }
      ];
    }
  );
}

// src/plan/mentions/shell.ts
var CREATES = /^(touch|mkdir|tee)$/;
var RUNS = /^(node|tsx|ts-node|deno|python3?|bash|sh|ruby|source|pwsh)$/;
var TESTS_PRESENCE = /^(ls|test|\[|stat|find|echo|curl|docker|ssh|kubectl)$/;
function shellMentions(text, line, around) {
  const mentions = [];
  let folder;
  for (const command of text.replace(/(^|\s)#.*/, "").split(/&&|\|\||[;|]/)) {
    const words = command.match(/"[^"]*"|'[^']*'|(?:\\ |\S)+/g)?.map((word) => word.replace(/^["']|["']$/g, "")) ?? [];
    while (/^([$>(]|sudo|time|git|\w+=.*)$/.test(words[0] ?? "")) words.shift();
    if (words[0]?.replace("(", "") === "cd") folder = words[1];
    const script = scriptMention(words, command, folder);
    if (script) mentions.push({ ...script, line, ...asInvocation(around()) });
    mentions.push(...pathArguments(words, line, around));
  }
  return mentions;
}
function asInvocation(found) {
  const doubted = found.intent === "none" || found.intent === "possible" || found.intent === "create" && found.firm;
  return doubted ? found : reading("exists", true, "the plan runs it");
}
function pathArguments(words, line, around) {
  const [program = ""] = words;
  const operands = words.filter((word) => !word.startsWith("-"));
  const moves = /^(mv|cp)$/.test(program);
  const mentions = words.flatMap((word, index) => {
    const token = word.includes(" ") && !word.includes("/") ? void 0 : parsePath(word);
    if (!token) return [];
    const given = `it is given to "${program}"`;
    const written = CREATES.test(program) || /^(>>?|-o|--out(put)?\S*)$/.test(words[index - 1] ?? "") || moves && word === operands.at(-1);
    const launched = index === 1 && RUNS.test(program) || index === 2 && words[1] === "run";
    const run = isFileName(word) && (launched || index === 0 && word.includes("/"));
    let found = isFileName(token.path) && !TESTS_PRESENCE.test(program) ? PASSING : reading("possible", false, given);
    if (written) found = reading("create", false, given);
    else if (program === "rm" || program === "mv") found = reading("delete", false, given);
    else if (run) found = { ...asInvocation(around()), firm: false };
    return [{ kind: "path", subject: word, line, ...found, path: token.path, ranges: [] }];
  });
  const [source, target] = mentions;
  if (program === "mv" && source && target && mentions.length === 2) source.movedTo = target.path;
  return mentions;
}

// src/plan/mentions/tree.ts
var ENTRY2 = /^([\s│├└─┬┣┗┃━|`+\\-]*)([^\s#│]+)(.*)$/u;
function treeMentions(block) {
  const entries = block.text.split("\n").flatMap((text, offset) => {
    const [, margin = "", name, note = ""] = ENTRY2.exec(text) ?? [];
    return name && /[\p{L}\d.]/u.test(name) ? [{ column: margin.length, name, note, line: block.line + offset }] : [];
  });
  const pathlike = entries.filter(({ name }) => name.endsWith("/") || isFileName(name)).length;
  if (pathlike < 2 || pathlike < entries.length * 0.6 || entries.some(({ name }) => name.startsWith("./") && isFileName(name)))
    return void 0;
  const title = wordsOf(block.leads.at(-1) ?? block.headings.at(-1) ?? "");
  const current = title.cues.find(({ role, word }) => role === "exists" && /^(cur|exist|[^a-z])/i.test(word));
  const unmarked = current ? reading("exists", false, `its tree is marked "${current.word}"`) : reading("create", false, "it stands in a drawn layout");
  const parents = [];
  return entries.flatMap((entry) => {
    while ((parents.at(-1)?.column ?? -1) >= entry.column) parents.pop();
    const folders = parents.map(({ name }) => name.replace(/\/?$/, "/")).join("");
    const mark = readNote(entry.note);
    const inherited = parents.findLast((parent) => parent.mark?.intent === "create")?.mark;
    parents.push({ ...entry, mark });
    const token = parsePath(folders + entry.name);
    if (!token) return [];
    const own = {
      kind: "path",
      subject: entry.name,
      line: entry.line,
      ...mark ?? inherited ?? unmarked,
      path: token.path,
      ranges: [],
      drawn: true
    };
    const listed = (entry.name.endsWith("/") ? entry.note.match(/[\w-]+\.\w+/g) ?? [] : []).filter(isFileName);
    return [
      own,
      ...listed.map(
        (name) => ({
          ...own,
          ...reading("possible", false, own.why),
          subject: name,
          path: own.path + name
        })
      )
    ];
  });
}
function readNote(note) {
  const { text, cues } = wordsOf(note);
  const cue = cues.find(({ role }) => role === "new") ?? cues[0];
  if (!cue || !["new", "create", "modify", "delete", "exists"].includes(cue.role)) return void 0;
  const first = !new RegExp("\\p{L}", "u").test(text.slice(0, cue.start));
  if (!first && cue.role !== "new") return void 0;
  const alone = first && /^\s*(?:[)\]:,(—–-]|$)/.test(text.slice(cue.end));
  return alone || cue.role === "new" ? reading(asObject(cue, true).intent, alone, `it is marked "${cue.word}"`) : void 0;
}

// src/plan/mentions/code.ts
var SHELL = /^(bash|sh|shell|zsh|console|terminal|powershell|ps1|pwsh|cmd)$/;
var PLAIN = /^(|text|txt|plain|plaintext|tree)$/;
var FILE_COMMENT = /^\s*(?:\/\/|#|--|\/\*|<!--)\s*(?:(?:file|in|from|path):?\s+)?(\S+?):?(?:\s+[(—–-].*|\s*\*\/|\s*-->)?$/i;
function codeMentions(block, lastFile) {
  const language = block.fence?.language ?? "";
  const tree = SHELL.test(language) || PLAIN.test(language) ? treeMentions(block) : void 0;
  if (tree) return tree;
  const files = fileComments(block);
  const quotes = quoteMentions(block, files[0] ?? lastFile);
  return [
    ...files,
    ...quotes,
    ...SHELL.test(language) || PLAIN.test(language) ? commands(block, SHELL.test(language)) : []
  ];
}
function fileComments(block) {
  return block.text.split("\n").flatMap((text, offset) => {
    const subject = text.length < 300 ? FILE_COMMENT.exec(text)?.[1] : void 0;
    const token = subject === void 0 ? void 0 : parsePath(subject);
    if (!subject || !token) return [];
    return [
      {
        kind: "path",
        subject,
        line: block.line + offset,
        ...reading("create", false, "it heads a code block"),
        path: token.path,
        ranges: token.ranges
      }
    ];
  });
}
function commands(block, certainlyShell) {
  const around = () => readAside(block) ?? PASSING;
  const mentions = [];
  let heredoc;
  for (const [offset, text] of block.text.split("\n").entries()) {
    if (heredoc !== void 0) {
      if (text.trim() === heredoc) heredoc = void 0;
      continue;
    }
    heredoc = /<<-?\s*["']?(\w+)/.exec(text)?.[1];
    if (text.length < 1e3) mentions.push(...shellMentions(text, block.line + offset, around));
  }
  if (certainlyShell) return mentions;
  const isCommand = (mention) => mention.kind === "command" && (mention.subject.includes(" run ") || block.text.split("\n")[mention.line - block.line]?.trim().replace(/^\$ /, "") === mention.subject);
  return mentions.map(
    (mention) => isCommand(mention) || mention.intent === "create" ? mention : { ...mention, intent: "possible", firm: false }
  );
}

// src/plan/mentions/dependencies.ts
var STACK = /tech(nology)? stack|dependenc|language\/version|librar(y|ies)|frameworks?\b|技术栈|依赖|依存|기술 스택|зависимост|стек/i;
var LABEL = /(?:^|\n)([^\n:：]{0,50})[:：][^\n]*$/;
var CANDIDATE = /`((?:@[\w.-]+\/)?[A-Za-z][\w./-]*?)(?:(?:@|==| )[v^~]?(\d[\d.]*)(?:\.?x)?)?`(?: \(?v?(\d[\d.]*\d|\d))?|(?<![\w`/.@-])((?:@[\w.-]+\/)?[A-Za-z][\w.-]*\w)(?:(?:@| )[v^~]?(\d+(?:\.\d+)*)(?![\w%-]|\.\d))?(?![\w/`])/g;
var IN_USE_BEFORE = /(?:already (?:depends? on|installed:?)|(?:existing|installed) (?:dependency|package|library|crate),?|(?:project|repo|repository|app|we) (?:already )?depends? on)(?: the)? $/i;
var IN_USE_AFTER = /^(?: (?:package|library|crate|dependency))?,? ?(?:\(|which )?(?:is |are )?(?:already (?:installed|an? (?:dev ?)?dependency|in (?:our |the )?`?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|requirements\.txt|dependencies))|installed\b|an existing dependency|existing dependency)/i;
var USES = /\b(?:uses?|using|runs? on|built (?:on|with)|(?:is|are) on|pinned to|currently on)(?: the)? $/i;
function dependencyMentions(block) {
  const inStack = STACK.test(block.leads.at(-1) ?? block.headings.at(-1) ?? "");
  const mayLabelStack = STACK.test(block.text);
  return [...block.text.matchAll(CANDIDATE)].flatMap((match) => {
    const { 0: whole, index: start } = match;
    const name = match[1] ?? match[4] ?? "";
    const version = match[2] ?? match[3] ?? match[5];
    const end = start + whole.length;
    const before = block.text.slice(Math.max(0, start - 200), start);
    const listed = inStack || mayLabelStack && STACK.test(LABEL.exec(before)?.[1] ?? "");
    const packagelike = (match[1] !== void 0 || /[@-]/.test(name)) && !/[A-Z]|\.\w+$/.test(name);
    if (!listed && !packagelike && !version) return [];
    const stated = IN_USE_BEFORE.exec(before)?.[0] ?? IN_USE_AFTER.exec(block.text.slice(end, end + 80))?.[0];
    const used = USES.exec(before)?.[0];
    let found = reading("possible", false, "the plan names it");
    if (stated || version && (listed || used)) {
      const { intent, why } = intentAt(block, start, end);
      if (intent === "none" || intent === "possible" || intent === "create" && why.startsWith("it follows"))
        return [];
      found = reading(
        "exists",
        /already|depend/i.test(stated ?? "") && packagelike,
        stated || used ? `the plan says "${(stated ?? used)?.replace(/^[\s,(]+/, "").trim()}"` : "it is listed in the plan's stack"
      );
    }
    const subject = whole.startsWith("`") && match[3] ? name : whole.replaceAll("`", "");
    return [{ kind: "dependency", subject, line: lineAt(block, start), ...found, name, version }];
  });
}

// src/plan/mentions/symbol-token.ts
var SYMBOL = /^(?:(?:async|export|pub|func|function|fn|def|class|type|const|interface|struct|enum)\s+)*[&*<]?((?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*)([A-Za-z_$][\w$]*)(\s?\(.*|\s?\/?>|<.*>|\[\])?$/s;
var LITERALS = /^(true|false|null|nil|none|undefined|string|number|boolean|bool|int|float|void|any|this|self|if|else|for|return|async|await|error|type|class|const)$/i;
var isCompound = (name) => /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/.test(name);
function parseSymbol(token, spanned) {
  const [, prefix = "", name, rest] = SYMBOL.exec(token) ?? [];
  if (!name || name.length < 3 || LITERALS.test(name) || PLACEHOLDER.test(name)) return void 0;
  const called = rest?.startsWith("(") ?? false;
  if (!spanned && !called && !isCompound(name)) return void 0;
  const brandlike = !spanned && /^(?:[A-Z][a-z]+[A-Z]+[a-z]*|[A-Z]+[a-z]+|[a-z]+[A-Z]+s?|[a-z][A-Z][a-z]+)$/.test(name);
  return {
    name,
    qualifier: prefix.replace(/\W+$/, "") || void 0,
    written: prefix + name,
    wordlike: !called && (brandlike || !isCompound(name))
  };
}

// src/plan/mentions/prose.ts
var TOKEN = /`([^`]+)`|\w+:\/\/\S+|(?:[\w@$~./\\*-]|(?<=\/)[([{<][\w.,-]*[)\]}>])(?:[\wÀ-ɏЀ-ӿ@$~./\\*+-]|[[{<][\w.,-]*[\]}>]|(?<=\/)\(\w+\)|::|[:#](?=L?\d)|(?<=\d)[,–](?=\d))*(?:\(\))?/g;
var LINES_AFTER = /^[\s,(（]*(around|about|near|approx\.?|at|on)?\s*(~)?\s*(?:(?:lines?\s*(~)?|L)(\d[\d,\sL–-]*)|第?\s*(\d[\d–-]*)\s*行)/i;
var CITED = reading("exists", true, "the plan cites its lines");
var TEST_NAME = /^[Tt]est[A-Z_]/;
var MOVE = /^\s*(?:→|->|=>|to|into)\s*$/;
function proseMentions(block) {
  const placed = [];
  const others = [];
  const targets = new Map(block.links.map(({ text, url }) => [text.replaceAll("`", ""), url]));
  for (const { 0: whole, 1: span, index: start } of block.text.matchAll(TOKEN)) {
    const token = span?.trim() ?? whole.replace(/[.*-]+$/, "");
    if (token.length > 300 || span === void 0 && !/[./\\_(]|.[A-Z]|file$/.test(token)) continue;
    if (span === void 0 && token.includes("\\") && /\b[A-Z]:\\[^\n`]*$/.test(block.text.slice(Math.max(0, start - 80), start + 1)))
      continue;
    const end = start + (span === void 0 ? token.length : whole.length);
    const line = lineAt(block, start);
    const path = span === void 0 || isSpannedPath(token) ? parsePath(token) : void 0;
    const symbol = path ? void 0 : parseSymbol(token, span !== void 0);
    if (path) {
      const mention = pathMention(
        block,
        { kind: "path", subject: token, line, ...intentAt(block, start, end, "path") },
        path,
        end
      );
      const target = targets.get(token);
      const elsewhere = target !== void 0 && (target.includes("://") || !target.includes(path.path));
      const doubtful = elsewhere || span === void 0 && !isFileName(path.path) && !token.endsWith("/");
      placed.push({ mention: doubtful ? hedged(mention) : mention, start, end });
      if (path.symbol) others.push(...symbolInFile(path, mention));
    } else if (symbol) {
      const { written: subject, ...rest } = symbol;
      const isKey = span === void 0 && start === 0 && block.text[end] === ":";
      const found = intentAt(block, start, end);
      const cited = found.intent !== "none" && !found.firm && LINES_AFTER.test(block.text.slice(end, end + 60));
      const mention = { kind: "symbol", subject, line, ...cited ? CITED : found, ...rest };
      placed.push({ mention: isKey || targets.get(token)?.includes("://") ? hedged(mention) : mention, start, end });
    } else if (span !== void 0)
      others.push(...shellMentions(token, line, () => intentAt(block, start, end, "command")));
  }
  for (const [index, right] of placed.entries()) relate(block, placed[index - 1], right);
  return [...placed.map(({ mention }) => mention), ...others, ...linkMentions(block)];
}
var isSpannedPath = (token) => !/\s/.test(token.replace(/(?<=\d,) /g, "")) || /^[^\s./][^\s.]*\//.test(token) && !/\s[-./]|\.\w+\s/.test(token) && isFileName(token.replace(/:\d.*/, ""));
function hedged(mention) {
  const settled = mention.intent === "create" || mention.intent === "none";
  return settled ? mention : { ...mention, intent: "possible", firm: false };
}
function pathMention(block, head, token, end) {
  const { path, anchor } = token;
  const [, vague, tilde, innerTilde, english, chinese] = LINES_AFTER.exec(block.text.slice(end, end + 60)) ?? [];
  const column = block.cells?.find(
    ({ header, text }) => /^(lines?|line (no\.?|numbers?|range)|行号)$/i.test(header) && /^(line|L)?s? ?\d/i.test(text)
  );
  const tabled = column && (/\d-\d/.test(column.text) || !/s$/i.test(column.header)) ? column.text : void 0;
  const ranges = token.ranges.length > 0 || !isFileName(path) ? token.ranges : parseRanges(english ?? chinese ?? tabled ?? "");
  const approximate = Boolean(
    tilde || innerTilde || /^(ar|ab|ne|ap)/i.test(vague ?? "") || /[~+]/.test(head.subject.slice(path.length))
  );
  const mention = { ...head, path, ranges, anchor, approximate };
  const settled = head.intent === "none" || head.intent === "create" && head.firm || head.firm && presupposes(head);
  if (settled) return mention;
  if (ranges.length > 0) return { ...mention, ...CITED, firm: head.intent !== "possible" };
  const attached = head.subject.startsWith("@") && !path.startsWith("@") && head.intent !== "possible";
  return attached ? { ...mention, ...reading("exists", true, 'the plan attaches it with "@"') } : mention;
}
function symbolInFile(token, { line, intent, firm, why }) {
  const symbol = parseSymbol(token.symbol ?? "", true);
  if (!symbol) return [];
  const { written: subject, ...rest } = symbol;
  return [
    {
      kind: "symbol",
      subject,
      line,
      ...rest,
      file: token.path,
      intent: intent === "passing" ? "possible" : intent,
      firm,
      why
    }
  ];
}
function relate(block, left, right) {
  if (!left) return;
  const gap = block.text.slice(left.end, right.start);
  const [a, b] = [left.mention, right.mention];
  if (a.kind === "path" && b.kind === "path" && MOVE.test(gap) && b.intent === "create") a.movedTo = b.path;
  if (a.kind === "symbol" && b.kind === "symbol" && a.name === b.name && b.intent === "create") b.intent = "passing";
  const symbolFirst = /^\s*(?:(?:function|method|class|type|struct|interface|helper|constant|component|hook|model)\s+)?(?:(?:is |are )?(?:defined |declared )?(?:in|at|from)\s+|\(\s*(?:in\s+)?)$/.test(
    gap
  );
  const fileFirst = /^\s*(?:'s|的|の|\(|[:—–-])\s*$/.test(gap);
  const [symbol, file] = symbolFirst ? [a, b] : fileFirst ? [b, a] : [];
  if (symbol?.kind !== "symbol" || file?.kind !== "path" || !isFileName(file.path)) return;
  if (symbolFirst) symbol.file = file.path;
  const ownLines = !/^\s*\(/.test(gap) || !symbolFirst || wordCount(block.text.slice(0, left.start)) <= REACH;
  if (file.ranges.length > 0 && ownLines && symbol.intent !== "create" && !symbol.wordlike && !/[:—–-]/.test(gap))
    file.holds = symbol.name;
  const unsaid = symbol.intent === "passing" || symbol.intent === "exists" && !symbol.firm;
  const product = file.ranges.length === 0 && (block.ticked || TEST_NAME.test(symbol.name));
  if (unsaid && file.intent !== "create" && !product) {
    Object.assign(symbol, reading("exists", symbolFirst && file.ranges.length > 0, `the plan puts it in ${file.path}`));
  }
  if (symbolFirst && file.intent === "passing" && presupposes(symbol)) {
    Object.assign(file, reading("exists", false, `the plan finds ${symbol.name} in it`));
  }
}
function linkMentions(block) {
  return block.links.flatMap(({ url, text, line }) => {
    if (/^(?:[a-z][\w+.-]*:(?!\d)|\/\/)/i.test(url)) return [];
    const target = decoded(url).replace(/\?.*$/, "");
    const token = target.startsWith("#") ? { path: "", ranges: [], anchor: target.slice(1) } : parsePath(target);
    if (!token) return [];
    const start = Math.max(0, block.text.indexOf(text));
    const found = intentAt(block, start, start + text.length, "path");
    const linked = found.intent === "passing" ? reading("exists", false, "the plan links to it") : found;
    const { path, ranges, anchor } = token;
    return [
      {
        kind: "path",
        subject: url,
        line,
        ...linked,
        path,
        ranges,
        anchor,
        linked: true
      }
    ];
  });
}
function decoded(url) {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

// src/plan/mentions/index.ts
function findMentions(blocks, lines) {
  let lastFile;
  return blocks.flatMap((block) => {
    if (block.kind === "heading" && block.headings.length < 3) lastFile = void 0;
    const mentions = block.kind === "code" ? codeMentions(block, lastFile) : [...proseMentions(block), ...bareScriptMentions(block), ...dependencyMentions(block)];
    if (block.kind !== "code") {
      lastFile = mentions.findLast((mention) => mention.kind === "path" && isFileName(mention.path)) ?? lastFile;
    }
    return mentions.flatMap((mention) => asWritten(mention, lines)).sort((a, b) => a.line - b.line);
  });
}
function asWritten(mention, lines) {
  const line = lines[mention.line - 1] ?? "";
  if (line.includes(mention.subject)) return [mention];
  const subject = new RegExp([...mention.subject].map(escapeRegExp).join("\\\\?")).exec(line)?.[0];
  return subject ? [{ ...mention, subject }] : [];
}

// src/plan/dates.ts
var MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
var SPELLING = "Write it as YYYY-MM-DD.";
var YEAR_FIRST = /(?<!\d)(\d{4})\s*[-/.年년]\s*(\d{1,2})\s*[-/.月월]\s*(\d{1,2})(?!\d)|^(\d{4})(\d\d)(\d\d)\b/;
var YEAR_LAST = /(?<!\d)(\d{1,2})([-/.])\s?(\d{1,2})\2\s?(\d{4})(?!\d)/;
var DAY_THEN_NAME = /(?<!\d)(\d{1,2})(?:st|nd|rd|th|\.)?[\s-]*(?:of\s+)?([a-z]{3})[a-z]*[.,\s-]+(\d{4})/i;
var NAME_THEN_DAY = /\b([a-z]{3})[a-z]*\.?[\s-]+(\d{1,2})(?:st|nd|rd|th)?[,\s-]+(\d{4})/i;
function readDate(written) {
  const text = written.normalize("NFKC").replace(new RegExp("\\p{Pd}", "gu"), "-");
  const month = (name = "") => MONTHS.indexOf(name.toLowerCase()) + 1;
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  const yearLast = YEAR_LAST.exec(text);
  const dayThenName = DAY_THEN_NAME.exec(text);
  const nameThenDay = NAME_THEN_DAY.exec(text);
  const readings = [];
  if (yearFirst) readings.push(isoDate(yearFirst[0], yearFirst[1], yearFirst[2]));
  else if (yearLast) {
    const [, first, separator, second, year] = yearLast;
    readings.push(isoDate(year, second, first));
    if (separator !== ".") readings.push(isoDate(year, first, second));
  } else if (dayThenName) readings.push(isoDate(dayThenName[3], month(dayThenName[2]), dayThenName[1]));
  else if (nameThenDay) readings.push(isoDate(nameThenDay[3], month(nameThenDay[1]), nameThenDay[2]));
  const [value, other] = new Set(readings.filter((reading2) => reading2 !== void 0));
  if (value === void 0) return { problem: `"${written}" is not a date that can be read. ${SPELLING}` };
  return other === void 0 ? { value } : { problem: `"${written}" could be ${value} or ${other}. ${SPELLING}` };
}
function isoDate(year, month, day) {
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const real = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return real ? date.toISOString().slice(0, 10) : void 0;
}

// src/plan/metadata.ts
var KEYS = {
  status: /^(?:(?:plan|implementation|current) )?(?:status|state|状态|狀態|状態|ステータス|상태|статус|stan|estado|statut)$/,
  lastVerified: /^(?:(?:date )?last ?(?:verified|checked|validated)(?: on| at| date)?|verified(?: on| at))$/,
  supersededBy: /^(?:superseded|superceded|replaced) ?by$/
};
var STATUSES = [
  ["SUPERSEDED", /^(super[sc]eded|replaced|obsolete|deprecated|abandoned|cancell?ed|rejected|withdrawn|已?废弃|廃止)/],
  [
    "NOT IMPLEMENTED",
    /^(not |un(implemented|started)|incomplete|partial|draft|propos|plann|pending|to ?do|open|new|active|ready|accepted|approved|(in|under) |review|wip|blocked|on hold|backlog|implementing|未|待|进行中|草案|черновик|в работе)/
  ],
  [
    "IMPLEMENTED",
    /^(implemented|done|completed?\b|shipped|finished|delivered|released|merged|landed|已完成|已实现|完成|完了|実装済|완료|выполнен|реализован|виконан)/
  ]
];
function readMetadata(blocks, sections) {
  const metadata = {};
  const parts = sections.filter(({ kind, depth }) => kind === "heading" && depth > 1);
  const body = parts.find(({ title }) => !/^(meta|status|document|info|last verified)/i.test(title))?.line;
  for (const { key, raw, line, ownPart } of blocks.flatMap((block, index) => pairsIn(block, blocks[index - 1]))) {
    const name = key.toLowerCase().replace(/[^\p{L}]+/gu, " ").trim();
    if (KEYS.lastVerified.test(name)) metadata.lastVerified ??= { raw, line, ...readDate(raw) };
    if (line > (body ?? line) && !ownPart) continue;
    if (KEYS.status.test(name)) metadata.status ??= readStatus(raw, line);
    if (KEYS.supersededBy.test(name)) metadata.supersededBy ??= { raw, line, value: raw };
  }
  const successor = /(?:super[sc]eded|replaced)\W+by\W*(\S.*)/i.exec(metadata.status?.raw ?? "")?.[1];
  if (successor && metadata.status)
    metadata.supersededBy ??= { raw: successor, line: metadata.status.line, value: successor };
  return metadata;
}
function readStatus(raw, line) {
  const text = raw.toLowerCase().replace(/[_-]/g, " ").replace(/^[^\p{L}]+/u, "");
  const value = STATUSES.find(([, pattern]) => pattern.test(text))?.[0];
  const problem = `"${raw}" is not a status. Write NOT IMPLEMENTED, IMPLEMENTED or SUPERSEDED.`;
  return value ? { raw, line, value } : { raw, line, problem };
}
function pairsIn(block, previous) {
  const { line, cells } = block;
  const clean = (text) => text.replaceAll("`", "").trim();
  if (block.kind === "code" || block.leads.some((lead) => /^(todos|tasks?)$/.test(lead))) return [];
  if (cells) {
    const [first, second] = cells;
    const columns = previous?.cells?.[0]?.header === "" && cells.some(({ header }) => KEYS.lastVerified.test(header.toLowerCase()));
    if (columns) return cells.map(({ header, text }) => ({ key: header, raw: clean(text), line }));
    const isHeaderRow = first?.header === "" && cells.some(({ text }) => KEYS.lastVerified.test(text.toLowerCase())) && !/\d/.test(block.text);
    return first && second && cells.length === 2 && !isHeaderRow ? [{ key: first.text, raw: clean(second.text), line }] : [];
  }
  const pairs = block.text.split("\n").flatMap(
    (text, offset) => text.split(/ [|·] /).flatMap((part) => {
      const [, key, raw] = /^([^:：]{1,30})[:：]\s*(\S.*)$/.exec(part) ?? [];
      return key && raw ? [{ key, raw: clean(raw), line: line + offset }] : [];
    })
  );
  if (previous?.kind !== "heading" || block.kind !== "prose" || block.listed || pairs.length > 0) return pairs;
  return [
    { key: previous.text, raw: clean(block.text.split("\n")[0] ?? ""), line, ownPart: previous.headings.length <= 1 }
  ];
}

// src/plan/read.ts
var MAX_BYTES = 1024 * 1024;
var BASE_MILLISECONDS = 5e3;
var MILLISECONDS_PER_BYTE = 3e3 / 1e5;
var sandbox = once(() => createContext());
function readPlan(path, text, budget) {
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_BYTES)
    throw new CouldNotRun(`${path} is larger than the limit of 1 MB. Split it into smaller plans.`);
  const timeout = budget ?? Math.ceil(BASE_MILLISECONDS + bytes * MILLISECONDS_PER_BYTE);
  try {
    return runInContext("read()", Object.assign(sandbox(), { read: () => read(path, text) }), { timeout });
  } catch (error) {
    const { code, name } = error;
    if (name === "RangeError") throw tooDeep(path);
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const seconds = Math.round(timeout / 1e3);
    throw new CouldNotRun(
      `${path} was not parsed within the limit of ${seconds} s. Split it, or put generated text in a code fence.`
    );
  }
}
var tooDeep = (path) => new CouldNotRun(`${path} is nested deeper than the limit of ${MAX_DEPTH} levels. Flatten its lists and quotes.`);
function read(path, text) {
  const lines = text.replace(/^\uFEFF/, "").replace(/[\u00A0\u202F]/g, " ").split(/\r\n?|\n/);
  const markdown = parseMarkdown(lines);
  if (markdown.depth > MAX_DEPTH) throw tooDeep(path);
  const { blocks, tasks, sections: found } = outline(markdown, lines);
  const sections = closeSections([...found, ...markdown.tags], blocks, lines);
  return {
    path,
    lines,
    sections,
    blocks,
    tasks,
    metadata: readMetadata(blocks, sections),
    mentions: findMentions(blocks, lines),
    silences: markdown.silences
  };
}

export {
  CODE_EXTENSIONS,
  GENERATED_FOLDERS,
  extensionOf,
  isFileName,
  blocksIn,
  sectionText,
  lineAt,
  fold,
  createMatcher,
  isVerb,
  presupposes,
  findAsides,
  sentenceAround,
  wordCount,
  readAside,
  intentAt,
  readPlan
};
