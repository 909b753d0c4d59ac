import { describe, expect, test } from "@jest/globals";
import { readPlan } from "../../src/plan/read.js";

const mentionsOf = (text) => readPlan("plan.md", text).mentions.filter(({ kind }) => kind !== "dependency");

/** The reading of the last mention of `src/a.ts` or `loadUser`, with "!" if it is firm. */
function intentOf(text) {
  const { intent, firm } = mentionsOf(text).findLast(({ subject }) => /a\.ts|loadUser/.test(subject));
  return intent + (firm ? "!" : "");
}

test.each([
  ["- Create: `src/a.ts`", "create!"],
  ["`src/a.ts` (new)", "create!"],
  ["Implement Cart in src/a.ts", "create"],
  ["Create or update `src/a.ts`", "create"],
  ["Move `src/b.ts` to `src/a.ts`", "create"],
  ["`src/b.ts` -> `src/a.ts`", "create"],
  ["Replace `oldLoader` with `loadUser`", "create"],
  ["# P\n## Files to create\n- `src/a.ts`", "create!"],
  ["# P\n## Add the cart module and wire it up\n**File**: `src/a.ts`", "create"],
  ["| File | Action |\n|---|---|\n| `src/a.ts` | New |", "create!"],
  ["```\nsrc/\n├── b.ts\n└── a.ts  # NEW\n```", "create!"],
  ["```sh\ngit mv src/b.ts src/a.ts\n```", "create"],

  ["- Modify: `src/a.ts`", "modify!"],
  ["- [ ] T001 [P] Update `loadUser` to take an id", "modify!"],
  ["In `src/a.ts`, add a flag", "modify!"],
  ["Add a flag to `src/a.ts`", "modify"],
  ["Files to modify:\n- `src/a.ts`", "modify!"],
  ["---\nfiles_modified:\n  - src/a.ts\n---", "modify"],
  ["```\nsrc/\n├── b.ts\n└── a.ts  # MODIFIED - adds a flag\n```", "modify!"],
  ["- Delete: `src/a.ts`", "delete!"],
  ["Reuse the existing `loadUser`", "exists!"],
  ["The bug is at `src/a.ts:10`", "exists!"],
  ["<read_first>\n    @src/a.ts\n</read_first>", "exists!"],
  ["`loadUser` is defined elsewhere", "exists!"],

  ["Totals come out of the cache, and `src/a.ts` is small", "passing"],
  ["Implement alerts when tools change in `src/a.ts`", "possible"],
  ["Update a loader, e.g. `loadUser`", "possible"],
  ["Do not modify `src/a.ts`", "possible"],
  ['Print "See src/a.ts for details"', "possible"],
  ["# P\n## Alternatives\nModify `src/a.ts`", "possible"],
  ["- [x] Remove `loadUser`", "possible"],
  ["No changes to `src/a.ts` are needed", "possible"],
  ["There is no `src/a.ts` yet", "none!"],
  ["Update `src/a.ts` if it exists", "none!"],
  ["The list lives in `src/a.ts`, once it is written", "none!"],
  ["Update `src/a.ts` once it exists", "none!"],
  ["Missing:\n- `loadUser`", "none!"],
])("%j reads as %s", (text, intent) => expect(intentOf(text)).toBe(intent));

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
    expect(sentences.map((sentence) => intentOf(sentence.replace("X", "`src/a.ts`")))).toEqual([
      "create!",
      "modify!",
      "delete!",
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
  expect(mentionsOf(text)[0].ranges.map(({ start, end }) => [start, end])).toEqual(ranges);
});

test.each([
  ["src/__tests__/a.test.ts", "src/__tests__/a.test.ts"],
  ["`src\\users\\a.ts`", "src/users/a.ts"],
  ["`docs/my notes/über.md`", "docs/my notes/über.md"],
  ["`app/(shop)/[...slug]/page.tsx`", "app/(shop)/[...slug]/page.tsx"],
  ["[notes](my%20notes/a.md)", "my notes/a.md"],
  ["src/load\\_user.py", "src/load_user.py"],
])("%s is the path %s", (text, path) => expect(mentionsOf(text).map((mention) => mention.path)).toEqual([path]));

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
])("%s names no path", (text) => expect(mentionsOf(text).filter(({ kind }) => kind === "path")).toEqual([]));
