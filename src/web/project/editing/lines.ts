import { diffArrays } from "diff";

const BYTE_ORDER_MARK = "\uFEFF";
const LINE_ENDING = /\r\n?|\n/g;
const DIFF_TIMEOUT_MS = 500;

/** A file as the editor holds it: no byte order mark, and one kind of line ending. */
export function asTyped(file: string): string {
  return file.replace(/^\uFEFF/, "").replace(LINE_ENDING, "\n");
}

/** The reverse, for an edit of `original`: an untouched line keeps its ending, and any other gets the usual one. */
export function asStored(typed: string, original: string): string {
  const endings = original.match(LINE_ENDING) ?? [];
  const usual = endings.filter((ending) => ending === "\r\n").length > endings.length / 2 ? "\r\n" : "\n";
  const origins = lineOrigins(asTyped(original), typed);
  const lines = typed.split("\n").map((line, index, { length }) => {
    return index === length - 1 ? line : line + (endings[origins[index] ?? -1] ?? usual);
  });
  return (original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + lines.join("");
}

/** Tells where a line of `before` stands in `after`, or what took its place. Lines are counted from 1. */
export function lineFollower(before: string, after: string): (line: number) => number {
  const origins = lineOrigins(before, after);
  return (line) => {
    const kept = origins.indexOf(line - 1);
    if (kept >= 0) return kept + 1;
    const above = origins.findLastIndex((origin) => origin !== undefined && origin < line - 1);
    const below = origins.findIndex((origin) => origin !== undefined && origin > line - 1);
    const sameDistance = above + line - (origins[above] ?? -1);
    return Math.min(sameDistance, below < 0 ? origins.length : Math.max(below, above + 2));
  };
}

/** For each line of `after`, its index in `before` if it is untouched. */
function lineOrigins(before: string, after: string): (number | undefined)[] {
  const lines = after.split("\n");
  const parts = diffArrays(before.split("\n"), lines, { timeout: DIFF_TIMEOUT_MS });
  if (!parts) return lines.map(() => undefined);
  let next = 0;
  return parts.flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => undefined);
    const origins = value.map(() => next++);
    return removed ? [] : origins;
  });
}
