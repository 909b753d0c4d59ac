// The JSON report. Import only its types from here, so that a review does not pay for building the schemas.
import * as z from "zod";
import { activitySchema } from "./activity.js";

const line = z.int().min(1);

const receiptSchema = z.object({
  locator: z.string().describe("A path and lines at a commit, an address, or a search with its scope."),
  excerpt: z.string().optional().describe("What was found there."),
  path: z.string().optional(),
  commit: z.string().optional().describe("Absent for the work tree."),
  startLine: line.optional(),
  endLine: line.optional(),
  url: z.string().optional(),
  status: z.int().optional().describe("The HTTP status."),
  fetchedAt: z.string().optional(),
});

const claimSchema = z.object({
  kind: z.enum([
    "path",
    "line",
    "symbol",
    "import",
    "call",
    "signature",
    "usage",
    "quote",
    "command",
    "dependency",
    "package",
    "url",
    "citation",
    "reference",
    "statement",
  ]),
  subject: z.string().describe("The text as the plan wrote it."),
  line,
  lines: z.array(line).describe("Every line that makes the claim."),
  status: z.enum(["CONFIRMED", "REFUTED", "UNVERIFIED"]),
  by: z.enum(["code", "model"]),
  note: z.string(),
  receipts: z.array(receiptSchema),
});

const checklistResultSchema = z.object({
  section: z.string(),
  title: z.string(),
  status: z.enum(["SATISFIED", "N-A", "MISSED"]),
  note: z.string(),
  line: line.optional(),
});

const findingSchema = z.object({
  id: z.string().describe("From plan, rule and subject, so it survives edits."),
  rule: z.string(),
  subject: z.string(),
  line,
  severity: z.enum(["minor", "major", "critical"]),
  blocking: z.boolean(),
  class: z.enum(["name", "type", "assertion", "logic", "other"]),
  status: z.enum(["REFUTED", "UNVERIFIED", "MISSED"]).optional(),
  by: z.enum(["code", "model"]),
  message: z.string(),
  receipts: z.array(receiptSchema),
  witness: z
    .enum(["order", "closed-set", "history", "near-name", "counter-example", "earlier-step", "authority", "promise"])
    .optional()
    .describe("What shows the plan to be wrong. A claim blocks only with one."),
  why: z.string().optional().describe('Why the plan was read as it was, as a clause: it follows "Modify".'),
  record: z.boolean().optional().describe("It stands in a record of work, which may have gone another way."),
  suggestion: z.string().optional().describe("The whole corrected line, where the fix is certain."),
  replacement: z
    .object({ text: z.string(), lines: z.array(line) })
    .optional()
    .describe("What to write in place of the subject, and on which lines, where that is the whole fix."),
  inherited: z.boolean().optional().describe("The base's copy of the plan has this finding too."),
  heldBack: z.boolean().optional().describe("Shown, but not blocking while a more damaging class fails."),
  silenced: z.object({ reason: z.string(), line }).optional(),
  waived: z.object({ by: z.string(), reason: z.string(), url: z.string().optional() }).optional(),
});

const dimensionResultSchema = z.object({
  id: z.string(),
  category: z.string(),
  applies: z.boolean(),
  trigger: z.string().optional().describe("What made a domain dimension apply."),
  checkedBy: z.array(z.enum(["code", "model"])).describe("Empty when nothing checked it."),
});

const verdictSchema = z.enum(["APPROVE", "REQUEST-REVISION", "COULD-NOT-RUN"]);

const planReportSchema = z.object({
  path: z.string(),
  kind: z.enum(["plan", "document", "settings"]),
  state: z.enum(["open", "implemented", "superseded"]),
  verdict: verdictSchema,
  claims: z.array(claimSchema),
  checklist: z.array(checklistResultSchema),
  findings: z.array(findingSchema),
  notes: z.array(z.string()),
  errors: z.array(z.string()).describe("Why a part of the review could not run."),
  dimensions: z.array(dimensionResultSchema).optional(),
  activity: activitySchema.optional(),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  verdict: verdictSchema,
  plans: z.array(planReportSchema),
  notes: z.array(z.string()),
  dimensionsPatch: z.string().optional().describe("A unified diff that adds the dimensions that a sweep found."),
});

export type Receipt = z.infer<typeof receiptSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type ClaimKind = Claim["kind"];
export type ChecklistResult = z.infer<typeof checklistResultSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Severity = Finding["severity"];
export type DimensionResult = z.infer<typeof dimensionResultSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type PlanReport = z.infer<typeof planReportSchema>;
/** A plan's report before its verdict. */
export type PlanResult = Omit<PlanReport, "verdict">;
export type Witness = NonNullable<Finding["witness"]>;
export type Report = z.infer<typeof reportSchema>;
