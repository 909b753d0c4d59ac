import { foundValue } from "../../core/answer.js";
import type { Bookmark } from "../evidence/proof.js";
import { CONCERN_JOBS, type Ruling } from "./memory.js";
import type { Pass } from "./pass.js";

/** Fetches the receipts of remembered results again, and forgets the results that they no longer support. */
export async function refresh(pass: Pass): Promise<void> {
  for (const record of Object.values(pass.record.chapters)) {
    for (const statement of record.statements ?? []) {
      if (statement.ruling && !(await stands(pass, statement.ruling))) statement.ruling = undefined;
    }
    for (const job of CONCERN_JOBS) {
      for (const concern of record[job] ?? []) {
        if (!(await holds(pass, concern, concern.critical === true))) record[job] = undefined;
      }
    }
  }
}

async function stands(pass: Pass, ruling: Ruling): Promise<boolean> {
  for (const request of ruling.postponed ?? []) {
    if (!(await pass.examiner.evidence.fetch(request)).postponed) return false;
  }
  return holds(pass, ruling, ruling.status === "REFUTED");
}

/**
 * A result that blocks also falls when the lines beside its quote change, since a fix often leaves the quote alone.
 * A source that is down breaks nothing, or an outage would be a way to roll the dice again.
 */
async function holds(pass: Pass, result: { bookmarks: Bookmark[] }, blocks: boolean): Promise<boolean> {
  const answers = await Promise.all(result.bookmarks.map((bookmark) => pass.examiner.evidence.reopen(bookmark)));
  if (answers.some(({ outcome }) => outcome === "absent")) return false;
  const proofs = answers.flatMap((answer) => foundValue(answer) ?? []);
  if (proofs.length < answers.length) return true;
  const disturbed = proofs.some(
    ({ steady, bookmark }, index) => !steady || bookmark.digest !== result.bookmarks[index]?.digest,
  );
  if (blocks && disturbed) return false;
  result.bookmarks = pass.keep(proofs);
  return true;
}
