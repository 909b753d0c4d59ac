import { expect, test } from "@jest/globals";
import { maskedLines, withoutSecrets } from "../../src/model/evidence/secrets.js";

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
  ["app.yml", "password: >- # note\n  one\nb: 2", "password: [hidden]\n  [hidden]\nb: 2"],
  ["app.yml", "- password: one\n    two\n  user: ann", "- password: [hidden]\n    [hidden]\n  user: ann"],
  ["db.yml", "kind: Secret\ndata:\n  db: b25l", "kind: Secret\ndata:\n  db: [hidden]"],
  ["Db.cs", 'Open("host=db password=x")', 'Open("host=db password=[hidden]")'],
  [
    "plan.md",
    "**Password**: x\n```ts\nconst token = read(); // apiKey: x\n```\n```yaml\ntoken: x\n```\nAPI key: x",
    "**Password**: [hidden]\n```ts\nconst token = read(); // apiKey: [hidden]\n```\n```yaml\ntoken: [hidden]\n```\nAPI key: [hidden]",
  ],
])("%s: %j is masked", (path, text, masked) => expect(withoutSecrets(path, text)).toBe(masked));

test.each([
  ...["dbPass", "SMTP_PW", "PGPASSWORD", "STRIPE_KEY", "adminPasswordProd", "PASSWORD_MINIO", "API_TOKENS"].map(
    (name) => ["app.yml", `${name}: hunter2`],
  ),
  ["app.yml", "url: https://hunter2@host/a"],
  ["app.json", '{ "password":\n  "hunter2" }'],
  ["app.json", '{ "body": "{\\"password\\": \\"hunter2\\"}" }'],
  ["app.properties", "password=one\\\n  hunter2"],
  ["redis.conf", "requirepass hunter2"],
  ["Info.plist", "<key>Password</key>\n<string>hunter2</string>"],
  ["strings.xml", '<string name="api_key">hunter2</string>'],
  ["run.sh", "curl -u ann:hunter2 localhost"],
  ["db.py", "# DB_PASSWORD=hunter2"],
  ["db.py", 'CONFIG = """\nDB_PASSWORD: hunter2\n"""'],
  ["db.py", 'passwords = ["one", "hunter2"]'],
  ["db.js", 'password = "one" + "hunter2"'],
  ["db.rs", 'let password = String::from("hunter2");'],
  ["db.c", 'char password[] = "hunter2";'],
  ["db.c", '#define API_TOKEN "hunter2"'],
  ["Db.cs", 'string Password { get; } = "hunter2";'],
  ["db.sql", "CREATE USER a WITH PASSWORD 'hunter2';"],
  ["db.sql", "CREATE USER a IDENTIFIED BY 'hunter2';"],
  ["db.tf", 'variable "db_password" {\n  default = "hunter2"\n}'],
  ["notes.md", "| `DB_PASSWORD` | hunter2 |"],
  ["notes.md", "The password is `hunter2`."],
  ["notes.md", `Send ${"eyJ"}hbGciOiJub25l.eyJzdWIi.hunter2`],
])("%s: %j loses its secret, and no line", (path, text) => {
  const masked = withoutSecrets(path, text);
  expect(masked).not.toContain("hunter2");
  expect(masked.split("\n")).toHaveLength(text.split("\n").length);
});

test("a token in a plan hides its own line, and the plan's other secrets stay masked", () => {
  const lines = maskedLines(`Send ${"ghp_"}${"a1".repeat(18)}\npassword: |\n  one\nDone.`);
  expect(lines).toEqual(["[hidden]", "password: |", "  [hidden]", "Done."]);
});

test.each([
  ["db.go", 'tiktoken.GetEncoding("base"); token.Split("."); cacheKey := "cart"'],
  ["db.ts", 'const STORAGE_KEY = "theme", token = headers.get("x-session"), inputTokens = 4096;'],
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
