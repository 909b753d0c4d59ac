import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that one of the bundled files comes from. */
export function renderNotices(files) {
  const folders = files.map((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0]).filter(Boolean);
  const notices = [...new Set([...new Set(folders)].map(renderNotice))].sort();
  return `# Notices\n\nThis folder bundles the packages below, each under its own licence.\n\n${notices.join("\n")}`;
}

function renderNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[sc]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  const body =
    texts.length > 0 ? `\`\`\`\`text\n${texts.join("\n\n")}\n\`\`\`\`` : "The package ships no licence file.";
  return `## ${name} ${version} (${license ?? "see the text"})\n\n${body}\n`;
}
