import { extensionOf } from "../../plan/references/path-token.js";
import { isCode } from "../../rules/claim/symbols/lookup.js";

/** Files that do their job by being there. */
const MARKERS = /(^|\/)(__init__\.pyi?|conftest\.py|py\.typed|doc\.go|package-info\.java|mod\.rs|\.[\w.-]+)$/;
const HASH_COMMENTS = /^(py|pyi|rb|sh|bash|zsh|fish|pl|r|jl|ex|exs|tf|ps1)$/;
/** No stub is this long, and the limit keeps the patterns below cheap. */
const LONGEST_SHELL = 4000;

const UNWRITTEN =
  /^(?:throw\b.*(?:not ?(?:yet )?implemented|unimplemented|todo|UnsupportedOperation).*|raise NotImplemented.*|(?:todo|unimplemented)!\(.*|panic\(.*(?:implemented|todo).*|pass|\.\.\.|(?:it|test)\.todo\(.*)$/i;
const PREAMBLE = /^(?:package [\w.]+|export|["']use \w+["']|<\?php|import\b.*|from \S+ import .*|use .*|[\s)\]]*)$/;
const HEADER =
  /^(?:(?:export|default|pub|public|private|static|final|abstract|async)\s+)*(?:(?:function|def|fn|func|class|impl)\b.*|describe\(.*=>|(?:[\w<>[\]]+ )?\w+\([^()]*\)(?::.*)?|const \w+ = .*=>)$/;

/** Why a file is no more than a shell, if it is: as in "x.ts is empty". */
export function shellReason(path: string, text: string): string | undefined {
  if (MARKERS.test(path) || text.length > LONGEST_SHELL) return undefined;
  if (text.trim() === "") return "is empty";
  if (!isCode(path)) return /^(?:#.*\n)?\W*(?:todo|tbd)\W*$/i.test(text) ? "holds only a placeholder" : undefined;

  const comments = HASH_COMMENTS.test(extensionOf(path))
    ? /"""[\s\S]*?"""|^\s*#.*|\s#\s.*/gm
    : /\/\*[\s\S]*?\*\/|^\s*(?:\/\/|--\s).*|\s\/\/\s.*/gm;
  const code = text.replace(comments, "");
  const statements = code
    .split(path.endsWith(".py") ? /[\n;]|(?<=\):) / : /[\n;{}]/)
    .flatMap((part) => part.trim() || []);
  const work = statements.filter((statement) => !PREAMBLE.test(statement));
  // A file of imports alone may be there to re-export or to register them.
  if (work.length === 0) return /^\s*(?:import|from|use)\b/m.test(code) ? undefined : "holds no code";
  const unwritten = work.some((statement) => UNWRITTEN.test(statement) && !/^(?:pass|\.\.\.)$/.test(statement));
  const abstract = /\b(?:ABC|Protocol|abstract|abstractmethod|Exception|Error\):)/.test(code.replace(/throw .*/g, ""));
  const idle = /\bdef\b/.test(code) || /\bTODO\b/.test(text);
  const opensBody = (statement: string) =>
    HEADER.test(statement) && /^\s*\{/.test(code.slice(code.indexOf(statement) + statement.length));
  const hollow = work.every(
    (statement) =>
      UNWRITTEN.test(statement) || /^(?:async )?(?:def|class) .*:$/.test(statement) || opensBody(statement),
  );
  return hollow && !abstract && (unwritten || idle) ? "holds only stubs" : undefined;
}
