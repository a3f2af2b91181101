/** Whole lines of a Markdown text. */
export type Stretch = { kind: "prose" | "code" | "table" | "html table"; text: string };

const FENCE = /^[ \t>]*(`{3,}(?=[^`]*$)|~{3,})/;
const HTML_TABLE = /^ {0,3}<table\b/i;
const COMMENT = /^ {0,3}<!--/;
const MARGIN = /^[ \t>]*/;

/** Finds fenced code and tables in one pass. A full parser takes minutes over a file of many megabytes. */
export function stretchesOf(text: string): Stretch[] {
  const lines = text.split("\n");
  const stretches: Stretch[] = [];
  let from = 0;
  const take = (kind: Stretch["kind"], end: number) => {
    if (end > from) stretches.push({ kind, text: lines.slice(from, end).join("\n") });
    from = end;
  };
  const firstFrom = (start: number, isIt: (line: string) => boolean) => {
    let at = start;
    while (at < lines.length && !isIt(lines[at] ?? "")) at++;
    return at;
  };
  const lastCommentEnd = lines.findLastIndex((line) => line.includes("-->"));
  const tableEnds = endsOfHtmlTables(lines);
  for (let at = 0; at < lines.length; at = Math.max(at + 1, from)) {
    const line = lines[at] ?? "";
    const fence = FENCE.exec(line)?.[1];
    if (fence) {
      take("prose", at);
      take("code", firstFrom(at + 1, (next) => FENCE.exec(next)?.[1]?.startsWith(fence) ?? false) + 1);
    } else if (COMMENT.test(line) && at <= lastCommentEnd) {
      // A table that is commented out is none.
      at = firstFrom(at, (next) => next.includes("-->"));
    } else if (HTML_TABLE.test(line) && tableEnds.has(at)) {
      take("prose", at);
      take("html table", (tableEnds.get(at) ?? at) + 1);
    } else if (line.includes("|") && isRuleUnder(line, lines[at + 1] ?? "")) {
      take("prose", at);
      take(
        "table",
        firstFrom(at + 2, (next) => !next.includes("|") || FENCE.test(next)),
      );
    }
  }
  take("prose", lines.length);
  return stretches;
}

/** The line on which each closed table ends, by the line on which it starts. */
function endsOfHtmlTables(lines: string[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const [at, line] of lines.entries()) {
    for (const [, slash] of line.matchAll(/<(\/?)table\b/gi)) {
      if (slash) ends.set(open.pop() ?? -1, at);
      else open.push(at);
    }
  }
  return ends;
}

export function cellsIn(line: string): string[] {
  return line
    .replace(MARGIN, "")
    .trimEnd()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}

function isRuleUnder(header: string, line: string): boolean {
  if (!/^[ \t>|:-]+$/.test(line) || !line.includes("|")) return false;
  const cells = cellsIn(line);
  return cells.every((cell) => /^:?-+:?$/.test(cell)) && cells.length === cellsIn(header).length;
}
