import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);
import {
  memoizeWeakly
} from "./chunk-OC2OFPTY.js";
import {
  escapeRegExp
} from "./chunk-BCWLHWTA.js";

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
var lineStarts = memoizeWeakly(({ text }) => [...text.matchAll(/\n/g)].map(({ index }) => index + 1));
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
    const words = [...text.matchAll(WORD)];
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
    for (const { 0: word, index: start } of text.matchAll(anywhere)) {
      matches.push({ role: unspaced.get(word), start, end: start + word.length });
    }
    return matches.sort((a, b) => a.start - b.start);
  };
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

export {
  closeSections,
  blocksIn,
  sectionText,
  lineAt,
  fold,
  createMatcher,
  AMBIGUOUS_CUES,
  findCues,
  findAsides
};
