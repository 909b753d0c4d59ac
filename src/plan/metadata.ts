import { readDate } from "./dates.js";
import type { Block, Field, Metadata, PlanStatus, Section } from "./types.js";

const KEYS: Record<keyof Metadata, RegExp> = {
  status:
    /^(?:(?:plan|implementation|current) )?(?:status|state|状态|狀態|状態|ステータス|상태|статус|stan|estado|statut)$/,
  lastVerified: /^(?:(?:date )?last ?(?:verified|checked|validated)(?: on| at| date)?|verified(?: on| at))$/,
  supersededBy: /^(?:superseded|superceded|replaced) ?by$/,
};

/** In order: "not implemented" and "partly done" must be tried before "implemented" and "done". */
const STATUSES: [PlanStatus, RegExp][] = [
  ["SUPERSEDED", /^(super[sc]eded|replaced|obsolete|deprecated|abandoned|cancell?ed|rejected|withdrawn|已?废弃|廃止)/],
  [
    "NOT IMPLEMENTED",
    /^(not |un(implemented|started)|incomplete|partial|draft|propos|plann|pending|to ?do|open|new|active|ready|accepted|approved|(in|under) |review|wip|blocked|on hold|backlog|implementing|未|待|进行中|草案|черновик|в работе)/,
  ],
  [
    "IMPLEMENTED",
    /^(implemented|done|completed?\b|shipped|finished|delivered|released|merged|landed|已完成|已实现|完成|完了|実装済|완료|выполнен|реализован|виконан)/,
  ],
];

/** Reads the plan's own fields: those in its front matter and opening, not those of a task further down. */
export function readMetadata(blocks: Block[], sections: Section[]): Metadata {
  const metadata: Metadata = {};
  const parts = sections.filter(({ kind, depth }) => kind === "heading" && depth > 1);
  const body = parts.find(({ title }) => !/^(meta|status|document|info|last verified)/i.test(title))?.line;

  for (const { key, raw, line, ownPart } of blocks.flatMap((block, index) => pairsIn(block, blocks[index - 1]))) {
    const name = key
      .toLowerCase()
      .replace(/[^\p{L}]+/gu, " ")
      .trim();
    if (KEYS.lastVerified.test(name)) metadata.lastVerified ??= { raw, line, ...readDate(raw) };
    if (line > (body ?? line) && !ownPart) continue;
    if (KEYS.status.test(name)) metadata.status ??= readStatus(raw, line);
    if (KEYS.supersededBy.test(name)) metadata.supersededBy ??= { raw, line, value: raw };
  }

  const successor = /(?:super[sc]eded|replaced)\W+by\W*(\S.*)/i.exec(metadata.status?.raw ?? "")?.[1];
  if (successor && metadata.status)
    metadata.supersededBy ??= { raw: successor, line: metadata.status.line, value: successor };
  return metadata;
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
  if (block.kind === "code" || block.leads.some((lead) => /^(todos|tasks?)$/.test(lead))) return [];
  if (cells) {
    const [first, second] = cells;
    // Only a table with one row of values describes the plan; a longer one lists its tasks.
    const columns =
      previous?.cells?.[0]?.header === "" && cells.some(({ header }) => KEYS.lastVerified.test(header.toLowerCase()));
    if (columns) return cells.map(({ header, text }) => ({ key: header, raw: clean(text), line }));
    const isHeaderRow =
      first?.header === "" &&
      cells.some(({ text }) => KEYS.lastVerified.test(text.toLowerCase())) &&
      !/\d/.test(block.text);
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
