// How plans title their steps, and call them done.

const numbered = (names: string) => `(${names})\\s*#?(\\d+(?:[.-]\\d+)*[a-z]?|(?<=\\s)[A-Z])(?![\\p{L}\\d])`;
const TASKS =
  "task|step|unit|任务|任務|步骤|步驟|タスク|ステップ|шаг|задача|крок|tarea|paso|tarefa|tâche|étape|schritt";
const PHASES = "phase|milestone|stage|part|wave|阶段|階段|フェーズ|этап|фаза|fase|etapa";
const OPENING = "^\\P{L}*(?:x\\]\\s*)?";

export const TASK_TITLE = new RegExp(OPENING + numbered(TASKS), "iu");
export const PHASE_TITLE = new RegExp(OPENING + numbered(PHASES), "iu");
/** A heading over the whole list of steps. */
export const ALL_STEPS = /^\P{L}*(?:steps|tasks)\b/iu;
/** "Task 7", in running text. */
export const STEP_NAME = /\b(Task|Step|Phase) (\d+(?:\.\d+)*[a-z]?)(?![\w-]|\.\d)/g;

const DONE = "(?:done|completed?|implemented|shipped|finished|landed|已完成|完了)";
export const DONE_TITLE = new RegExp(`✅|✔|\\[x\\]|[(（[]\\s*${DONE}\\s*[)）\\]]|(?:\\s[-–—]|:)\\s+${DONE}\\W*$`, "i");
export const DONE_STATUS = new RegExp(`^\\W*status\\W+${DONE}(?![\\p{L}])`, "iu");
export const IN_PART = /\b(?:partial(?:ly)?|partly|mostly|in progress)\b|(?<!10)\d%|部分/i;
/** A phase that only describes the work is done once it has described it. */
export const ON_PAPER = /\b(?:research|design|discovery|planning|analysis|outline)\b/i;
