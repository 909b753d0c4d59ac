// How plans cite pages, papers and things on GitHub.

export const URL_PLACEHOLDER =
  /[{}<>$*…]|\.\.\.(?:[/?#]|$)|\/:[a-z]|\b(?:your|my)[-_]|x{3}|\/(?:OWNER|REPO|ORG|USER|NNN+|ID)(?:\/|$)|\/(?:owner|org|user(?:name)?)\/repo\b/;
export const CITES =
  /\b(?:see|per|according to|docs?|documentation|documented|described|sources?|references?|spec(?:ification)?|guide|article|blog|research|rfc|read|says|states|links?)\b|参考|文档|参照|источник/i;
export const ENDPOINT =
  /\b(?:GET|POST|PUT|PATCH|DELETE)\W*$|\b(?:[Ee]ndpoints?|[Bb]ase ?(?:URL|[Uu]rl)|[Ww]ebhooks?|[Cc]allbacks?|[Rr]edirects?|[Oo]rigins?|[Ii]ssuer|curl|wget|[Dd]efaults?)\b(?:\W+\w+){0,3}\W*$|=\s*\W?$/;
export const TO_BE_BUILT =
  /\b(?:will|shall|should|would|to) (?:\w+ )?(?:be|live|appear)\b(?:\W+\w+){0,3}\W*$|\b(?:deploy|publish|host|serve|expose|create|build|launch|mount)\w*\b[^,:]*\b(?:at|(?<!according )to|on|under|as)\W*$|\bnew (?:page|route|site|url|repo\w*)\b[^,]{0,20}$/i;
export const TO_BE_BUILT_AFTER = /^\W*(?:which )?(?:will|should|must|to be (?:created|built|published))\b/i;
export const URL_EXAMPLE = /(?:\be\.g\.|\bfor example|\bsuch as|\blike|\bexamples?(?: url| input)?:)\W*$/i;
export const KNOWN_DEAD = /\b(?:dead|broken|404s?|no longer (?:exists|works|resolves))\b/i;

export const EXAMPLE_HOST =
  /(?:^|\.)(?:example\.\w+|(?:my|your)-?(?:app|site|domain|company|server|host)\.\w+|domain\.(?:com|tld)|example|test|invalid)$/;
export const PAGE_SAYS =
  /\b(?:says?|said|states?|stated|reads|writes|notes|warns|explains|puts it|according to|per|quot\w+)\b/i;
export const NOT_SAID = /\b(?:not|never|should|must|will|would)\b|n't/i;
export const ACCORDING_TO = /\b(?:according to|per)(?: the)? $/i;

export const ID_EXAMPLE = /(?:\be\.g\.|\bsuch as|\blike|\b(?:form|format|pattern|input)s?:?)\W*$/i;
export const PAPER_SAYS = /\b(?:says?|states?|writes|notes|finds|found|shows|reports|concludes|argues|claims)\b/i;
export const BYLINE = /\bet al\b|\b(?:19|20)\d\d$|\b(?:paper|preprint)$/i;
export const FILLERS = new Set("a an and are as at by for from in is of on the to via with".split(" "));

export const OWN_NUMBER = /(?<=\b(issues?|PRs?|pull requests?|fixes|closes|resolves|merged in):? )#([1-9]\d{0,8})\b/gi;
export const REPOSITORY_PLACEHOLDER = /^(?:owner|org|user|foo|(?:my|your)[\w-]*)\/|\.(?:md|[jt]sx?|py|go|rs|html)$/i;
const STATE = "(merged|closed|open)";
export const STATE_AFTER = new RegExp(
  String.raw`^\)?(?:,? (?:which )?(?:is|was|has been|remains|got) (?:still |already |now |currently )?${STATE}\b(?!-| source| to\b)|,? ?(?:[(|:—–-] ?|(?=still|already|now))(?:still |already |now )?${STATE}(?= ?(?:[).,;|]|$)| (?:on|in) | \d))`,
  "i",
);
export const STATE_BEFORE = new RegExp(
  String.raw`\b(?:(?:the|an?|still|already|now)[ -]${STATE} (?:upstream )?(?:issue|PR|pull request) |(merged) in (?:PR )?)$`,
  "i",
);
export const ISSUE_EXAMPLE = /(?:\be\.g\.|\bsuch as|\blike|\bexample:?)(?:\W+\w+)?\W*$/i;
/** What comes before the number of another project's issue. */
export const FOREIGN = /\b(?:upstream|their|its|\w+['’]s) $|[\w`] (?!GitHub)[A-Z][\w.]+ $|` $/;
export const CONDITION =
  /\b(?:once|until|when|after|before|if|unless|whether|wait\w*|ensure|sure|verify|confirm|check|will|should|must|be|not)\b/i;
export const CRITERIA = /criteria|done|acceptance|verif|success|prerequisite/i;

export const DEVELOPMENT_HOST = /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1?\]|[^.:]+|.*\.(?:localhost|local|docker\.internal))$/;
/** An address that a program calls, by its host and path. */
export const API_ADDRESS = /^api\.|\/(?:api|v\d+|graphql|oauth2?|mcp)(?:\/[\w/-]*)?$/;
/** The label of a link to a page that is still to be made. */
export const NEW_LABEL = /^new /i;
/** Between a quotation and the link to its source. */
export const SOURCED = /^\s*[(—–-]+\s*(?:source:|from)?\s*$/i;
export const QUOTED_FROM = /^from\b/i;
/** What ends in the mark before a block quotation's source. The group is the text above that mark. */
export const SIGNED = /^(?:([\s\S]*)\s)?(?:—|–|--|Source:) ?$/;
export const ID_PLACEHOLDER = /x{3}|n{4}|[{}$*]|^1234\.5678|^0000\.|^10\.(?:0000|1000)\/(?:xyz|abc|example)/i;
/** A full stop in "et al." or before an identifier does not end a citation. */
export const CITATION_END = /(?<!\bal)[.!?;] (?!arxiv|doi|http)/i;
export const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|al|vs|cf))[.!?;]\s|[。；！？]/;
export const ISSUE_LABEL = /^(?:issue|PR|pull request) /i;
export const REVISION_PLACEHOLDER = /^v?[xn](?:\.|$)|^(?:sha|ref|tag|version)$/i;
/** First parts of a path on GitHub that are its own pages, not an owner. */
export const GITHUB_PAGES =
  /^(?:about|advisories|apps|codespaces|collections|contact|copilot|enterprises?|features|login|marketplace|notifications|organizations|orgs|resources|security|settings|solutions|sponsors|topics|trending|user-attachments|users)\//;
