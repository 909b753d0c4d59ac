import { CODE_EXTENSIONS } from "../../plan/wording/files.js";

const { raw } = String;
const HIDDEN = "[hidden]";

const WORD = raw`pass(?:word|wd|phrase)s?|(?<![a-z])pass|pwd|secrets?|token|credentials?|(?:api|access|account|private|secret|signing|encryption|master|license)[_.-]?keys?`;
/** `TOKEN_TTL` and `password_file` tell about a secret, and hold none. */
const ABOUT = "ttl|url|uri|endpoint|file|path|name|type|header|length|count|limit|expir|timeout|min|max";
/** The end of a name: `DB_PASSWORD`, `apiKey`, `SECRET_KEY_BASE`. */
const NAME = raw`(?:${WORD})(?:\d{1,3}|[_.-](?!${ABOUT})[\w.-]{1,40})?(?![\w-])`;
/** Up to a value: `"]=`, `: string =`, ` := `, ` => `. */
const GETS = raw`["'\]]{0,2}(?:[ \t]{0,40}:[ \t]?[\w&'?\[\]<>| ]{1,30}?(?= =)| \w{1,12}(?= =))?[ \t]{0,40}(?:=>|[:?!]?={1,3}|:)[ \t]{0,40}`;
const QUOTED = raw`[a-z@]{0,2}(?:"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.|'')*'|\x60[^\x60]*\x60)`;

const pattern = (before: string, value: string, flags = "gim") => new RegExp(`(${before})(${value})`, flags);

const ANYWHERE = [
  pattern(raw`${NAME}${GETS}(?:\n[ \t]*(?=["'\x60].*["'\x60][,;]?$)(?!.*["']:))?`, QUOTED),
  // setPassword("x"), getenv("PASSWORD", "x"), env.PASSWORD ?? "x"
  pattern(raw`${NAME}(?:\(|["'], ?|["'\])]{0,2} (?:\?\?|\|\||or) )`, QUOTED),
  // A connection string, a query, a flag or a variable, which may lie inside a string or a comment.
  pattern(raw`(?:[;?&"']|; |--)[\w-]{0,40}${NAME}=`, raw`\{[^}\n]*\}|[^;&"'\x60\s][^;"'\x60\n]*`),
  pattern(raw`--[\w-]{0,40}${NAME} +`, raw`${QUOTED}|[^\s"'-]\S*`),
  pattern(raw`:\/\/[^\s/:@]{0,100}:`, raw`[^\s/]{1,200}(?=@)`),
  pattern(raw`authorization${GETS}["'\x60]?(?:bearer|basic|token) `, raw`[\w.~+/=-]+`),
  // XML, and the pairs of a Kubernetes manifest.
  pattern(raw`<[\w:.-]{0,40}${NAME}(?: [^<>]{0,200})?>`, raw`<!\[CDATA\[.*?\]\]>|[^<]+(?=</)`),
  pattern(raw`${NAME}["']?,?\s{1,80}["']?value["']?[:=] ?`, raw`${QUOTED}|\S.*`),
];

/** In a programming language a bare word is a name, not a value. Anywhere else, the rest of the line is the value. */
const OUTSIDE_CODE = [
  pattern(
    raw`${NAME}["']?[ \t]{0,40}[?:]?[:=][ \t]{0,40}`,
    raw`(?![a-z@]{0,2}["'\x60]{1,3}\[hidden\]|[|>][-+\d]*$|[[{]$)[^\s=].*`,
  ),
  pattern(raw`^(?:ENV|ARG) [\w.-]*${NAME} +`, raw`\S.*`),
];
const SHELLS = ["sh", "bash", "zsh", "fish", "bat"];

/** The lines that are indented under a secret's name, as in YAML and JSON. */
const BLOCK = new RegExp(
  raw`^(([ \t]*)(?:- )?["']?[\w.-]*${NAME}["']?:[ \t]*([|>][-+\d]*|[[{])?[ \t]*\n)((?:\2(?:[ \t]|- ).*\n?|\n)+)`,
  "gim",
);

/** A reference to a secret that is kept elsewhere, or a word that can be none. */
const HARMLESS = /^(?:|\$\{\{[^}'"]*\}\}|\$\{[\w.]+\}|\$[A-Z_]+|[Tt]rue|[Ff]alse|null|[Nn]one|read|write|inherit),?$/;

/** Masks every value that stands under a secret's name, however short or plain. Each line keeps its number. */
export function maskSecretValues(path: string, text: string): string {
  const ending = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  const isCode = CODE_EXTENSIONS.has(ending) && !SHELLS.includes(ending);
  return [...ANYWHERE, ...(isCode ? [] : OUTSIDE_CODE)].reduce(
    (rest, found) => rest.replace(found, (_, before, value) => before + mask(value)),
    isCode ? text : text.replace(BLOCK, (_, name, _indent, opener, lines) => name + maskLines(lines, opener)),
  );
}

function mask(value: string): string {
  const [, prefix = "", quote = "", inner = value] = /^([a-z@]{0,2})("{3}|'{3}|["'`])([\s\S]*)\2$/i.exec(value) ?? [];
  if (HARMLESS.test(inner.trim())) return value;
  return `${prefix}${quote}${HIDDEN}${inner.replace(/[^\n]/g, "")}${quote}`;
}

/** The keys of a mapping stay. A block of text has none. */
function maskLines(lines: string, opener = ""): string {
  const line = /^[|>]/.test(opener) ? /^([ \t]*)(.*)/gm : /^([ \t]*(?:- )?(?:["']?[\w.-]+["']?:(?: +|$))?)(.*)/gm;
  return lines.replace(line, (_, before, value) => before + mask(value));
}
