/** A fenced code block. Lines count from 1; `close` is the closing fence, or the last line if it has none. */
export interface Fence {
  open: number;
  close: number;
  info: string;
  body: string[];
  /** It is closed, and by the line that a Markdown renderer would close it with. */
  balanced: boolean;
}

interface Marker {
  index: number;
  indent: number;
  run: string;
  info: string;
}

const MARKER = /^([ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})(.*)$/;

/**
 * Finds fences as their author meant them. Plans nest fences of one length and leave fences open; read strictly,
 * either would turn the rest of the plan inside out.
 */
export function findFences(lines: string[]): Fence[] {
  const markers = lines.flatMap((line, index): Marker[] => {
    const [, prefix = "", run, info = ""] = MARKER.exec(line) ?? [];
    return run ? [{ index, indent: prefix.length, run, info: info.trim() }] : [];
  });
  const fences: Fence[] = [];
  for (const [position, opener] of markers.entries()) {
    if (opener.index < (fences.at(-1)?.close ?? 0)) continue;
    const { strict, nested } = findClosers(opener, markers, position + 1);
    const closer = nested ?? strict;
    const end = closer?.index ?? nextHeading(lines, opener.index);
    const margin = new RegExp(`^[ \\t${lines[opener.index]?.includes(">") ? ">" : ""}]{0,${opener.indent}}`);
    fences.push({
      open: opener.index + 1,
      close: closer ? end + 1 : end,
      info: opener.info,
      body: lines.slice(opener.index + 1, end).map((line) => line.replace(margin, "")),
      balanced: closer !== undefined && closer === strict,
    });
  }
  return fences;
}

/** `strict` is the first bare fence; `nested` is the one left over when each tagged fence inside takes one. */
function findClosers(opener: Marker, markers: Marker[], from: number): { strict?: Marker; nested?: Marker } {
  let strict: Marker | undefined;
  let depth = 0;
  for (let position = from; position < markers.length; position++) {
    const marker = markers[position];
    if (!marker?.run.startsWith(opener.run) || marker.indent > opener.indent + 3) continue;
    if (marker.info) depth++;
    else {
      strict ??= marker;
      if (depth-- === 0) return { strict, nested: marker };
    }
  }
  return { strict };
}

function nextHeading(lines: string[], after: number): number {
  let index = after + 1;
  while (index < lines.length && !/^#{2,6} /.test(lines[index] ?? "")) index++;
  return index;
}
