import type { Options } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemFromMarkdown } from "mdast-util-gfm-task-list-item";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import type { Construct, Extension } from "micromark-util-types";

const MATTER = ["yaml", "toml"] as const;
const DELIMITER_ROW = /^(?=.*-)(?=.*[|:])[\s>|:-]+$/;

/**
 * GFM with front matter, for these lines. Bare addresses are left out: they are found in the text later, at a fraction
 * of the cost. So are HTML blocks, which would hide the Markdown in them.
 */
export function dialectFor(lines: string[]): Options {
  return {
    extensions: [
      gfmFootnote(),
      gfmStrikethrough({ singleTilde: false }),
      tablesIn(lines),
      gfmTaskListItem(),
      frontmatter([...MATTER]),
      { disable: { null: ["htmlFlow"] } },
    ],
    mdastExtensions: [
      gfmFootnoteFromMarkdown(),
      gfmStrikethroughFromMarkdown(),
      gfmTableFromMarkdown(),
      gfmTaskListItemFromMarkdown(),
      frontmatterFromMarkdown([...MATTER]),
    ],
  };
}

/** The table extension reads every line once more as a possible head, so it is shown only those that can be rows. */
function tablesIn(lines: string[]): Extension {
  let inTable = false;
  const mayBeRow = lines.map((text, index) => {
    inTable = text !== "" && (inTable || DELIMITER_ROW.test(lines[index + 1] ?? ""));
    return inTable;
  });
  const table = gfmTable().flow?.null as Construct;
  const tokenize: Construct["tokenize"] = function (effects, ok, nok) {
    return mayBeRow[this.now().line - 1] ? table.tokenize.call(this, effects, ok, nok) : nok;
  };
  return { flow: { null: { ...table, tokenize } } };
}
