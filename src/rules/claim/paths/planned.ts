import { groupBy } from "../../../core/collections.js";
import type { PathMention, Plan } from "../../../plan/types.js";
import { baseName, endsWithPath, type FileIndex, folderOf, stemOf } from "../../../repo/file-index.js";
import { bare } from "../../../repo/resolve-path.js";

export const pathMentions = (plan: Plan): PathMention[] => plan.mentions.filter((mention) => mention.kind === "path");

/** The paths that plans bring into being or know to be absent. A new file is marked once, then repeated unmarked. */
export class PlannedPaths {
  private readonly byStem: Map<string, PathMention[]>;
  private readonly parents = new Map<string, PathMention>();

  constructor(
    plans: Plan[],
    private readonly files: FileIndex,
  ) {
    const planned = plans.flatMap(pathMentions).filter(({ intent }) => intent === "create" || intent === "none");
    this.byStem = groupBy(planned, ({ path }) => stemOf(baseName(bare(path))));
    for (const mention of planned) {
      for (let folder = folderOf(bare(mention.path)); folder !== ""; folder = folderOf(folder)) {
        for (const tail of tailsOf(folder)) this.parents.set(tail, mention);
      }
    }
  }

  /** The mentions that make this path, something in it, or a new folder around it. */
  makers(written: string): PathMention[] {
    const path = bare(written);
    const parent = this.parents.get(path);
    const makers = [...this.namesakes(path), ...(parent ? [parent] : [])];
    for (
      let folder = folderOf(path);
      folder !== "" && this.files.endingWith(folder).length === 0;
      folder = folderOf(folder)
    ) {
      // A new folder holds only new files.
      const neighbour = this.parents.get(folder);
      makers.push(...this.namesakes(folder), ...(neighbour ? [{ ...neighbour, firm: false }] : []));
    }
    return makers;
  }

  private namesakes(path: string): PathMention[] {
    const loose = (text: string) => text.replace(/\.[cm]?[jt]sx?$/, "");
    return (this.byStem.get(stemOf(baseName(path))) ?? []).filter((mention) => {
      const [made, wanted] = [loose(bare(mention.path)), loose(path)];
      if (endsWithPath(made, wanted)) return true;
      // A shorter name, or the same name in another folder, is this file only if it is no real one.
      return baseName(made) === baseName(wanted) && this.files.named(baseName(path)).length === 0;
    });
  }
}

const tailsOf = (path: string): string[] =>
  path.split("/").map((_, index, segments) => segments.slice(index).join("/"));
