// What covers a section of the checklist in a plan that gives it no title.

export const TEST_COMMAND =
  /\b(?:(?:npm|pnpm|yarn|bun|make|just|task|go|cargo|dotnet|mvn|gradlew?|swift|mix|deno|flutter|dart)(?: run)? (?:test|check|lint|verify|vet|typecheck|e2e|analyze)|pytest|jest|vitest|rspec|phpunit|ctest|playwright test|tsc --noEmit)\b/;
/** Speaks of a result that can be observed, without saying how anyone will look. */
export const OUTCOME =
  /\b(?:regressions?|coverage|assert\w*|expect\w*|ensure\w*|scenarios?|deliverables?|criteria|benchmarks?|measure\w*|reproduc\w*|passe[sd]|passing|green|lint\w*|compiles?|should (?:\w+ )?(?:show|see|return|print|pass|fail)|make sure|manual(?:ly)?|e2e|re-?test\w*|re-?run|uat)\b|预期|預期|效果|验收|驗收|验证|驗證|测试|測試|確認|确认|期待|テスト|기대|확인|테스트/i;
/** "1. The field" or "Week 2". */
export const NUMBERED_TITLE = /^\W*(?:\d+[.)]|\p{L}+ \d+\b)/u;
/** Adds nothing to the topic of a checklist's title. */
export const TITLE_FILLER = /\b(?:and|or|the|plan|state|open|criteria|strategy)\b/gi;
/** In a checklist's guidance. */
export const CONDITION = /(?:^|\s)Applies when[\s\S]*/;
/** Hands a part of the plan to another document. */
export const POINTER = /\b(?:spec|design|proposal|prd|requirements|source|parent|issue|ticket|epic|story)\b/i;
/** The commonest English words. */
export const ENGLISH = /\b(?:the|and|of|with|that|this|is|are|for|to|it|from|be|when|add|will)\b/gi;
