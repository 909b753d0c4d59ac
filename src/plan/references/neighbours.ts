import { presupposes, reading } from "../reading/reading.js";
import { sameSentence } from "../reading/sentence.js";
import type { Block, PathReference, SymbolReference } from "../types.js";
import { AFTER_MEMBER, BECOMES, FILE_HAS, IN_FILE, INTO_FILE, OF_TYPE, RENAMES, TYPE_HAS } from "../wording/grammar.js";
import { isFileName } from "./path-token.js";

/** A reference, and where it stands in its block. */
export interface Placed {
  reference: PathReference | SymbolReference;
  start: number;
  end: number;
}

const TEST_NAME = /^[Tt]est[A-Z_]/;

/** What two neighbouring names say about each other: "`total` in `cart.ts`", "`a.ts` -> `b.ts`". */
export function relate(block: Block, left: Placed | undefined, right: Placed): void {
  if (!left) return;
  const gap = block.text.slice(left.end, right.start);
  const [a, b] = [left.reference, right.reference];
  if (a.kind === b.kind) {
    if (BECOMES.test(gap) && b.action === "create") relateMove(a, b);
    else if (a.kind === "symbol" && b.kind === "symbol")
      relateMember(a, b, gap, block.text.slice(right.end, right.end + 12));
    return;
  }
  if (a.kind === "symbol" && b.kind === "path" && a.action === "create" && INTO_FILE.test(gap) && isFileName(b.path))
    a.file = b.path;
  const inFile = a.kind === "symbol" ? IN_FILE.exec(gap) : null;
  const [symbol, file] = inFile ? [a, b] : FILE_HAS.test(gap) ? [b, a] : [];
  if (symbol?.kind !== "symbol" || file?.kind !== "path" || !isFileName(file.path)) return;
  if (inFile) Object.assign(symbol, { file: file.path, definedThere: inFile[1] !== undefined });
  const unsaid = symbol.voice === "mentioned" || (symbol.voice === "stated" && !symbol.explicit);
  // A test is as often the work's own product as something that was there.
  const product = file.ranges.length === 0 && TEST_NAME.test(symbol.name);
  if (unsaid && file.action !== "create" && !product) {
    const explicit = inFile !== null && (file.ranges.length > 0 || inFile[1] !== undefined);
    Object.assign(symbol, reading("use", { kind: "home", word: file.path }, explicit));
    if (file.voice === "attributed") symbol.voice = file.voice;
  }
  if (inFile && file.voice === "mentioned" && presupposes(symbol))
    Object.assign(file, reading("use", { kind: "home", word: symbol.name }));
}

function relateMember(a: SymbolReference, b: SymbolReference, gap: string, after: string): void {
  const has = AFTER_MEMBER.test(after) ? TYPE_HAS.exec(gap) : null;
  const [member, type] = has ? [b, a] : OF_TYPE.test(gap) ? [a, b] : [];
  if (!member || !type || member.qualifier || !/^[A-Z]\w*[a-z]/.test(type.name) || type.action === "create") return;
  member.qualifier = type.subject;
  const word = has?.[1]?.trim();
  if (word && (member.voice === "mentioned" || member.voice === "stated"))
    Object.assign(member, reading("use", { kind: "phrase", word }, true));
}

function relateMove(from: Placed["reference"], to: Placed["reference"]): void {
  const moves = from.action === "change" && RENAMES.test(from.cue.word ?? "");
  if (from.kind === "path" && to.kind === "path") from.movedTo = to.path;
  if (from.kind === "symbol" && to.kind === "symbol") {
    // "`total()` -> `total(tax)`" changes a symbol, and makes none.
    if (from.name === to.name) return void Object.assign(to, { action: "use", voice: "mentioned" });
    if (moves) from.renamedTo = to.name;
  }
  if (moves) from.action = "delete";
}

/** Gives each cited range the names of its sentence. With another file between them, a name is that file's. */
export function findHolders(block: Block, placed: Placed[]): void {
  for (const [index, cited] of placed.entries()) {
    if (cited.reference.kind !== "path" || cited.reference.ranges.length === 0) continue;
    const names: string[] = [];
    for (const direction of [-1, 1]) {
      for (let at = index + direction; ; at += direction) {
        const other = placed[at];
        if (other?.reference.kind !== "symbol" || !sameSentence(block, cited.start, other.start)) break;
        const { reference } = other;
        if (reference.action === "create") continue;
        if (reference.wordlike) cited.reference.mayHold = [...(cited.reference.mayHold ?? []), reference.name];
        else names.push(reference.name);
      }
    }
    const from = Math.max(placed[index - 1]?.end ?? 0, cited.start - 200);
    for (const { 1: code = "", index: at } of block.text.slice(from, placed[index + 1]?.start).matchAll(/`([^`]+)`/g)) {
      if (from + at !== cited.start && /\w \S+ \S/.test(code) && sameSentence(block, cited.start, from + at))
        names.push(code);
    }
    if (names.length > 0) cited.reference.holds = names;
  }
}
