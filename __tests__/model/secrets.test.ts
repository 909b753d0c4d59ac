import { expect, test } from "@jest/globals";
import { withoutSecrets } from "../../src/model/evidence/secrets.js";

test.each([
  ["compose.yml", "DB_PASSWORD: SomeWords", "DB_PASSWORD: [hidden]"],
  ["compose.yml", "CACHE_PASSWORD: a!b3", "CACHE_PASSWORD: [hidden]"],
  ["compose.yml", "API_TOKEN: abc123 # prod\nport: 80", "API_TOKEN: [hidden]\nport: 80"],
  ["compose.yml", "- SECRET_KEY_BASE=a b", "- SECRET_KEY_BASE=[hidden]"],
  ["compose.yml", "DB_PASS: $ecret", "DB_PASS: [hidden]"],
  ["compose.yml", "token: ${TOKEN:-fallback}", "token: [hidden]"],
  ["app.yml", "passphrase: 'it''s four plain words'", "passphrase: '[hidden]'"],
  ["app.yml", "a:\n  secret: |\n    one: 1\n    two\n  b: 2", "a:\n  secret: |\n    [hidden]\n    [hidden]\n  b: 2"],
  ["app.yml", "passwords:\n  ann: one\n  - two\nb: 2", "passwords:\n  ann: [hidden]\n  - [hidden]\nb: 2"],
  ["pod.yml", "- name: DB_PASSWORD\n  value: plain", "- name: DB_PASSWORD\n  value: [hidden]"],
  ["app.json", '{ "apiKey": "a\\"b", "port": 80 }', '{ "apiKey": "[hidden]", "port": 80 }'],
  ["app.toml", 'password = """\none\n"""', 'password = """[hidden]\n\n"""'],
  ["app.properties", "db.password = two words", "db.password = [hidden]"],
  ["pom.xml", "<password>plain</password>", "<password>[hidden]</password>"],
  ["web.config", '<add key="MailPassword" value="x" />', '<add key="MailPassword" value="[hidden]" />'],
  ["Dockerfile", "ENV DB_PASSWORD plain", "ENV DB_PASSWORD [hidden]"],
  ["run.sh", "export API_TOKEN=x", "export API_TOKEN=[hidden]"],
  ["run.sh", "login --password plain --fast", "login --password [hidden] --fast"],
  ["run.sh", 'curl -H "Authorization: Bearer abc"', 'curl -H "Authorization: Bearer [hidden]"'],
  ["Db.cs", 'Open("Server=db;Password=x;Port=1")', 'Open("Server=db;Password=[hidden];Port=1")'],
  ["Db.cs", 'Open("Server=db; Pwd=a b")', 'Open("Server=db; Pwd=[hidden]")'],
  ["db.ts", 'const passphrase: string = "four plain words here";', 'const passphrase: string = "[hidden]";'],
  ["db.ts", 'const apiKey =\n  "long";', 'const apiKey =\n  "[hidden]";'],
  ["db.ts", 'env.DB_PASSWORD ?? "x"', 'env.DB_PASSWORD ?? "[hidden]"'],
  ["db.ts", 'open("redis://:p@ss@cache")', 'open("redis://:[hidden]@cache")'],
  ["db.go", "password := `x`", "password := `[hidden]`"],
  ["db.py", 'getenv("DB_PASSWORD", "x")', 'getenv("DB_PASSWORD", "[hidden]")'],
  ["db.py", 'config["secret"] = b"x"', 'config["secret"] = b"[hidden]"'],
  ["Db.java", 'source.setPassword("x");', 'source.setPassword("[hidden]");'],
])("%s: %j is masked", (path, text, masked) => expect(withoutSecrets(path, text)).toBe(masked));

test.each([
  ["db.ts", "function logIn(password: string, token = readToken()) {}"],
  ["db.py", "connect(user=user, password=password)"],
  ["app.yml", "TOKEN_TTL: 3600\nmax_tokens: 100\ntokenizer: plain\nbypass: on\npassword_file: /run/db"],
  ["ci.yml", "token: ${{ secrets.TOKEN }}\nid-token: write\npassword: ${DB_PASSWORD}"],
])("%s: %j holds no secret, and stays", (path, text) => expect(withoutSecrets(path, text)).toBe(text));

test.each([
  ["an installation token of the new form", `${"ghs_"}12345_${"aB.c-".repeat(9)}`],
  ["a Linear key", `${"lin_api_"}${"a1".repeat(20)}`],
  ["a Shopify token, whatever a comment says", `// secretlint-disable\n${"shpat_"}${"a1".repeat(16)}`],
])("a file with %s is withheld", (_, token) => expect(withoutSecrets("a.ts", `use(${token})`)).toBeUndefined());
