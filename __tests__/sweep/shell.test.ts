import { expect, test } from "@jest/globals";
import { shellReason } from "../../src/sweep/delivery/shell.js";

test.each([
  ["a.ts", " \n", "is empty"],
  ["a.json", "", "is empty"],
  ["a.md", "# Guide\n\nTODO\n", "holds only a placeholder"],
  ["a.ts", "// TODO\n/* later */\nexport {};\n", "holds no code"],
  ["a.go", "package cart\n", "holds no code"],
  ["a.py", '"""The cart."""\n# later\n', "holds no code"],
  ["a.ts", 'export function total(): number {\n  throw new Error("Not implemented");\n}\n', "holds only stubs"],
  ["a.ts", "export function total() {\n  // TODO\n}\n", "holds only stubs"],
  ["a.py", "def total(items):\n    pass\n", "holds only stubs"],
  ["a.py", "class Cart:\n    def total(self) -> int:\n        raise NotImplementedError\n", "holds only stubs"],
  ["a.rs", "pub fn total() -> u32 {\n    todo!()\n}\n", "holds only stubs"],
])("%s holding %j is a shell", (path, text, reason) => expect(shellReason(path, text)).toBe(reason));

test.each([
  ["pkg/__init__.py", ""],
  ["logs/.gitkeep", ""],
  ["a.ts", 'export * from "./cart.js";\n'],
  ["a.ts", 'import "./register.js";\n'],
  ["a.ts", "// TODO: cache\nexport function one() {\n  return 1;\n}\n"],
  ["a.ts", "// TODO: move\nstart();\n"],
  ["a.py", "class CartError(Exception):\n    pass\n"],
  ["a.py", "class Store(Protocol):\n    def get(self): ...\n"],
  ["a.py", "def one(): return 1\n"],
  ["a.sh", "#!/bin/sh\nrm -f build/*\n"],
  ["a.c", "#define ONE 1\n"],
  ["a.md", "# Guide\n\nRun it.\n"],
])("%s holding %j is not", (path, text) => expect(shellReason(path, text)).toBeUndefined());
