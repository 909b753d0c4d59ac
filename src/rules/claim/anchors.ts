import { slug } from "github-slugger";
import { groupBy } from "../../core/collections.js";
import { fileReceipt, searchReceipt } from "../../core/receipt.js";
import { count, nearestWord } from "../../core/text.js";
import type { PathReference, Plan } from "../../plan/types.js";
import type { Text } from "../../repo/repository.js";
import type { World } from "../../world/world.js";
import { claimOn, type Group } from "../group.js";
import type { Diagnostic } from "../rule.js";

/** Links to a heading of a Markdown file. A dead one misleads nobody about the code, so it has no witness. */
export async function checkAnchors(
  { repository }: World,
  plan: Plan,
  links: [Group<PathReference>, string][],
): Promise<Diagnostic[]> {
  const others = links.map(([, path]) => path).filter((path) => path !== plan.path && /\.mdx?$/i.test(path));
  const own = { snapshot: repository.head, path: plan.path, text: plan.lines.join("\n") };
  const anchorsByPath = groupBy([own, ...(await repository.texts(others))].map(anchorsOf), ({ path }) => path);

  return links.map(([group, path]) => {
    const wanted = comparable(group[0].anchor ?? "");
    const versions = anchorsByPath.get(path);
    if (!versions)
      return claimOn(group, "CONFIRMED", `The file ${path} exists.`, [fileReceipt(repository.holder(path), path)]);
    for (const { snapshot, anchors } of versions) {
      const found = anchors.find(({ id }) => [wanted, wanted.replace(/\d+$/, "")].includes(comparable(id)));
      if (found || wanted === "top")
        return claimOn(group, "CONFIRMED", `${path} has that anchor.`, [fileReceipt(snapshot, path, found)]);
    }
    const ids = versions[0].anchors.map(({ id }) => id);
    const near = nearestWord(group[0].anchor ?? "", ids);
    const note = `${path} has no heading for #${group[0].anchor}.${near ? ` The nearest is #${near}.` : ""}`;
    const receipt = searchReceipt(`${count(ids.length, "anchor")} of ${path}`, repository.snapshots, "no match");
    return claimOn(group, "REFUTED", note, [receipt]);
  });
}

/** Renderers disagree on punctuation, so only letters and digits are compared. */
const comparable = (id: string) => id.toLowerCase().replace(/^user-content-|[^\p{L}\p{N}]/gu, "");

function anchorsOf({ snapshot, path, text }: Text) {
  const anchors = text.split("\n").flatMap((line, index, lines) => {
    const heading =
      /^[\s>]*#{1,6}\s+(.*)/.exec(line)?.[1] ?? (/^(=+|-+)\s*$/.test(lines[index + 1] ?? "") ? line : undefined);
    const named = [...line.matchAll(/\b(?:id|name)=["']([^"']+)|\{#([\w-]+)\}/g)].map(
      (match) => match[1] ?? match[2] ?? "",
    );
    const ids = heading ? [slug(heading.replace(/\]\([^)]*\)|<[^>]*>/g, "").trim()), ...named] : named;
    return ids.map((id) => ({ id, startLine: index + 1, text: line }));
  });
  return { snapshot, path, anchors };
}
