import { languageNamed } from "../../code/languages.js";
import { CODE_EXTENSIONS } from "../../plan/wording/files.js";
import { isSecretName } from "./secret-names.js";

const { raw } = String;
export const HIDDEN = "[hidden]";

const SHELLS = ["sh", "bash", "zsh", "fish", "bat"];
const NAME = /(?<!\w)(?:(?:api|access|secret) key|[a-z_][\w.-]{0,79})(?![\w.-])/gi;
const SPACE = raw`[ \t]{0,40}`;
/** From a name to its value: `"]=`, `: string =`, ` := `, ` => `, `**:`. */
const GETS = raw`[\\"'\x60*\]]{0,3}${SPACE}(?:=>|[:?!]?={1,3}|:(?!:))(?:\*\*)?${SPACE}`;
const TYPE = raw`(?:${SPACE}:[ \t]?[\w&'?\[\]<>| ]{1,30}?| \w{1,12}|\[\d*\]| \{[\w; ]{1,30}\})(?= =)`;
const STRING = raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.|'')*'|\x60[^\x60]*\x60`;
const QUOTED = raw`[a-z@#]{0,2}(?:${STRING})`;
const PASSWORD = "(?:password|passwd|requirepass)";
const NEXT_LINE = raw`(?:\n${SPACE}(?=["'\x60])(?!.{0,200}["']:))?`;

/** What follows a secret's name, and the value after that. The first shape that fits is taken. */
const after = (between: string, value: string) => new RegExp(`(${between})(${value})`, "imy");

const ANYWHERE = [
  // getenv("PASSWORD", "x"), env.PASSWORD ?? "x"
  after(raw`["'], ?|["'\])]{0,2} (?:\?\?|\|\||or) `, raw`${QUOTED}(?![ \t]?:)`),
  // setPassword("x"), but not token.split("x")
  after(raw`(?<=(?:pass|pw|secret|token|key|credential)\w*)\(`, QUOTED),
  // WITH PASSWORD 'x', #define PASSWORD "x"
  after(raw`(?<=${PASSWORD}|#define \w+) (?=["'])`, QUOTED),
  // The pairs of a Kubernetes manifest, of XML and of Terraform.
  after(raw`["']?(?:,| \{)?\s{1,80}["']?(?:value["']?[:=]|default +=) ?`, raw`${QUOTED}|[^\s{].*`),
  after(raw`(?<=<[\w:.-]{1,80}(?: \w+=["'][\w.-]+)?)["']?(?: [^<>]{0,200})?>`, raw`<!\[CDATA\[.*?\]\]>|[^<]+(?=</)`),
  after(raw`</key>\s{0,80}<string>`, "[^<]+"),
];

/** In a programming language a bare word is a name, not a value. */
const IN_CODE = [
  // ("x"), ["x", "y"], String::from("x")
  after(
    raw`(?:${TYPE})?${GETS}(?:\[|(?:new \w+|\[\]byte|[\w:.]{0,20}(?:from|str|string|secret))?\()\s{0,80}`,
    raw`${QUOTED}(?:[\s,+]+${QUOTED})*`,
  ),
  after(raw`(?:${TYPE})?${GETS}${NEXT_LINE}`, raw`${QUOTED}(?: \+? ?${QUOTED})*|\d{4}\w*`),
  ...ANYWHERE,
];

const IN_TEXT = [
  after(GETS + NEXT_LINE, raw`${QUOTED}(?![\w"'])`),
  // A connection string, a query or a flag.
  after(raw`(?<=(?:[;?&]|; |--)[\w.-]+) ?= ?`, raw`\{[^}\n]*\}|[^;"'\x60\s][^;"'\x60\n]*`),
  after(raw`(?<=--[\w.-]+) +`, raw`${QUOTED}|[^\s"'-]\S*`),
  after(GETS, raw`[^\s=].*`),
  ...ANYWHERE,
  // Settings with no sign between name and value, and a table's row.
  after(raw`(?<=^(?:ENV|ARG) [\w.-]+) +`, raw`\S.*`),
  after(raw`(?<=^${SPACE}[\w.-]*${PASSWORD})[ \t]+`, raw`\S+$`),
  after(raw`(?<=_[a-z]+)\x60? \| `, raw`[^\s|]+(?= \|)`),
  after(" is ", raw`(?=["\x60])${QUOTED}`),
];

/** Secrets that their place gives away, with no name. */
const NAMELESS = [
  [raw`:\/\/[^\s/:@]{0,100}:`, raw`[^\s/]{1,200}(?=@)`],
  [raw`https?:\/\/`, raw`[^\s/:@]{1,200}(?=@)`],
  [raw`authorization${GETS}["'\x60]?(?:bearer|basic|token) `, raw`[\w.~+/=-]+`],
  [raw`\bcurl .{0,200}?(?:-u|--user) ["']?[^\s:]{1,100}:`, raw`[^\s"']+`],
  ["identified by ", QUOTED],
  [raw`(?<![\w-])`, raw`eyJ[\w-]{8,}\.eyJ[\w-]+\.[\w-]+`],
].map(([before, value]) => new RegExp(`(${before})(${value})`, "gi"));

const STRING_OR_COMMENT = new RegExp(
  raw`(?<!\S)(?:\/\/|# ).*|(?<!\S)\/\*[^]*?(?:\*\/|$)|${STRING}|["'](?:[^\\\n]|\\.)*`,
  "g",
);
const FENCED = /^([ \t>]{0,40}(`{3,9}|~{3,9}) ?([\w#+]*).*\n)([\s\S]*?)(^[ \t>]{0,40}\2|(?![\s\S]))/gm;
const ENTRY = /^([ \t]*)(- )?(["']?([\w.-]{1,80})["']?(?::(?: +|$)|=(?=.*\\$)))?(.*)/;

/** A reference to a secret that is kept elsewhere, the opening of a block, or a word that can be none. */
const HARMLESS =
  /^(?:|\$\{\{[^}'"]*\}\}|\$\{[\w.]+\}|\$[A-Z_]+|[|>][-+\d]*|[[\]{}]|[Tt]rue|[Ff]alse|null|[Nn]one|read|write|inherit),?$/;

/** Masks every value that stands under a secret's name, however short or plain. Each line keeps its number. */
export function maskSecretValues(path: string, text: string): string {
  const masked = maskAs(path.slice(path.lastIndexOf(".") + 1).toLowerCase(), text);
  return NAMELESS.reduce((rest, found) => rest.replace(found, (_, before, value) => before + mask(value)), masked);
}

function maskAs(language: string, text: string): string {
  if (language === "md") return maskMarkdown(text);
  if (SHELLS.includes(language) || !(CODE_EXTENSIONS.has(language) || languageNamed(language))) return maskText(text);
  return maskNamed(text, IN_CODE).replace(STRING_OR_COMMENT, (literal) => {
    const { open, inner, close } = unquoted(literal);
    return open + maskText(inner) + close;
  });
}

/** A plan's snippet is masked as a file of its language is, or `token = read()` would be lost to the reader. */
function maskMarkdown(text: string): string {
  let [done, end] = ["", 0];
  for (const { 0: whole, 1: opening, 3: tag = "", 4: code = "", 5: closing, index } of text.matchAll(FENCED)) {
    const language = tag.toLowerCase().replace(/^md$/, "");
    done += maskText(text.slice(end, index) + opening) + maskAs(language, code) + closing;
    end = index + whole.length;
  }
  return done + maskText(text.slice(end));
}

const maskText = (text: string) => maskNamed(maskBlocks(text), IN_TEXT);

function maskNamed(text: string, shapes: RegExp[]): string {
  let [done, end] = ["", 0];
  for (const { 0: name, index } of text.matchAll(NAME)) {
    if (index < end || !isSecretName(name)) continue;
    for (const shape of shapes) {
      shape.lastIndex = index + name.length;
      const [, between, value] = shape.exec(text) ?? [];
      if (value === undefined) continue;
      done += text.slice(end, index) + name + between + mask(value);
      end = shape.lastIndex;
      break;
    }
  }
  return done + text.slice(end);
}

/** The lines that are indented under a secret's name, as in YAML. A mapping's keys stay; a block of text has none. */
function maskBlocks(text: string): string {
  const isManifest = /^kind: Secret$/m.test(text);
  let block: { column: number; isText: boolean } | undefined;
  return text.replace(/^.*\S.*/gm, (line) => {
    const [, indent = "", dash = "", key = "", name = "", value = ""] = ENTRY.exec(line) ?? [];
    if (block && indent.length + (block.isText ? 0 : dash.length) > block.column)
      return indent + (block.isText ? mask(dash + key + value) : dash + key + mask(value));
    const opens = isSecretName(name) || (isManifest && /^(?:data|stringData)$/.test(name));
    block = opens ? { column: indent.length + dash.length, isText: /^[^#[{]/.test(value) } : undefined;
    return line;
  });
}

function unquoted(value: string) {
  const [, prefix = "", close = "", inner = value] = /^([a-z@#]{0,2})("{3}|'{3}|["'`])([\s\S]*)\2$/i.exec(value) ?? [];
  return { open: prefix + close, inner, close };
}

function mask(value: string): string {
  const { open, inner, close } = unquoted(value);
  return HARMLESS.test(inner.trim()) ? value : open + HIDDEN + inner.replace(/[^\n]/g, "") + close;
}
