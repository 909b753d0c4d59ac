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
