import { createMatcher } from "./matcher.js";

// Each role lists English first, then Chinese, Japanese and Korean, then Russian, Ukrainian and Polish,
// then Spanish, Portuguese, French and German.
const KEYWORDS = {
  /** Marks the thing itself as new, before it or after it. */
  new: [
    "new, newly, created, to create, to be created, added, generated, auto-generated, planned, proposed, named, called, stub, output(s), deliverable(s), artifact(s), extract(s|ed|ing)",
    "🆕, ✨, ➕, 新檔案, 新檔, 新建, 新文件, 新的, 新規, 新しい, 신규, 새 파일, 새로운",
    "новый, новая, новое, новые, новых, новий, нова, нове, нові, nowy, nowa, nowe",
    "nuevo(s), nueva(s), novo(s), nova(s), nouveau(x), nouvelle(s), neu(e|er|es|en)",
  ],
  /** Brings its object into being, and perhaps the file that it goes in. */
  create: [
    "create(s), creating, implement(s|ed|ing), introduce(s|d), introducing, write(s), writing, written, define(s), defining, declare(s), generate(s), generating, scaffold(s), build, set up, author, draft, produce(s), emit(s), expose(s), export(s), provide(s), save(s|d), store(s|d), persist(s), record(s), capture(s), place, put, ship(s), initialize, commit, gain(s), gets, grow(s), become(s), accept(s)",
    "創建, 實現, 實作, 編寫, 撰寫, 產生, 创建, 建立, 实现, 编写, 生成, 定义, 引入, 作成, 実装, 定義, 切り出, 抽出, 생성, 구현, 작성, 정의",
    "созда*, реализ*, напис*, створ*, реаліз*, utw*, stwórz, stworz*, zaimplement*",
    "crear, crea, implementar, criar, crie, créer, créez, implémenter, erstell*, anlegen, implementier*",
  ],
  /** Brings its object into being, inside something that is usually there. */
  add: [
    "add(s|ing), append(s), insert(s), register(s), wire, document, include(s)",
    "新增, 添加, 增加, 加入, 追加, 추가",
    "добав*, дода*, dodaj, dodać",
    "añad*, agreg*, adicion*, ajout*, hinzufüg*, ergänz*",
  ],
  modify: [
    "modify, modifies, modified, modifying, modification(s), update(s|d), updating, edit(s|ed|ing), change(s|d), changing, extend(s|ed|ing), refactor(s|ed|ing), rework, rewrite, fix(es), patch, adjust, amend, revise, enhance, simplify, tweak, touch(ed), affected",
    "改動, 變更, 調整, 擴展, 擴充, 重構, 修復, 編輯, 修改, 更新, 改动, 改造, 调整, 扩展, 重构, 修复, 変更, 修正, 編集, 拡張, 수정, 변경, 업데이트",
    "измен*, обнов*, исправ*, расшир*, змін*, онов*, виправ*, zmień, zmieni*, zmodyfik*, zaktualiz*",
    "modificar, modifica, modifique, actualiz*, editar, atualiz*, alterar, altere, modifier, modifiez, mettre à jour, änder*, aktualisier*, anpass*, erweiter*",
  ],
  delete: [
    "delete(s), deleting, deletion(s), remove(s), removing, removal(s), drop(s), clean up, cleanup, clean-up, retire",
    "刪除, 删除, 移除, 清理, 削除, 삭제, 제거",
    "удал*, убра*, видал*, usuń, usun*",
    "eliminar, elimina, borrar, remover, excluir, exclua, supprim*, lösch*, entfern*",
  ],
  /** Takes what is there and makes something else of it. */
  move: [
    "move(s), moving, rename(s), renaming, replace(s), replacing, split, migrate(s), convert, copy, port, relocate, merge, consolidate, promote, swap",
    "重新命名, 遷移, 替換, 搬移, 移动, 重命名, 迁移, 替换, 提取, 拆分, 移動, 改名, 이동",
    "перенес*, переимен*, замен*, перейменув*, замін*, przenie*",
    "mover, renombrar, renomear, déplacer, renommer, verschieb*, umbenenn*",
  ],
  exists: [
    "existing, exists, current(ly), already, today, see, reuse(s|d), reusing, re-use, read, read first, open, mirror(s|ing), unchanged, defined, located, lives, found, reference(s), follow(s|ing), unlike, key discoveries, context, background, code map",
    "現有, 既有, 不動, 不變, 當前, 目前, 現況, 複用, 沿用, 參考, 參見, 现有, 已有, 不动, 不变, 当前, 现状, 复用, 参考, 参见, 既存, 現在, 現状, 参照, 기존, 현재, 참고",
    "существующ*, текущ*, уже, існуюч*, наявн*, поточн*, вже, istniejąc*, obecn*",
    "existente(s), actualmente, atualmente, existant(e|s|es), actuel*, bestehend*, vorhanden*, aktuell*",
  ],
  /** Works as well for what the plan makes as for what is there. */
  use: [
    "use(s|d), using, call(s|ing), invoke(s), run(s|ning), ran, execute, via, import(s), pass(es), return(s), render(s)",
    "調用, 呼叫, 運行, 執行, 调用, 使用, 运行",
  ],
  /** Makes its whole clause an example or a supposition. */
  suppose: [
    "e.g, eg, for example, example(s), for instance, such as, say, sample, suppose, imagine, assuming, if, unless, whether, maybe, perhaps, possibly, likely, probably, may, might, could, would, consider, future, eventually, tbd, hypothetical, previously, formerly, expected, says to, said to, claims, suggests",
    "已删除, 已移除, 删除了, 移除了, 例如, 比如, 如果, 若, 例えば, 場合, 예:",
    "например, если, наприклад, якщо, np, jeśli",
    "por ejemplo, si, por exemplo, par exemple, zum beispiel, falls",
  ],
  /** Allows that what comes right after it is not there. */
  hedge: [
    "like, or, either, any of, optional(ly), later, without, avoid, stop, instead of, rather than, similar, equivalent, was, were, external",
    "或, 可选, 可選, または, 또는",
    "или, або, lub",
    "ou, oder",
  ],
  /** Denies the verb that comes right after it. */
  not: ["not, don't, doesn't, won't, never, nor", "不, ない", "не, nie", "não, pas, nicht"],
  /** Says that the thing is not there, or may not be. */
  absent: [
    "no, missing, absent, lack(s), nonexistent, non-existent, not exist, doesn't exist, don't exist, not yet, not found, not present, not defined, undefined, no longer exist(s), no longer there, no longer present, gone, removed, deleted, dropped, moved, renamed, replaced, stale, broken, wrong, dead, if it exists, if exists, if present, if any, if they exist, gitignored, git-ignored, untracked",
    "once it exists, when it exists, once it lands, once it is written, once it is created, once it is added, once written, once created, once added",
    "沒有, 不存在, 没有, 缺少, 缺失, 尚未, 若有, 如有, 存在しない, なし, 없",
    "нет, отсутств*, немає, відсутн*, brak",
    "no existe, falta, não existe, n'existe pas, manquant*, fehlt, kein(e|en)",
  ],
  /** Prepositions, which say what part the thing plays for the verb before them. */
  in: ["in, inside, within, at, under, on, of", "在", "в, у", "en, em, dans, im"],
  to: ["to, into, onto, as", "→, ->, =>, ⇒, 到, 至, 为", "до, на"],
  from: ["from, out of", "從, 从", "из, з, із", "desde, depuis, aus"],
  beside: ["after, before, above, below, beside, alongside, next to"],
  with: [
    "with, by, for, that, which, so, when, then, per, plus, containing, covering, because, but, is, are, has, have",
  ],
};

/** Keywords that are also nouns or adjectives, or that are said of new files too. They are never read as explicit. */
export const AMBIGUOUS = new Set(
  `change changes changed updates updated extended edited affected touch touched fixes patch drop drops cleanup port copy merge split swap open
  found defined context background reference references follow follows following current named called
  output outputs artifact artifacts deliverable deliverables extract extracts extracted build record records capture
  captures place commit store stores save saves document include includes gets provide provides accept accepts export
  exports extends generated stub draft author wire register registers already today уже вже 変更 改动 改動 變更`.split(
    /\s+/,
  ),
);

export type Role = keyof typeof KEYWORDS;

export const findKeywords = createMatcher(KEYWORDS);

/** Headings and labels under which nothing is said about the repository as it is. */
export const findAsides = createMatcher({
  aside: [
    "alternative(s), rejected, out of scope, out-of-scope, non-goal(s), not doing, future, deferred, follow-up(s), example(s), open question(s), option(s), prior art",
    "非目標, 備選, 範例, 不做, 非目标, 备选, 示例, やらない, 対象外, 代替, 대안",
    "альтернатив*, пример*, приклад*, alternatyw*, alternativa(s), ejemplo(s), exemplo(s), exemple(s), alternativen, beispiel(e)",
  ],
});
