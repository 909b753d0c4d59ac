import { describe, expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";

const referencesOf = (text) => readPlan("plan.md", text).references.filter(({ kind }) => kind !== "dependency");

/** The action and voice of the last `src/a.ts` or `loadUser`, with "!" if the words are explicit. */
function readingOf(text) {
  const { action, voice, explicit } = referencesOf(text).findLast(({ subject }) => /a\.ts|loadUser/.test(subject));
  return `${action} ${voice}${explicit ? "!" : ""}`;
}

test.each([
  ["- Create: `src/a.ts`", "create ordered!"],
  ["`src/a.ts` (new)", "create ordered!"],
  ["Add `src/a.ts` with the rule", "create ordered!"],
  ["Add `src/a.ts` modifications", "create ordered"],
  ["Implement Cart in src/a.ts", "create ordered"],
  ["Create or update `src/a.ts`", "create supposed"],
  ["丸めを `src/a.ts` に切り出す", "create ordered"],
  ["`src/a.ts` を変更する", "change ordered!"],
  ["Move `src/b.ts` to `src/a.ts`", "create ordered"],
  ["`src/b.ts` -> `src/a.ts`", "create ordered"],
  ["Replace `oldLoader` with `loadUser`", "create ordered"],
  ["# P\n## Files to create\n- `src/a.ts`", "create ordered!"],
  ["# P\n## Add the cart module and wire it up\n**File**: `src/a.ts`", "create ordered"],
  ["| File | Action |\n|---|---|\n| `src/a.ts` | New |", "create ordered!"],
  ["```\nsrc/\n├── b.ts\n└── a.ts  # NEW\n```", "create ordered!"],
  ["```sh\ngit mv src/b.ts src/a.ts\n```", "create ordered"],

  ["- Modify: `src/a.ts`", "change ordered!"],
  ["- [ ] T001 [P] Update `loadUser` to take an id", "change ordered!"],
  ["In `src/a.ts`, add a flag", "change ordered!"],
  ["Change `loadUser` to take an id", "change ordered!"],
  ["The change `loadUser` brings", "use supposed"],
  ["Modify the existing `loadUser`", "change ordered!"],
  ["Rename the existing `loadUser` to `findUser`", "delete ordered!"],
  ["Add a flag to `src/a.ts`", "change ordered"],
  ["Files to modify:\n- `src/a.ts`", "change ordered!"],
  ["---\nfiles_modified:\n  - src/a.ts\n---", "change ordered"],
  ["```\nsrc/\n├── b.ts\n└── a.ts  # MODIFIED - adds a flag\n```", "change ordered!"],
  ["- Delete: `src/a.ts`", "delete ordered!"],
  ["Reuse the existing `loadUser`", "use stated!"],
  ["The bug is at `src/a.ts:10`", "use stated!"],
  ["<read_first>\n    @src/a.ts\n</read_first>", "use stated!"],
  ["`loadUser` is defined elsewhere", "use stated!"],

  ["Add a table to StateSchema. Then `loadUser` is small", "use mentioned"],
  ["The store gets `loadUser`", "create ordered"],
  ["Totals come out of the cache, and `src/a.ts` is small", "use mentioned"],
  ["Implement alerts when tools change in `src/a.ts`", "use supposed"],
  ["Implement a list of drafts and upcoming changes in `src/a.ts`", "use supposed"],
  ["Update a loader, e.g. `loadUser`", "use supposed"],
  ["DELETE /src/a.ts", "use supposed"],
  ["Do not modify `src/a.ts`", "change negated"],
  ['Print "See src/a.ts for details"', "use supposed"],
  ["# P\n## Alternatives\nModify `src/a.ts`", "change supposed"],
  ["No changes to `src/a.ts` are needed", "change supposed"],
  ["There is no `src/a.ts` yet", "use negated!"],
  ["Update `src/a.ts` if it exists", "use negated!"],
  ["The list lives in `src/a.ts`, once it is written", "use negated!"],
  ["Update `src/a.ts` once it exists", "use negated!"],
  ["Missing:\n- `loadUser`", "use negated!"],
])("%j reads as %s", (text, reading) => expect(readingOf(text)).toBe(reading));

describe.each([
  ["Chinese", "创建 X", "修改 X", "删除 X"],
  ["Japanese", "X を作成する", "X を修正する", "X を削除する"],
  ["Korean", "X를 생성한다", "X를 수정한다", "X를 삭제한다"],
  ["Russian", "Создать X", "Изменить X", "Удалить X"],
  ["Ukrainian", "Створити X", "Змінити X", "Видалити X"],
  ["Polish", "Utwórz X", "Zmień X", "Usuń X"],
  ["Spanish", "Crear X", "Modificar X", "Eliminar X"],
  ["Portuguese", "Criar X", "Alterar X", "Remover X"],
  ["French", "Créer X", "Modifier X", "Supprimer X"],
  ["German", "Erstelle X", "Ändere X", "Lösche X"],
])("%s", (_, ...sentences) => {
  test("has create, modify and delete", () => {
    expect(sentences.map((sentence) => readingOf(sentence.replace("X", "`src/a.ts`")))).toEqual([
      "create ordered!",
      "change ordered!",
      "delete ordered!",
    ]);
  });
});

test.each([
  ["`a.ts:10-20`", [[10, 20]]],
  [
    "`a.ts:94,100`",
    [
      [94, 94],
      [100, 100],
    ],
  ],
  ["`a.ts:900+`", [[900, 900]]],
  ["`a.ts:10:5`", [[10, 10]]],
  ["[code](a.ts#L10-L20)", [[10, 20]]],
  ["`a.ts` (lines 10-20)", [[10, 20]]],
  ["`a.ts` around line 60", [[60, 60]]],
  ["| File | Line |\n|---|---|\n| `a.ts` | 7 |", [[7, 7]]],
  ["| File | Lines |\n|---|---|\n| `a.ts` | 700 |", []],
])("%j cites %j", (text, ranges) => {
  expect(referencesOf(text)[0].ranges.map(({ start, end }) => [start, end])).toEqual(ranges);
});

test.each([
  ["src/__tests__/a.test.ts", "src/__tests__/a.test.ts"],
  ["`src\\users\\a.ts`", "src/users/a.ts"],
  ["`docs/my notes/über.md`", "docs/my notes/über.md"],
  ["`app/(shop)/[...slug]/page.tsx`", "app/(shop)/[...slug]/page.tsx"],
  ["[notes](my%20notes/a.md)", "my notes/a.md"],
  ["src/load\\_user.py", "src/load_user.py"],
])("%s is the path %s", (text, path) => expect(referencesOf(text).map((reference) => reference.path)).toEqual([path]));

test.each([
  "`src/*.ts`",
  "`src/{a,b}.ts`",
  "`runs/<id>/out.json`",
  "`db/NNNN_add.sql`",
  "`~/.config/a.json`",
  "https://example.com/a.ts",
  "~~`src/a.ts`~~",
  "@E:\\My Code\\app\\a.ts",
  "`a.ts/b.ts`",
])("%s names no path", (text) => expect(referencesOf(text).filter(({ kind }) => kind === "path")).toEqual([]));
