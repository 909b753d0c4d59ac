import MarkdownIt, { type Env, type MarkdownIt as Parser, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";

export const MAX_DEPTH = 100;

/** An inline token, and where it is in its block's source. Text is placed at its end, which is on the same line. */
export type InlineToken = Token & { offset: number };

/** Definitions of links and footnotes, which the blocks collect for the inline text. */
export type Definitions = Env;

export interface Dialect {
  blocks(text: string, definitions: Definitions): Token[];
  inline(source: string, definitions: Definitions): InlineToken[];
}

class PlacingState extends MarkdownIt.StateInline {
  override pushPending(): Token {
    return this.placed(super.pushPending());
  }

  override push(...token: Parameters<InstanceType<typeof MarkdownIt.StateInline>["push"]>): Token {
    return this.placed(super.push(...token));
  }

  private placed(token: Token): Token {
    (token as InlineToken).offset = this.pos;
    return token;
  }
}

/** The parser tries a table first. On GitHub, a line that opens any other block is no table's header. */
function tryTablesLate({ block: { ruler } }: Parser): void {
  const rules = ruler.getRules("");
  ruler.disable("table");
  for (const table of rules.filter((rule) => !ruler.getRules("").includes(rule)))
    ruler.before("lheading", "late_table", table, { alt: ["paragraph", "reference"] });
}

/** GitHub's Markdown, less the rules named. Bare addresses stay text, and links keep their spelling. */
export function createDialect(without: string[] = []): Dialect {
  // The parser drops what is nested deeper, so it goes past our limit. A list and its item are two of its levels.
  const parser = new MarkdownIt({ html: true, maxNesting: 2 * (MAX_DEPTH + 2) })
    .use(footnotes)
    .disable(["footnote_inline", "linkify", ...without]);
  tryTablesLate(parser);
  parser.inline.State = PlacingState;
  parser.normalizeLink = parser.normalizeLinkText = (url) => url;
  parser.validateLink = () => true;
  return {
    blocks(text, definitions) {
      const tokens: Token[] = [];
      parser.block.parse(text, parser, definitions, tokens);
      return tokens;
    },
    inline(source, definitions) {
      const tokens: InlineToken[] = [];
      parser.inline.parse(source, parser, definitions, tokens);
      return tokens;
    },
  };
}
