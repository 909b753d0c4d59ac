import { readDate } from "./dates.js";
import type { Block, Field, Metadata, PlanStatus, Section } from "./types.js";
import {
  FIELDS_TITLE,
  NAMES_DOCUMENT,
  NO_SUCCESSOR,
  STATUS_KEY,
  STATUSES,
  SUCCESSOR_IN_STATUS,
  SUCCESSOR_KEY,
  VERIFIED_KEY,
} from "./wording/metadata.js";
import { PHASE_TITLE, TASK_TITLE } from "./wording/steps.js";

/** Reads the plan's own fields: those in its front matter and opening, not those of a task further down. */
export function readMetadata(blocks: Block[], sections: Section[]): Metadata {
  const matterEnd = sections.findLast(({ kind }) => kind === "key")?.endLine ?? 0;
  const metadata = readOrder(blocks.filter(({ line }) => line <= matterEnd));
  const body = sections.find(({ kind, depth, title }) =>
    kind === "heading" && depth > 1 ? !FIELDS_TITLE.test(title) : isWork(title),
  )?.line;
  const isNested = ({ line, leads }: Block) =>
    leads.some((lead) => (line <= matterEnd ? !FIELDS_TITLE.test(lead) : isWork(lead)));

  const pairs = blocks.flatMap((block, index) => (isNested(block) ? [] : pairsIn(block, blocks[index - 1])));
  for (const { key, raw, line, ownPart } of pairs) {
    const name = key
      .toLowerCase()
      .replace(/[^\p{L}]+/gu, " ")
      .trim();
    if (VERIFIED_KEY.test(name)) metadata.lastVerified ??= { raw, line, ...readDate(raw) };
    if (line > (body ?? line) && !ownPart) continue;
    if (STATUS_KEY.test(name)) metadata.status ??= readStatus(raw, line);
    if (SUCCESSOR_KEY.test(name) && NAMES_DOCUMENT.test(raw) && !NO_SUCCESSOR.test(raw))
      metadata.supersededBy ??= { raw, line, value: raw };
  }

  const { status } = metadata;
  const successor = status?.value === "SUPERSEDED" && SUCCESSOR_IN_STATUS.exec(status.raw)?.[1];
  if (successor) metadata.supersededBy ??= { raw: successor, line: status.line, value: successor };
  return metadata;
}

const isWork = (title: string) => /^tasks?$/.test(title) || TASK_TITLE.test(title) || PHASE_TITLE.test(title);

/** `wave: 2`, and `depends_on` as a list on one line or on several. */
function readOrder(matter: Block[]): Metadata {
  const order: Metadata = {};
  for (const { text, line, leads } of matter) {
    const [, key, raw = ""] = /^(?:([\w-]+): )?(.*?)(?:(?:^|\s+)#\s.*)?$/.exec(text) ?? [];
    if (key === "wave" && leads.length === 0 && /^\d+$/.test(raw)) order.wave = { raw, line, value: Number(raw) };
    if (!/^depends[-_]?on$/i.test(leads[0] ?? key ?? "")) continue;
    const ids = raw.split(",").map((id) => id.replace(/^[\s"'[]+|[\s"'\]]+$/g, ""));
    order.dependsOn ??= [];
    order.dependsOn.push(...ids.filter((id) => !/^(null|none|~|)$/i.test(id)).map((id) => ({ id, line })));
  }
  return order;
}

function readStatus(raw: string, line: number): Field<PlanStatus> {
  const text = raw
    .toLowerCase()
    .replace(/[_-]/g, " ")
    .replace(/^[^\p{L}]+/u, "");
  const value = STATUSES.find(([, pattern]) => pattern.test(text))?.[0];
  const problem = `"${raw}" is not a status. Write NOT IMPLEMENTED, IMPLEMENTED or SUPERSEDED.`;
  return value ? { raw, line, value } : { raw, line, problem };
}

interface Pair {
  key: string;
  raw: string;
  line: number;
  /** The key is a second-level heading, which speaks for the whole plan wherever it stands. */
  ownPart?: boolean;
}

function pairsIn(block: Block, previous: Block | undefined): Pair[] {
  const { line, cells } = block;
  const clean = (text: string) => text.replaceAll("`", "").trim();
  if (block.kind === "code") return [];
  if (cells) {
    const [first, second] = cells;
    // Only a table with one row of values describes the plan; a longer one lists its tasks.
    const columns =
      previous?.cells?.[0]?.header === "" && cells.some(({ header }) => VERIFIED_KEY.test(header.toLowerCase()));
    if (columns) return cells.map(({ header, text }) => ({ key: header, raw: clean(text), line }));
    const isHeaderRow =
      first?.header === "" && cells.some(({ text }) => VERIFIED_KEY.test(text.toLowerCase())) && !/\d/.test(block.text);
    return first && second && cells.length === 2 && !isHeaderRow
      ? [{ key: first.text, raw: clean(second.text), line }]
      : [];
  }
  const pairs = block.text.split("\n").flatMap((text, offset) =>
    text.split(/ [|·] /).flatMap((part): Pair[] => {
      const [, key, raw] = /^([^:：]{1,30})[:：]\s*(\S.*)$/.exec(part) ?? [];
      return key && raw ? [{ key, raw: clean(raw), line: line + offset }] : [];
    }),
  );
  if (previous?.kind !== "heading" || block.kind !== "prose" || block.listed || pairs.length > 0) return pairs;
  return [
    { key: previous.text, raw: clean(block.text.split("\n")[0] ?? ""), line, ownPart: previous.headings.length <= 1 },
  ];
}
