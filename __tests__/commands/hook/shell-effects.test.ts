import { homedir } from "node:os";
import { expect, test } from "@jest/globals";
import { shellEffects } from "../../../src/commands/hook/shell-effects.js";

/** `+` is a file written, `-` one removed, and `?` any other change. */
function effectsOf(command) {
  const { written, removed, untraced } = shellEffects(command, "/shop");
  const marks = [...written.map((path) => `+${path}`), ...removed.map((path) => `-${path}`), untraced ? "?" : ""];
  return marks.join(" ").replaceAll("/shop/", "").trim();
}

test.each([
  ["cd src && sudo rm -rf old", "-src/old"],
  ["rm ~/notes.txt ../other/a", `-${homedir()}/notes.txt -/other/a`],
  ["cd /var/out; echo a > b; cp /shop/a.ts c", "+/var/out/b +/var/out/c"],
  ["git mv plans/a.md plans/done/a.md", "+plans/done/a.md -plans/a.md"],
  ["sed -i '' 's/a/b/' a.ts b.ts", "+a.ts +b.ts"],
  ["perl -pi -e 's/a/b/' a.ts", "+a.ts"],
  ["cat > docs/plans/a.md <<'END'\nrm -rf src\nEND", "+docs/plans/a.md"],
  ["bash -lc 'npm test | tee log.txt'", "+log.txt"],
  ["find src -name '*.bak' -exec rm {} +", "-src"],
  ["Remove-Item -Recurse src\\old; Set-Content -Path a.ts -Value b", "+a.ts -src/old"],
])("%j changes files", (command, effects) => expect(effectsOf(command)).toBe(effects));

test.each([
  'rm -rf "$OUT"',
  "git ls-files | xargs rm",
  "git -C web commit -m work",
  "git checkout -- src",
  "npm install left-pad",
  "npm run db:migrate",
  "npx prisma migrate dev",
  "python manage.py migrate",
  "./scripts/deploy.sh",
  "terraform apply",
  "gh workflow run deploy",
])("%j changes something else", (command) => expect(effectsOf(command)).toBe("?"));

test.each([
  "pytest -k migrate",
  "python -m pytest -k migrate",
  "go test ./deploy",
  "npm run test:migrate",
  "npx prisma migrate status",
  "gh run list --workflow deploy",
  "npm install && npm test 2>&1 > /dev/null",
  "pip install -r requirements.txt",
  'grep -r "rm -rf; a > b" src',
  "sed -n 1,5p src/cart.ts",
  "perl -Mstrict -ne print a.ts",
  "find . -name '*.ts' -exec grep -l total {} +",
  "git checkout -b codes && git merge-base main HEAD",
])("%j changes nothing", (command) => expect(effectsOf(command)).toBe(""));
