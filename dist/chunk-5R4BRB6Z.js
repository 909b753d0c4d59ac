import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  blankLine,
  classifyCharacter,
  factorySpace,
  fromMarkdown,
  markdownLineEnding,
  markdownLineEndingOrSpace,
  markdownSpace,
  normalizeIdentifier,
  resolveAll,
  splice
} from "./chunk-GPQQGCHA.js";
import {
  intentAt
} from "./chunk-I5BDK3RS.js";
import {
  PASSING,
  REACH,
  asObject,
  presupposes,
  readAside,
  reading,
  wordCount,
  wordsOf
} from "./chunk-YVGLROFH.js";
import {
  blocksIn,
  closeSections,
  createMatcher,
  lineAt
} from "./chunk-VVIQCAAO.js";
import {
  PLACEHOLDER,
  isFileName,
  parsePath,
  parseRanges
} from "./chunk-55RV473K.js";
import {
  CouldNotRun
} from "./chunk-HDT3ERCX.js";
import {
  unique
} from "./chunk-OC2OFPTY.js";
import {
  escapeRegExp
} from "./chunk-BCWLHWTA.js";
import {
  __commonJS,
  __toESM
} from "./chunk-4GLGME67.js";

// node_modules/format/format.js
var require_format = __commonJS({
  "node_modules/format/format.js"(exports, module) {
    (function() {
      var namespace;
      if (typeof module !== "undefined") {
        namespace = module.exports = format;
      } else {
        namespace = (function() {
          return this || (1, eval)("this");
        })();
      }
      namespace.format = format;
      namespace.vsprintf = vsprintf;
      if (typeof console !== "undefined" && typeof console.log === "function") {
        namespace.printf = printf;
      }
      function printf() {
        console.log(format.apply(null, arguments));
      }
      function vsprintf(fmt, replacements) {
        return format.apply(null, [fmt].concat(replacements));
      }
      function format(fmt) {
        var argIndex = 1, args = [].slice.call(arguments), i = 0, n = fmt.length, result = "", c, escaped = false, arg, tmp, leadingZero = false, precision, nextArg = function() {
          return args[argIndex++];
        }, slurpNumber = function() {
          var digits = "";
          while (/\d/.test(fmt[i])) {
            digits += fmt[i++];
            c = fmt[i];
          }
          return digits.length > 0 ? parseInt(digits) : null;
        };
        for (; i < n; ++i) {
          c = fmt[i];
          if (escaped) {
            escaped = false;
            if (c == ".") {
              leadingZero = false;
              c = fmt[++i];
            } else if (c == "0" && fmt[i + 1] == ".") {
              leadingZero = true;
              i += 2;
              c = fmt[i];
            } else {
              leadingZero = true;
            }
            precision = slurpNumber();
            switch (c) {
              case "b":
                result += parseInt(nextArg(), 10).toString(2);
                break;
              case "c":
                arg = nextArg();
                if (typeof arg === "string" || arg instanceof String)
                  result += arg;
                else
                  result += String.fromCharCode(parseInt(arg, 10));
                break;
              case "d":
                result += parseInt(nextArg(), 10);
                break;
              case "f":
                tmp = String(parseFloat(nextArg()).toFixed(precision || 6));
                result += leadingZero ? tmp : tmp.replace(/^0/, "");
                break;
              case "j":
                result += JSON.stringify(nextArg());
                break;
              case "o":
                result += "0" + parseInt(nextArg(), 10).toString(8);
                break;
              case "s":
                result += nextArg();
                break;
              case "x":
                result += "0x" + parseInt(nextArg(), 10).toString(16);
                break;
              case "X":
                result += "0x" + parseInt(nextArg(), 10).toString(16).toUpperCase();
                break;
              default:
                result += c;
                break;
            }
          } else if (c === "%") {
            escaped = true;
          } else {
            result += c;
          }
        }
        return result;
      }
    })();
  }
});

// src/plan/read.ts
import { runInNewContext } from "node:vm";

// src/plan/markdown/front-matter.ts
var ENTRY = /^(\s*(?:-\s+)?)(?:([\w -]+?)\s*[:=](?:\s+|$))?(.*)$/;
function readFrontMatter(lines, line, endLine) {
  const matter2 = { blocks: [], sections: [], tasks: [] };
  const parents = [];
  for (let number = line + 1; number < endLine; number++) {
    const [, margin = "", key, rawValue = ""] = ENTRY.exec(lines[number - 1] ?? "") ?? [];
    const value2 = rawValue.trim().replace(/^(["'])(.*)\1$|^[>|]-?$/, "$2");
    if (key === void 0 && value2 === "") continue;
    while ((parents.at(-1)?.indent ?? -1) >= margin.length) parents.pop();
    const leads = parents.map((parent) => parent.key);
    if (key !== void 0) parents.push({ indent: margin.length, key });
    if (margin === "" && key)
      matter2.sections.push({ kind: "key", title: key, depth: 7, line: number, endLine: number });
    const section = matter2.sections.at(-1);
    if (section) section.endLine = number;
    if (value2 !== "") {
      const text = key === void 0 ? value2 : `${key}: ${value2}`;
      matter2.blocks.push({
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
      matter2.tasks.push({ text: value2, done: false, line: number, endLine: number });
    const task = matter2.tasks.at(-1);
    if (!task) continue;
    task.endLine = number;
    if (key === "content") task.text = value2;
    if (key === "status") task.done = /^(completed?|done)$/i.test(value2);
  }
  return matter2;
}

// src/plan/markdown/inline.ts
function flatten(nodes, firstLine, source) {
  const links = [];
  let text = "";
  let line = firstLine;
  const append = (part) => {
    text += part;
    line += part.split("\n").length - 1;
  };
  const visit = (node) => {
    append("\n".repeat(Math.max(0, source.lineOf(node) - line)));
    const start = text.length;
    if (node.type === "text" || node.type === "html")
      append(node.value.replaceAll("`", "'").replace(/<br\s*\/?>/gi, "; "));
    else if (node.type === "inlineCode") append(`\`${node.value.replaceAll("`", "'")}\``);
    else if (node.type === "emphasis" || node.type === "strong") {
      const delimiter = literalDelimiter(node, source.text);
      append(delimiter);
      node.children.forEach(visit);
      append(delimiter);
    } else if (node.type === "link" || node.type === "linkReference") node.children.forEach(visit);
    const url = "url" in node ? node.url : "identifier" in node ? source.definitions.get(node.identifier) : void 0;
    if (url) links.push({ url, text: text.slice(start), line: source.lineOf(node) });
  };
  nodes.forEach(visit);
  return { text, links };
}
function literalDelimiter(node, source) {
  const start = node.position?.start.offset ?? 0;
  const end = node.position?.end.offset ?? 0;
  const mark = source.charAt(start);
  const inPath = source[start - 1] === "/" && (mark === "_" || source[end] === "/");
  const inName = mark === "_" && /^(\/|\.\w)/.test(source.slice(end, end + 2));
  return inPath || inName ? mark.repeat(node.type === "strong" ? 2 : 1) : "";
}

// src/plan/markdown/blocks.ts
var BOX = /^\[([^\]\n]?)\]\*?(?:\s+|$)/u;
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
    this.visitAll(this.markdown.tree.children, []);
    this.addFencesBefore(Number.POSITIVE_INFINITY);
    for (const task of this.result.tasks) {
      if (task.done) for (const block of blocksIn(this.result, task)) block.ticked = true;
    }
    return this.result;
  }
  visitAll(nodes, leads) {
    let leadIn;
    for (const node of nodes) {
      const line = this.markdown.lineOf(node);
      const endLine = this.markdown.endLineOf(node);
      this.addFencesBefore(line);
      const adjacent = leadIn !== void 0 && leadIn === this.result.blocks.at(-1) && !this.tagStartsIn(leadIn.endLine, line);
      const inner = leadIn && adjacent ? [...leads, lastSentence(leadIn.text)] : leads;
      if (node.type === "paragraph")
        leadIn = this.add("prose", line, endLine, leads, flatten(node.children, line, this.markdown));
      else if (node.type === "heading") this.addHeading(node.depth, line, flatten(node.children, line, this.markdown));
      else if (node.type === "list") for (const item of node.children) this.addItem(item, inner);
      else if (node.type === "table") this.addTable(node, inner);
      else if (node.type === "code")
        this.add("code", line, endLine, inner, { text: this.sourceOf(line, endLine), links: [] });
      else if (node.type === "blockquote" || node.type === "footnoteDefinition") this.visitAll(node.children, leads);
      else if (node.type !== "definition" && "value" in node) this.addFrontMatter(line, endLine);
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
    const line = this.markdown.lineOf(first);
    this.addFencesBefore(line);
    const content = flatten(first.children, line, this.markdown);
    const box = BOX.exec(content.text);
    const text = box ? content.text.slice(box[0].trimEnd().length).replace(/^ +/, "") : content.text;
    this.add("prose", line, this.markdown.endLineOf(first), leads, { ...content, text }).listed = true;
    if (typeof item.checked === "boolean" || box && !/[\dA-WYZa-wyz]/.test(box[1] ?? "")) {
      const done = item.checked ?? /[xX✓✔✅]/u.test(box?.[1] ?? "");
      this.result.tasks.push({ text, done, line: this.markdown.lineOf(item), endLine: this.markdown.endLineOf(item) });
    }
    this.visitAll(rest, [...leads, text]);
  }
  addTable(table, leads) {
    let headers;
    for (const row of table.children) {
      const line = this.markdown.lineOf(row);
      const contents = row.children.map((cell) => flatten(cell.children, line, this.markdown));
      const texts = contents.map(({ text }) => text.replaceAll("\n", " "));
      const block = this.add("row", line, line, leads, {
        text: texts.join(" | "),
        links: contents.flatMap(({ links }) => links)
      });
      block.cells = texts.map((text, column) => ({ header: headers?.[column] ?? "", text }));
      headers ??= texts;
    }
  }
  addFrontMatter(line, endLine) {
    Object.assign(this.result, readFrontMatter(this.lines, line, endLine));
  }
  addFencesBefore(line) {
    for (let fence2 = this.pendingFence(); fence2 && fence2.open < line; fence2 = this.pendingFence()) {
      const above = this.result.blocks.at(-1);
      const leads = above?.kind === "prose" ? [...above.leads, lastSentence(above.text)] : [];
      const endLine = fence2.open + Math.max(1, fence2.body.length);
      const block = this.add("code", fence2.open + 1, endLine, leads, { text: fence2.body.join("\n"), links: [] });
      const language = /^[\w+#-]*/.exec(fence2.info)?.[0].toLowerCase() ?? "";
      block.fence = { language, info: fence2.info, balanced: fence2.balanced };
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

// node_modules/devlop/lib/default.js
function ok() {
}

// node_modules/fault/index.js
var import_format = __toESM(require_format(), 1);
var fault = Object.assign(create(Error), {
  eval: create(EvalError),
  range: create(RangeError),
  reference: create(ReferenceError),
  syntax: create(SyntaxError),
  type: create(TypeError),
  uri: create(URIError)
});
function create(Constructor) {
  FormattedError.displayName = Constructor.displayName || Constructor.name;
  return FormattedError;
  function FormattedError(format, ...values) {
    const reason = format ? (0, import_format.default)(format, ...values) : format;
    return new Constructor(reason);
  }
}

// node_modules/micromark-extension-frontmatter/lib/to-matters.js
var own = {}.hasOwnProperty;
var markers = {
  yaml: "-",
  toml: "+"
};
function toMatters(options) {
  const result = [];
  let index = -1;
  const presetsOrMatters = Array.isArray(options) ? options : options ? [options] : ["yaml"];
  while (++index < presetsOrMatters.length) {
    result[index] = matter(presetsOrMatters[index]);
  }
  return result;
}
function matter(option) {
  let result = option;
  if (typeof result === "string") {
    if (!own.call(markers, result)) {
      throw fault("Missing matter definition for `%s`", result);
    }
    result = {
      type: result,
      marker: markers[result]
    };
  } else if (typeof result !== "object") {
    throw fault("Expected matter to be an object, not `%j`", result);
  }
  if (!own.call(result, "type")) {
    throw fault("Missing `type` in matter `%j`", result);
  }
  if (!own.call(result, "fence") && !own.call(result, "marker")) {
    throw fault("Missing `marker` or `fence` in matter `%j`", result);
  }
  return result;
}

// node_modules/micromark-extension-frontmatter/lib/syntax.js
function frontmatter(options) {
  const matters = toMatters(options);
  const flow = {};
  let index = -1;
  while (++index < matters.length) {
    const matter2 = matters[index];
    const code = fence(matter2, "open").charCodeAt(0);
    const construct = createConstruct(matter2);
    const existing = flow[code];
    if (Array.isArray(existing)) {
      existing.push(construct);
    } else {
      flow[code] = [construct];
    }
  }
  return {
    flow
  };
}
function createConstruct(matter2) {
  const anywhere = matter2.anywhere;
  const frontmatterType = (
    /** @type {TokenType} */
    matter2.type
  );
  const fenceType = (
    /** @type {TokenType} */
    frontmatterType + "Fence"
  );
  const sequenceType = (
    /** @type {TokenType} */
    fenceType + "Sequence"
  );
  const valueType = (
    /** @type {TokenType} */
    frontmatterType + "Value"
  );
  const closingFenceConstruct = {
    tokenize: tokenizeClosingFence,
    partial: true
  };
  let buffer;
  let bufferIndex = 0;
  return {
    tokenize: tokenizeFrontmatter,
    concrete: true
  };
  function tokenizeFrontmatter(effects, ok2, nok) {
    const self = this;
    return start;
    function start(code) {
      const position = self.now();
      if (
        // Indent not allowed.
        position.column === 1 && // Normally, only allowed in first line.
        (position.line === 1 || anywhere)
      ) {
        buffer = fence(matter2, "open");
        bufferIndex = 0;
        if (code === buffer.charCodeAt(bufferIndex)) {
          effects.enter(frontmatterType);
          effects.enter(fenceType);
          effects.enter(sequenceType);
          return openSequence(code);
        }
      }
      return nok(code);
    }
    function openSequence(code) {
      if (bufferIndex === buffer.length) {
        effects.exit(sequenceType);
        if (markdownSpace(code)) {
          effects.enter("whitespace");
          return openSequenceWhitespace(code);
        }
        return openAfter(code);
      }
      if (code === buffer.charCodeAt(bufferIndex++)) {
        effects.consume(code);
        return openSequence;
      }
      return nok(code);
    }
    function openSequenceWhitespace(code) {
      if (markdownSpace(code)) {
        effects.consume(code);
        return openSequenceWhitespace;
      }
      effects.exit("whitespace");
      return openAfter(code);
    }
    function openAfter(code) {
      if (markdownLineEnding(code)) {
        effects.exit(fenceType);
        effects.enter("lineEnding");
        effects.consume(code);
        effects.exit("lineEnding");
        buffer = fence(matter2, "close");
        bufferIndex = 0;
        return effects.attempt(closingFenceConstruct, after, contentStart);
      }
      return nok(code);
    }
    function contentStart(code) {
      if (code === null || markdownLineEnding(code)) {
        return contentEnd(code);
      }
      effects.enter(valueType);
      return contentInside(code);
    }
    function contentInside(code) {
      if (code === null || markdownLineEnding(code)) {
        effects.exit(valueType);
        return contentEnd(code);
      }
      effects.consume(code);
      return contentInside;
    }
    function contentEnd(code) {
      if (code === null) {
        return nok(code);
      }
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return effects.attempt(closingFenceConstruct, after, contentStart);
    }
    function after(code) {
      effects.exit(frontmatterType);
      return ok2(code);
    }
  }
  function tokenizeClosingFence(effects, ok2, nok) {
    let bufferIndex2 = 0;
    return closeStart;
    function closeStart(code) {
      if (code === buffer.charCodeAt(bufferIndex2)) {
        effects.enter(fenceType);
        effects.enter(sequenceType);
        return closeSequence(code);
      }
      return nok(code);
    }
    function closeSequence(code) {
      if (bufferIndex2 === buffer.length) {
        effects.exit(sequenceType);
        if (markdownSpace(code)) {
          effects.enter("whitespace");
          return closeSequenceWhitespace(code);
        }
        return closeAfter(code);
      }
      if (code === buffer.charCodeAt(bufferIndex2++)) {
        effects.consume(code);
        return closeSequence;
      }
      return nok(code);
    }
    function closeSequenceWhitespace(code) {
      if (markdownSpace(code)) {
        effects.consume(code);
        return closeSequenceWhitespace;
      }
      effects.exit("whitespace");
      return closeAfter(code);
    }
    function closeAfter(code) {
      if (code === null || markdownLineEnding(code)) {
        effects.exit(fenceType);
        return ok2(code);
      }
      return nok(code);
    }
  }
}
function fence(matter2, prop) {
  return matter2.marker ? pick(matter2.marker, prop).repeat(3) : (
    // @ts-expect-error: They’re mutually exclusive.
    pick(matter2.fence, prop)
  );
}
function pick(schema, prop) {
  return typeof schema === "string" ? schema : schema[prop];
}

// node_modules/mdast-util-frontmatter/lib/index.js
function frontmatterFromMarkdown(options) {
  const matters = toMatters(options);
  const enter = {};
  const exit2 = {};
  let index = -1;
  while (++index < matters.length) {
    const matter2 = matters[index];
    enter[matter2.type] = opener(matter2);
    exit2[matter2.type] = close;
    exit2[matter2.type + "Value"] = value;
  }
  return { enter, exit: exit2 };
}
function opener(matter2) {
  return open;
  function open(token) {
    this.enter({ type: matter2.type, value: "" }, token);
    this.buffer();
  }
}
function close(token) {
  const data = this.resume();
  const node = this.stack[this.stack.length - 1];
  ok("value" in node);
  this.exit(token);
  node.value = data.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g, "");
}
function value(token) {
  this.config.enter.data.call(this, token);
  this.config.exit.data.call(this, token);
}

// node_modules/mdast-util-gfm-footnote/lib/index.js
footnoteReference.peek = footnoteReferencePeek;
function enterFootnoteCallString() {
  this.buffer();
}
function enterFootnoteCall(token) {
  this.enter({ type: "footnoteReference", identifier: "", label: "" }, token);
}
function enterFootnoteDefinitionLabelString() {
  this.buffer();
}
function enterFootnoteDefinition(token) {
  this.enter(
    { type: "footnoteDefinition", identifier: "", label: "", children: [] },
    token
  );
}
function exitFootnoteCallString(token) {
  const label = this.resume();
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "footnoteReference");
  node.identifier = normalizeIdentifier(
    this.sliceSerialize(token)
  ).toLowerCase();
  node.label = label;
}
function exitFootnoteCall(token) {
  this.exit(token);
}
function exitFootnoteDefinitionLabelString(token) {
  const label = this.resume();
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "footnoteDefinition");
  node.identifier = normalizeIdentifier(
    this.sliceSerialize(token)
  ).toLowerCase();
  node.label = label;
}
function exitFootnoteDefinition(token) {
  this.exit(token);
}
function footnoteReferencePeek() {
  return "[";
}
function footnoteReference(node, _, state, info) {
  const tracker = state.createTracker(info);
  let value2 = tracker.move("[^");
  const exit2 = state.enter("footnoteReference");
  const subexit = state.enter("reference");
  value2 += tracker.move(
    state.safe(state.associationId(node), { after: "]", before: value2 })
  );
  subexit();
  exit2();
  value2 += tracker.move("]");
  return value2;
}
function gfmFootnoteFromMarkdown() {
  return {
    enter: {
      gfmFootnoteCallString: enterFootnoteCallString,
      gfmFootnoteCall: enterFootnoteCall,
      gfmFootnoteDefinitionLabelString: enterFootnoteDefinitionLabelString,
      gfmFootnoteDefinition: enterFootnoteDefinition
    },
    exit: {
      gfmFootnoteCallString: exitFootnoteCallString,
      gfmFootnoteCall: exitFootnoteCall,
      gfmFootnoteDefinitionLabelString: exitFootnoteDefinitionLabelString,
      gfmFootnoteDefinition: exitFootnoteDefinition
    }
  };
}

// node_modules/mdast-util-gfm-strikethrough/lib/index.js
handleDelete.attention = attentionDelete;
handleDelete.peek = peekDelete;
function gfmStrikethroughFromMarkdown() {
  return {
    canContainEols: ["delete"],
    enter: { strikethrough: enterStrikethrough },
    exit: { strikethrough: exitStrikethrough }
  };
}
function enterStrikethrough(token) {
  this.enter({ type: "delete", children: [], position: void 0 }, token);
}
function exitStrikethrough(token) {
  this.exit(token);
}
function handleDelete(node, _, state, info) {
  const tracker = state.createTracker(info);
  const sequence = state.stack.includes("strikethrough") ? "~" : "~~";
  const exit2 = state.enter("strikethrough");
  let value2 = tracker.move(sequence);
  value2 += state.containerPhrasing(node, {
    ...tracker.current(),
    before: value2,
    after: "~"
  });
  value2 += tracker.move(sequence);
  exit2();
  return value2;
}
function attentionDelete() {
  return { construct: "strikethrough", markers: ["~"], sizes: [2, 1] };
}
function peekDelete() {
  return "~";
}

// node_modules/mdast-util-gfm-table/lib/index.js
function gfmTableFromMarkdown() {
  return {
    enter: {
      table: enterTable,
      tableData: enterCell,
      tableHeader: enterCell,
      tableRow: enterRow
    },
    exit: {
      codeText: exitCodeText,
      table: exitTable,
      tableData: exit,
      tableHeader: exit,
      tableRow: exit
    }
  };
}
function enterTable(token) {
  const align = token._align;
  ok(align, "expected `_align` on table");
  this.enter(
    {
      type: "table",
      align: align.map(function(d) {
        return d === "none" ? null : d;
      }),
      children: [],
      position: void 0
    },
    token
  );
  this.data.inTable = true;
}
function exitTable(token) {
  this.exit(token);
  this.data.inTable = void 0;
}
function enterRow(token) {
  this.enter({ type: "tableRow", children: [], position: void 0 }, token);
}
function exit(token) {
  this.exit(token);
}
function enterCell(token) {
  this.enter({ type: "tableCell", children: [], position: void 0 }, token);
}
function exitCodeText(token) {
  let value2 = this.resume();
  if (this.data.inTable) {
    value2 = value2.replace(/\\([\\|])/g, replace);
  }
  const node = this.stack[this.stack.length - 1];
  ok(node.type === "inlineCode");
  node.value = value2;
  this.exit(token);
}
function replace($0, $1) {
  return $1 === "|" ? $1 : $0;
}

// node_modules/mdast-util-gfm-task-list-item/lib/index.js
function gfmTaskListItemFromMarkdown() {
  return {
    exit: {
      taskListCheckValueChecked: exitCheck,
      taskListCheckValueUnchecked: exitCheck,
      paragraph: exitParagraphWithTaskListItem
    }
  };
}
function exitCheck(token) {
  const node = this.stack[this.stack.length - 2];
  ok(node.type === "listItem");
  node.checked = token.type === "taskListCheckValueChecked";
}
function exitParagraphWithTaskListItem(token) {
  const parent = this.stack[this.stack.length - 2];
  if (parent && parent.type === "listItem" && typeof parent.checked === "boolean") {
    const node = this.stack[this.stack.length - 1];
    ok(node.type === "paragraph");
    const head = node.children[0];
    if (head && head.type === "text") {
      const siblings = parent.children;
      let index = -1;
      let firstParagraph;
      while (++index < siblings.length) {
        const sibling = siblings[index];
        if (sibling.type === "paragraph") {
          firstParagraph = sibling;
          break;
        }
      }
      if (firstParagraph === node) {
        head.value = head.value.slice(1);
        if (head.value.length === 0) {
          node.children.shift();
        } else if (node.position && head.position && typeof head.position.start.offset === "number") {
          head.position.start.column++;
          head.position.start.offset++;
          node.position.start = { ...head.position.start };
        }
      }
    }
  }
  this.exit(token);
}

// node_modules/micromark-extension-gfm-footnote/lib/syntax.js
var indent = {
  tokenize: tokenizeIndent,
  partial: true
};
function gfmFootnote() {
  return {
    document: {
      [91]: {
        name: "gfmFootnoteDefinition",
        tokenize: tokenizeDefinitionStart,
        continuation: {
          tokenize: tokenizeDefinitionContinuation
        },
        exit: gfmFootnoteDefinitionEnd
      }
    },
    text: {
      [91]: {
        name: "gfmFootnoteCall",
        tokenize: tokenizeGfmFootnoteCall
      },
      [93]: {
        name: "gfmPotentialFootnoteCall",
        add: "after",
        tokenize: tokenizePotentialGfmFootnoteCall,
        resolveTo: resolveToPotentialGfmFootnoteCall
      }
    }
  };
}
function tokenizePotentialGfmFootnoteCall(effects, ok2, nok) {
  const self = this;
  let index = self.events.length;
  const defined = self.parser.gfmFootnotes || (self.parser.gfmFootnotes = []);
  let labelStart;
  while (index--) {
    const token = self.events[index][1];
    if (token.type === "labelImage") {
      labelStart = token;
      break;
    }
    if (token.type === "gfmFootnoteCall" || token.type === "labelLink" || token.type === "label" || token.type === "image" || token.type === "link") {
      break;
    }
  }
  return start;
  function start(code) {
    if (!labelStart || !labelStart._balanced) {
      return nok(code);
    }
    const id = normalizeIdentifier(self.sliceSerialize({
      start: labelStart.end,
      end: self.now()
    }));
    if (id.codePointAt(0) !== 94 || !defined.includes(id.slice(1))) {
      return nok(code);
    }
    effects.enter("gfmFootnoteCallLabelMarker");
    effects.consume(code);
    effects.exit("gfmFootnoteCallLabelMarker");
    return ok2(code);
  }
}
function resolveToPotentialGfmFootnoteCall(events, context) {
  let index = events.length;
  let labelStart;
  while (index--) {
    if (events[index][1].type === "labelImage" && events[index][0] === "enter") {
      labelStart = events[index][1];
      break;
    }
  }
  events[index + 1][1].type = "data";
  events[index + 3][1].type = "gfmFootnoteCallLabelMarker";
  const call = {
    type: "gfmFootnoteCall",
    start: Object.assign({}, events[index + 3][1].start),
    end: Object.assign({}, events[events.length - 1][1].end)
  };
  const marker = {
    type: "gfmFootnoteCallMarker",
    start: Object.assign({}, events[index + 3][1].end),
    end: Object.assign({}, events[index + 3][1].end)
  };
  marker.end.column++;
  marker.end.offset++;
  marker.end._bufferIndex++;
  const string = {
    type: "gfmFootnoteCallString",
    start: Object.assign({}, marker.end),
    end: Object.assign({}, events[events.length - 1][1].start)
  };
  const chunk = {
    type: "chunkString",
    contentType: "string",
    start: Object.assign({}, string.start),
    end: Object.assign({}, string.end)
  };
  const replacement = [
    // Take the `labelImageMarker` (now `data`, the `!`)
    events[index + 1],
    events[index + 2],
    ["enter", call, context],
    // The `[`
    events[index + 3],
    events[index + 4],
    // The `^`.
    ["enter", marker, context],
    ["exit", marker, context],
    // Everything in between.
    ["enter", string, context],
    ["enter", chunk, context],
    ["exit", chunk, context],
    ["exit", string, context],
    // The ending (`]`, properly parsed and labelled).
    events[events.length - 2],
    events[events.length - 1],
    ["exit", call, context]
  ];
  events.splice(index, events.length - index + 1, ...replacement);
  return events;
}
function tokenizeGfmFootnoteCall(effects, ok2, nok) {
  const self = this;
  const defined = self.parser.gfmFootnotes || (self.parser.gfmFootnotes = []);
  let size = 0;
  let data;
  return start;
  function start(code) {
    effects.enter("gfmFootnoteCall");
    effects.enter("gfmFootnoteCallLabelMarker");
    effects.consume(code);
    effects.exit("gfmFootnoteCallLabelMarker");
    return callStart;
  }
  function callStart(code) {
    if (code !== 94) return nok(code);
    effects.enter("gfmFootnoteCallMarker");
    effects.consume(code);
    effects.exit("gfmFootnoteCallMarker");
    effects.enter("gfmFootnoteCallString");
    effects.enter("chunkString").contentType = "string";
    return callData;
  }
  function callData(code) {
    if (
      // Too long.
      size > 999 || // Closing brace with nothing.
      code === 93 && !data || // Space or tab is not supported by GFM for some reason.
      // `\n` and `[` not being supported makes sense.
      code === null || code === 91 || markdownLineEndingOrSpace(code)
    ) {
      return nok(code);
    }
    if (code === 93) {
      effects.exit("chunkString");
      const token = effects.exit("gfmFootnoteCallString");
      if (!defined.includes(normalizeIdentifier(self.sliceSerialize(token)))) {
        return nok(code);
      }
      effects.enter("gfmFootnoteCallLabelMarker");
      effects.consume(code);
      effects.exit("gfmFootnoteCallLabelMarker");
      effects.exit("gfmFootnoteCall");
      return ok2;
    }
    if (!markdownLineEndingOrSpace(code)) {
      data = true;
    }
    size++;
    effects.consume(code);
    return code === 92 ? callEscape : callData;
  }
  function callEscape(code) {
    if (code === 91 || code === 92 || code === 93) {
      effects.consume(code);
      size++;
      return callData;
    }
    return callData(code);
  }
}
function tokenizeDefinitionStart(effects, ok2, nok) {
  const self = this;
  const defined = self.parser.gfmFootnotes || (self.parser.gfmFootnotes = []);
  let identifier;
  let size = 0;
  let data;
  return start;
  function start(code) {
    effects.enter("gfmFootnoteDefinition")._container = true;
    effects.enter("gfmFootnoteDefinitionLabel");
    effects.enter("gfmFootnoteDefinitionLabelMarker");
    effects.consume(code);
    effects.exit("gfmFootnoteDefinitionLabelMarker");
    return labelAtMarker;
  }
  function labelAtMarker(code) {
    if (code === 94) {
      effects.enter("gfmFootnoteDefinitionMarker");
      effects.consume(code);
      effects.exit("gfmFootnoteDefinitionMarker");
      effects.enter("gfmFootnoteDefinitionLabelString");
      effects.enter("chunkString").contentType = "string";
      return labelInside;
    }
    return nok(code);
  }
  function labelInside(code) {
    if (
      // Too long.
      size > 999 || // Closing brace with nothing.
      code === 93 && !data || // Space or tab is not supported by GFM for some reason.
      // `\n` and `[` not being supported makes sense.
      code === null || code === 91 || markdownLineEndingOrSpace(code)
    ) {
      return nok(code);
    }
    if (code === 93) {
      effects.exit("chunkString");
      const token = effects.exit("gfmFootnoteDefinitionLabelString");
      identifier = normalizeIdentifier(self.sliceSerialize(token));
      effects.enter("gfmFootnoteDefinitionLabelMarker");
      effects.consume(code);
      effects.exit("gfmFootnoteDefinitionLabelMarker");
      effects.exit("gfmFootnoteDefinitionLabel");
      return labelAfter;
    }
    if (!markdownLineEndingOrSpace(code)) {
      data = true;
    }
    size++;
    effects.consume(code);
    return code === 92 ? labelEscape : labelInside;
  }
  function labelEscape(code) {
    if (code === 91 || code === 92 || code === 93) {
      effects.consume(code);
      size++;
      return labelInside;
    }
    return labelInside(code);
  }
  function labelAfter(code) {
    if (code === 58) {
      effects.enter("definitionMarker");
      effects.consume(code);
      effects.exit("definitionMarker");
      if (!defined.includes(identifier)) {
        defined.push(identifier);
      }
      return factorySpace(effects, whitespaceAfter, "gfmFootnoteDefinitionWhitespace");
    }
    return nok(code);
  }
  function whitespaceAfter(code) {
    return ok2(code);
  }
}
function tokenizeDefinitionContinuation(effects, ok2, nok) {
  return effects.check(blankLine, ok2, effects.attempt(indent, ok2, nok));
}
function gfmFootnoteDefinitionEnd(effects) {
  effects.exit("gfmFootnoteDefinition");
}
function tokenizeIndent(effects, ok2, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "gfmFootnoteDefinitionIndent", 4 + 1);
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return tail && tail[1].type === "gfmFootnoteDefinitionIndent" && tail[2].sliceSerialize(tail[1], true).length === 4 ? ok2(code) : nok(code);
  }
}

// node_modules/micromark-extension-gfm-strikethrough/lib/syntax.js
function gfmStrikethrough(options) {
  const options_ = options || {};
  let single = options_.singleTilde;
  const tokenizer = {
    name: "strikethrough",
    tokenize: tokenizeStrikethrough,
    resolveAll: resolveAllStrikethrough
  };
  if (single === null || single === void 0) {
    single = true;
  }
  return {
    text: {
      [126]: tokenizer
    },
    insideSpan: {
      null: [tokenizer]
    },
    attentionMarkers: {
      null: [126]
    }
  };
  function resolveAllStrikethrough(events, context) {
    let index = -1;
    while (++index < events.length) {
      if (events[index][0] === "enter" && events[index][1].type === "strikethroughSequenceTemporary" && events[index][1]._close) {
        let open = index;
        while (open--) {
          if (events[open][0] === "exit" && events[open][1].type === "strikethroughSequenceTemporary" && events[open][1]._open && // If the sizes are the same:
          events[index][1].end.offset - events[index][1].start.offset === events[open][1].end.offset - events[open][1].start.offset) {
            events[index][1].type = "strikethroughSequence";
            events[open][1].type = "strikethroughSequence";
            const strikethrough = {
              type: "strikethrough",
              start: Object.assign({}, events[open][1].start),
              end: Object.assign({}, events[index][1].end)
            };
            const text = {
              type: "strikethroughText",
              start: Object.assign({}, events[open][1].end),
              end: Object.assign({}, events[index][1].start)
            };
            const nextEvents = [["enter", strikethrough, context], ["enter", events[open][1], context], ["exit", events[open][1], context], ["enter", text, context]];
            const insideSpan = context.parser.constructs.insideSpan.null;
            if (insideSpan) {
              splice(nextEvents, nextEvents.length, 0, resolveAll(insideSpan, events.slice(open + 1, index), context));
            }
            splice(nextEvents, nextEvents.length, 0, [["exit", text, context], ["enter", events[index][1], context], ["exit", events[index][1], context], ["exit", strikethrough, context]]);
            splice(events, open - 1, index - open + 3, nextEvents);
            index = open + nextEvents.length - 2;
            break;
          }
        }
      }
    }
    index = -1;
    while (++index < events.length) {
      if (events[index][1].type === "strikethroughSequenceTemporary") {
        events[index][1].type = "data";
      }
    }
    return events;
  }
  function tokenizeStrikethrough(effects, ok2, nok) {
    const previous = this.previous;
    const events = this.events;
    let size = 0;
    return start;
    function start(code) {
      if (previous === 126 && events[events.length - 1][1].type !== "characterEscape") {
        return nok(code);
      }
      effects.enter("strikethroughSequenceTemporary");
      return more(code);
    }
    function more(code) {
      const before = classifyCharacter(previous);
      if (code === 126) {
        if (size > 1) return nok(code);
        effects.consume(code);
        size++;
        return more;
      }
      if (size < 2 && !single) return nok(code);
      const token = effects.exit("strikethroughSequenceTemporary");
      const after = classifyCharacter(code);
      token._open = !after || after === 2 && Boolean(before);
      token._close = !before || before === 2 && Boolean(after);
      return ok2(code);
    }
  }
}

// node_modules/micromark-extension-gfm-table/lib/edit-map.js
var EditMap = class {
  /**
   * Create a new edit map.
   */
  constructor() {
    this.map = [];
    this.index = /* @__PURE__ */ new Map();
  }
  /**
   * Create an edit: a remove and/or add at a certain place.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  add(index, remove, add) {
    addImplementation(this, index, remove, add);
  }
  // To do: add this when moving to `micromark`.
  // /**
  //  * Create an edit: but insert `add` before existing additions.
  //  *
  //  * @param {number} index
  //  * @param {number} remove
  //  * @param {Array<Event>} add
  //  * @returns {undefined}
  //  */
  // addBefore(index, remove, add) {
  //   addImplementation(this, index, remove, add, true)
  // }
  /**
   * Done, change the events.
   *
   * @param {Array<Event>} events
   *   List of events to apply the edits to.
   * @returns {undefined}
   *   Nothing.
   */
  consume(events) {
    this.map.sort(function(a, b) {
      return a[0] - b[0];
    });
    if (this.map.length === 0) {
      return;
    }
    let index = this.map.length;
    const vecs = [];
    while (index > 0) {
      index -= 1;
      vecs.push(events.slice(this.map[index][0] + this.map[index][1]), this.map[index][2]);
      events.length = this.map[index][0];
    }
    vecs.push(events.slice());
    events.length = 0;
    let slice = vecs.pop();
    while (slice) {
      for (const element of slice) {
        events.push(element);
      }
      slice = vecs.pop();
    }
    this.map.length = 0;
    this.index.clear();
  }
};
function addImplementation(editMap, at, remove, add) {
  if (remove === 0 && add.length === 0) {
    return;
  }
  const existing = editMap.index.get(at);
  if (existing) {
    existing[1] += remove;
    existing[2].push(...add);
    return;
  }
  const change = [at, remove, add];
  editMap.map.push(change);
  editMap.index.set(at, change);
}

// node_modules/micromark-extension-gfm-table/lib/infer.js
function gfmTableAlign(events, index) {
  let inDelimiterRow = false;
  const align = [];
  while (index < events.length) {
    const event = events[index];
    if (inDelimiterRow) {
      if (event[0] === "enter") {
        if (event[1].type === "tableContent") {
          align.push(events[index + 1][1].type === "tableDelimiterMarker" ? "left" : "none");
        }
      } else if (event[1].type === "tableContent") {
        if (events[index - 1][1].type === "tableDelimiterMarker") {
          const alignIndex = align.length - 1;
          align[alignIndex] = align[alignIndex] === "left" ? "center" : "right";
        }
      } else if (event[1].type === "tableDelimiterRow") {
        break;
      }
    } else if (event[0] === "enter" && event[1].type === "tableDelimiterRow") {
      inDelimiterRow = true;
    }
    index += 1;
  }
  return align;
}

// node_modules/micromark-extension-gfm-table/lib/syntax.js
function gfmTable() {
  return {
    flow: {
      null: {
        name: "table",
        tokenize: tokenizeTable,
        resolveAll: resolveTable
      }
    }
  };
}
function tokenizeTable(effects, ok2, nok) {
  const self = this;
  let size = 0;
  let sizeB = 0;
  let seen;
  return start;
  function start(code) {
    let index = self.events.length - 1;
    while (index > -1) {
      const {
        type
      } = self.events[index][1];
      if (type === "lineEnding" || // Note: markdown-rs uses `whitespace` instead of `linePrefix`
      type === "linePrefix") {
        index--;
      } else {
        break;
      }
    }
    const tail = index > -1 ? self.events[index][1].type : null;
    const next = tail === "tableHead" || tail === "tableRow" ? bodyRowStart : headRowBefore;
    if (next === bodyRowStart && self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    return next(code);
  }
  function headRowBefore(code) {
    effects.enter("tableHead");
    effects.enter("tableRow");
    return headRowStart(code);
  }
  function headRowStart(code) {
    if (code === 124) {
      return headRowBreak(code);
    }
    seen = true;
    sizeB += 1;
    return headRowBreak(code);
  }
  function headRowBreak(code) {
    if (code === null) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      if (sizeB > 1) {
        sizeB = 0;
        self.interrupt = true;
        effects.exit("tableRow");
        effects.enter("lineEnding");
        effects.consume(code);
        effects.exit("lineEnding");
        return headDelimiterStart;
      }
      return nok(code);
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, headRowBreak, "whitespace")(code);
    }
    sizeB += 1;
    if (seen) {
      seen = false;
      size += 1;
    }
    if (code === 124) {
      effects.enter("tableCellDivider");
      effects.consume(code);
      effects.exit("tableCellDivider");
      seen = true;
      return headRowBreak;
    }
    effects.enter("data");
    return headRowData(code);
  }
  function headRowData(code) {
    if (code === null || code === 124 || markdownLineEndingOrSpace(code)) {
      effects.exit("data");
      return headRowBreak(code);
    }
    effects.consume(code);
    return code === 92 ? headRowEscape : headRowData;
  }
  function headRowEscape(code) {
    if (code === 92 || code === 124) {
      effects.consume(code);
      return headRowData;
    }
    return headRowData(code);
  }
  function headDelimiterStart(code) {
    self.interrupt = false;
    if (self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    effects.enter("tableDelimiterRow");
    seen = false;
    if (markdownSpace(code)) {
      return factorySpace(effects, headDelimiterBefore, "linePrefix", self.parser.constructs.disable.null.includes("codeIndented") ? void 0 : 4)(code);
    }
    return headDelimiterBefore(code);
  }
  function headDelimiterBefore(code) {
    if (code === 45 || code === 58) {
      return headDelimiterValueBefore(code);
    }
    if (code === 124) {
      seen = true;
      effects.enter("tableCellDivider");
      effects.consume(code);
      effects.exit("tableCellDivider");
      return headDelimiterCellBefore;
    }
    return headDelimiterNok(code);
  }
  function headDelimiterCellBefore(code) {
    if (markdownSpace(code)) {
      return factorySpace(effects, headDelimiterValueBefore, "whitespace")(code);
    }
    return headDelimiterValueBefore(code);
  }
  function headDelimiterValueBefore(code) {
    if (code === 58) {
      sizeB += 1;
      seen = true;
      effects.enter("tableDelimiterMarker");
      effects.consume(code);
      effects.exit("tableDelimiterMarker");
      return headDelimiterLeftAlignmentAfter;
    }
    if (code === 45) {
      sizeB += 1;
      return headDelimiterLeftAlignmentAfter(code);
    }
    if (code === null || markdownLineEnding(code)) {
      return headDelimiterCellAfter(code);
    }
    return headDelimiterNok(code);
  }
  function headDelimiterLeftAlignmentAfter(code) {
    if (code === 45) {
      effects.enter("tableDelimiterFiller");
      return headDelimiterFiller(code);
    }
    return headDelimiterNok(code);
  }
  function headDelimiterFiller(code) {
    if (code === 45) {
      effects.consume(code);
      return headDelimiterFiller;
    }
    if (code === 58) {
      seen = true;
      effects.exit("tableDelimiterFiller");
      effects.enter("tableDelimiterMarker");
      effects.consume(code);
      effects.exit("tableDelimiterMarker");
      return headDelimiterRightAlignmentAfter;
    }
    effects.exit("tableDelimiterFiller");
    return headDelimiterRightAlignmentAfter(code);
  }
  function headDelimiterRightAlignmentAfter(code) {
    if (markdownSpace(code)) {
      return factorySpace(effects, headDelimiterCellAfter, "whitespace")(code);
    }
    return headDelimiterCellAfter(code);
  }
  function headDelimiterCellAfter(code) {
    if (code === 124) {
      return headDelimiterBefore(code);
    }
    if (code === null || markdownLineEnding(code)) {
      if (!seen || size !== sizeB) {
        return headDelimiterNok(code);
      }
      effects.exit("tableDelimiterRow");
      effects.exit("tableHead");
      return ok2(code);
    }
    return headDelimiterNok(code);
  }
  function headDelimiterNok(code) {
    return nok(code);
  }
  function bodyRowStart(code) {
    effects.enter("tableRow");
    return bodyRowBreak(code);
  }
  function bodyRowBreak(code) {
    if (code === 124) {
      effects.enter("tableCellDivider");
      effects.consume(code);
      effects.exit("tableCellDivider");
      return bodyRowBreak;
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("tableRow");
      return ok2(code);
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, bodyRowBreak, "whitespace")(code);
    }
    effects.enter("data");
    return bodyRowData(code);
  }
  function bodyRowData(code) {
    if (code === null || code === 124 || markdownLineEndingOrSpace(code)) {
      effects.exit("data");
      return bodyRowBreak(code);
    }
    effects.consume(code);
    return code === 92 ? bodyRowEscape : bodyRowData;
  }
  function bodyRowEscape(code) {
    if (code === 92 || code === 124) {
      effects.consume(code);
      return bodyRowData;
    }
    return bodyRowData(code);
  }
}
function resolveTable(events, context) {
  let index = -1;
  let inFirstCellAwaitingPipe = true;
  let rowKind = 0;
  let lastCell = [0, 0, 0, 0];
  let cell = [0, 0, 0, 0];
  let afterHeadAwaitingFirstBodyRow = false;
  let lastTableEnd = 0;
  let currentTable;
  let currentBody;
  let currentCell;
  const map = new EditMap();
  while (++index < events.length) {
    const event = events[index];
    const token = event[1];
    if (event[0] === "enter") {
      if (token.type === "tableHead") {
        afterHeadAwaitingFirstBodyRow = false;
        if (lastTableEnd !== 0) {
          flushTableEnd(map, context, lastTableEnd, currentTable, currentBody);
          currentBody = void 0;
          lastTableEnd = 0;
        }
        currentTable = {
          type: "table",
          start: Object.assign({}, token.start),
          // Note: correct end is set later.
          end: Object.assign({}, token.end)
        };
        map.add(index, 0, [["enter", currentTable, context]]);
      } else if (token.type === "tableRow" || token.type === "tableDelimiterRow") {
        inFirstCellAwaitingPipe = true;
        currentCell = void 0;
        lastCell = [0, 0, 0, 0];
        cell = [0, index + 1, 0, 0];
        if (afterHeadAwaitingFirstBodyRow) {
          afterHeadAwaitingFirstBodyRow = false;
          currentBody = {
            type: "tableBody",
            start: Object.assign({}, token.start),
            // Note: correct end is set later.
            end: Object.assign({}, token.end)
          };
          map.add(index, 0, [["enter", currentBody, context]]);
        }
        rowKind = token.type === "tableDelimiterRow" ? 2 : currentBody ? 3 : 1;
      } else if (rowKind && (token.type === "data" || token.type === "tableDelimiterMarker" || token.type === "tableDelimiterFiller")) {
        inFirstCellAwaitingPipe = false;
        if (cell[2] === 0) {
          if (lastCell[1] !== 0) {
            cell[0] = cell[1];
            currentCell = flushCell(map, context, lastCell, rowKind, void 0, currentCell);
            lastCell = [0, 0, 0, 0];
          }
          cell[2] = index;
        }
      } else if (token.type === "tableCellDivider") {
        if (inFirstCellAwaitingPipe) {
          inFirstCellAwaitingPipe = false;
        } else {
          if (lastCell[1] !== 0) {
            cell[0] = cell[1];
            currentCell = flushCell(map, context, lastCell, rowKind, void 0, currentCell);
          }
          lastCell = cell;
          cell = [lastCell[1], index, 0, 0];
        }
      }
    } else if (token.type === "tableHead") {
      afterHeadAwaitingFirstBodyRow = true;
      lastTableEnd = index;
    } else if (token.type === "tableRow" || token.type === "tableDelimiterRow") {
      lastTableEnd = index;
      if (lastCell[1] !== 0) {
        cell[0] = cell[1];
        currentCell = flushCell(map, context, lastCell, rowKind, index, currentCell);
      } else if (cell[1] !== 0) {
        currentCell = flushCell(map, context, cell, rowKind, index, currentCell);
      }
      rowKind = 0;
    } else if (rowKind && (token.type === "data" || token.type === "tableDelimiterMarker" || token.type === "tableDelimiterFiller")) {
      cell[3] = index;
    }
  }
  if (lastTableEnd !== 0) {
    flushTableEnd(map, context, lastTableEnd, currentTable, currentBody);
  }
  map.consume(context.events);
  index = -1;
  while (++index < context.events.length) {
    const event = context.events[index];
    if (event[0] === "enter" && event[1].type === "table") {
      event[1]._align = gfmTableAlign(context.events, index);
    }
  }
  return events;
}
function flushCell(map, context, range, rowKind, rowEnd, previousCell) {
  const groupName = rowKind === 1 ? "tableHeader" : rowKind === 2 ? "tableDelimiter" : "tableData";
  const valueName = "tableContent";
  if (range[0] !== 0) {
    previousCell.end = Object.assign({}, getPoint(context.events, range[0]));
    map.add(range[0], 0, [["exit", previousCell, context]]);
  }
  const now = getPoint(context.events, range[1]);
  previousCell = {
    type: groupName,
    start: Object.assign({}, now),
    // Note: correct end is set later.
    end: Object.assign({}, now)
  };
  map.add(range[1], 0, [["enter", previousCell, context]]);
  if (range[2] !== 0) {
    const relatedStart = getPoint(context.events, range[2]);
    const relatedEnd = getPoint(context.events, range[3]);
    const valueToken = {
      type: valueName,
      start: Object.assign({}, relatedStart),
      end: Object.assign({}, relatedEnd)
    };
    map.add(range[2], 0, [["enter", valueToken, context]]);
    if (rowKind !== 2) {
      const start = context.events[range[2]];
      const end = context.events[range[3]];
      start[1].end = Object.assign({}, end[1].end);
      start[1].type = "chunkText";
      start[1].contentType = "text";
      if (range[3] > range[2] + 1) {
        const a = range[2] + 1;
        const b = range[3] - range[2] - 1;
        map.add(a, b, []);
      }
    }
    map.add(range[3] + 1, 0, [["exit", valueToken, context]]);
  }
  if (rowEnd !== void 0) {
    previousCell.end = Object.assign({}, getPoint(context.events, rowEnd));
    map.add(rowEnd, 0, [["exit", previousCell, context]]);
    previousCell = void 0;
  }
  return previousCell;
}
function flushTableEnd(map, context, index, table, tableBody) {
  const exits = [];
  const related = getPoint(context.events, index);
  if (tableBody) {
    tableBody.end = Object.assign({}, related);
    exits.push(["exit", tableBody, context]);
  }
  table.end = Object.assign({}, related);
  exits.push(["exit", table, context]);
  map.add(index + 1, 0, exits);
}
function getPoint(events, index) {
  const event = events[index];
  const side = event[0] === "enter" ? "start" : "end";
  return event[1][side];
}

// node_modules/micromark-extension-gfm-task-list-item/lib/syntax.js
var tasklistCheck = {
  name: "tasklistCheck",
  tokenize: tokenizeTasklistCheck
};
function gfmTaskListItem() {
  return {
    text: {
      [91]: tasklistCheck
    }
  };
}
function tokenizeTasklistCheck(effects, ok2, nok) {
  const self = this;
  return open;
  function open(code) {
    if (
      // Exit if there’s stuff before.
      self.previous !== null || // Exit if not in the first content that is the first child of a list
      // item.
      !self._gfmTasklistFirstContentOfListItem
    ) {
      return nok(code);
    }
    effects.enter("taskListCheck");
    effects.enter("taskListCheckMarker");
    effects.consume(code);
    effects.exit("taskListCheckMarker");
    return inside;
  }
  function inside(code) {
    if (markdownLineEndingOrSpace(code)) {
      effects.enter("taskListCheckValueUnchecked");
      effects.consume(code);
      effects.exit("taskListCheckValueUnchecked");
      return close2;
    }
    if (code === 88 || code === 120) {
      effects.enter("taskListCheckValueChecked");
      effects.consume(code);
      effects.exit("taskListCheckValueChecked");
      return close2;
    }
    return nok(code);
  }
  function close2(code) {
    if (code === 93) {
      effects.enter("taskListCheckMarker");
      effects.consume(code);
      effects.exit("taskListCheckMarker");
      effects.exit("taskListCheck");
      return after;
    }
    return nok(code);
  }
  function after(code) {
    if (markdownLineEnding(code)) {
      return ok2(code);
    }
    if (markdownSpace(code)) {
      return effects.check({
        tokenize: spaceThenNonSpace
      }, ok2, nok)(code);
    }
    return nok(code);
  }
}
function spaceThenNonSpace(effects, ok2, nok) {
  return factorySpace(effects, after, "whitespace");
  function after(code) {
    return code === null ? nok(code) : ok2(code);
  }
}

// src/plan/markdown/dialect.ts
var MATTER = ["yaml", "toml"];
var DELIMITER_ROW = /^(?=.*-)(?=.*[|:])[\s>|:-]+$/;
function dialectFor(lines) {
  return {
    extensions: [
      gfmFootnote(),
      gfmStrikethrough({ singleTilde: false }),
      tablesIn(lines),
      gfmTaskListItem(),
      frontmatter([...MATTER]),
      { disable: { null: ["htmlFlow"] } }
    ],
    mdastExtensions: [
      gfmFootnoteFromMarkdown(),
      gfmStrikethroughFromMarkdown(),
      gfmTableFromMarkdown(),
      gfmTaskListItemFromMarkdown(),
      frontmatterFromMarkdown([...MATTER])
    ]
  };
}
function tablesIn(lines) {
  let inTable = false;
  const mayBeRow = lines.map((text, index) => {
    inTable = text !== "" && (inTable || DELIMITER_ROW.test(lines[index + 1] ?? ""));
    return inTable;
  });
  const table = gfmTable().flow?.null;
  const tokenize = function(effects, ok2, nok) {
    return mayBeRow[this.now().line - 1] ? table.tokenize.call(this, effects, ok2, nok) : nok;
  };
  return { flow: { null: { ...table, tokenize } } };
}

// src/plan/markdown/fences.ts
var MARKER = /^([ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
function findFences(lines) {
  const markers2 = lines.flatMap((line, index) => {
    const [, prefix = "", run, info = ""] = MARKER.exec(line) ?? [];
    return run ? [{ index, indent: prefix.length, run, info: info.trim() }] : [];
  });
  const fences = [];
  for (const [position, opener2] of markers2.entries()) {
    if (opener2.index < (fences.at(-1)?.close ?? 0)) continue;
    const { strict, nested } = findClosers(opener2, markers2, position + 1);
    const closer = nested ?? strict;
    const end = closer?.index ?? nextHeading(lines, opener2.index);
    const margin = new RegExp(`^[ \\t${lines[opener2.index]?.includes(">") ? ">" : ""}]{0,${opener2.indent}}`);
    fences.push({
      open: opener2.index + 1,
      close: closer ? end + 1 : end,
      info: opener2.info,
      body: lines.slice(opener2.index + 1, end).map((line) => line.replace(margin, "")),
      balanced: closer !== void 0 && closer === strict
    });
  }
  return fences;
}
function findClosers(opener2, markers2, from) {
  let strict;
  let depth = 0;
  for (let position = from; position < markers2.length; position++) {
    const marker = markers2[position];
    if (!marker?.run.startsWith(opener2.run) || marker.indent > opener2.indent + 3) continue;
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
var MAX_DEPTH = 100;
function parseMarkdown(planLines) {
  const fences = findFences(planLines);
  const unfenced = [...planLines];
  for (const { open, close: close2 } of fences) unfenced.fill("", open - 1, close2);
  const { lines: uncommented, silences } = stripComments(unfenced);
  const { lines, tags } = liftTags(uncommented);
  const tagEdges = new Set(tags.flatMap(({ line, endLine }) => [line, endLine + 1]));
  const kept = [];
  const origins = [];
  const keep = (text2, line) => {
    if (text2.trim() === "" && !kept.at(-1)) return;
    kept.push(text2.trim() === "" ? "" : text2);
    origins.push(line);
  };
  for (const [index, text2] of lines.entries()) {
    if (tagEdges.has(index + 1)) keep("", index + 1);
    keep(text2, index + 1);
  }
  const text = kept.join("\n");
  const tree = fromMarkdown(text, dialectFor(kept));
  const origin = (line = 1) => origins[Math.min(line, origins.length) - 1] ?? 1;
  return {
    ...survey(tree),
    tree,
    text,
    fences,
    tags,
    silences,
    lineOf: (node) => origin(node.position?.start.line),
    endLineOf: (node) => origin(node.position?.end.line)
  };
}
function survey(tree) {
  const definitions = /* @__PURE__ */ new Map();
  let depth = 0;
  for (let level = tree.children; level.length > 0; ) {
    for (const node of level) if (node.type === "definition") definitions.set(node.identifier, node.url);
    level = level.flatMap((node) => node.type === "list" ? node.children : [node]);
    level = level.flatMap((node) => "children" in node ? node.children : []);
    depth++;
  }
  return { depth, definitions };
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
    const own2 = {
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
      own2,
      ...listed.map(
        (name) => ({
          ...own2,
          ...reading("possible", false, own2.why),
          subject: name,
          path: own2.path + name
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
  const [value2, other] = new Set(readings.filter((reading2) => reading2 !== void 0));
  if (value2 === void 0) return { problem: `"${written}" is not a date that can be read. ${SPELLING}` };
  return other === void 0 ? { value: value2 } : { problem: `"${written}" could be ${value2} or ${other}. ${SPELLING}` };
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
  const value2 = STATUSES.find(([, pattern]) => pattern.test(text))?.[0];
  const problem = `"${raw}" is not a status. Write NOT IMPLEMENTED, IMPLEMENTED or SUPERSEDED.`;
  return value2 ? { raw, line, value: value2 } : { raw, line, problem };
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
function readPlan(path, text, budget) {
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_BYTES)
    throw new CouldNotRun(`${path} is larger than the limit of 1 MB. Split it into smaller plans.`);
  const timeout = budget ?? Math.ceil(BASE_MILLISECONDS + bytes * MILLISECONDS_PER_BYTE);
  try {
    return runInNewContext("read()", { read: () => read(path, text) }, { timeout });
  } catch (error) {
    const { code, name } = error;
    if (name === "RangeError") throw tooDeep(path);
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const seconds = Math.round(timeout / 1e3);
    throw new CouldNotRun(
      `${path} was not parsed within the limit of ${seconds} s. Put long runs of *, _ or [ in a code fence.`
    );
  }
}
var tooDeep = (path) => new CouldNotRun(`${path} is nested deeper than the limit of ${MAX_DEPTH} levels. Flatten its lists and quotes.`);
function read(path, text) {
  const lines = text.replace(/^\uFEFF/, "").replace(/[\u00A0\u202F]/g, " ").split(/\r\n?|\n/);
  const markdown = parseMarkdown(lines);
  if (markdown.depth > MAX_DEPTH + 2) throw tooDeep(path);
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
  readPlan
};
