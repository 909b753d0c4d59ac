import type { Report } from "../core/schema.js";

export const withNotes = (report: Report, notes: string[]): Report => ({
  ...report,
  notes: [...report.notes, ...notes],
});
