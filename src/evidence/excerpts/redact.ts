import { groupBy } from "../../core/group-by.ts";
import type { SourcePart } from "../../core/source.ts";
import { parseRange } from "../../formats/tables/range.ts";
import type { Span } from "../../sources/sentences.ts";
import { type Statement, statementsOf, withoutMarkup } from "../../sources/statements.ts";
import type { Ground } from "./grounds.ts";

const LEFT_OUT = "…";

/** One source's stored text with all but its grounds left out. Pages keep their numbers, and cells their places. */
export function excerptOf(grounds: Ground[]): SourcePart[] {
  // The source may have been read more than once, and a locator need not be unique.
  const keyOf = ({ locator, text }: SourcePart) => `${locator}\n${text}`;
  const kept = groupBy(grounds, ({ part }) => keyOf(part));
  const parts = (grounds[0]?.text.whole.parts ?? []).flatMap((part) => {
    const spans = kept.get(keyOf(part));
    return spans ? [{ locator: part.locator, text: redacted(part, spans) }] : [];
  });
  return parts.length > 0 ? parts : [{ locator: "", text: LEFT_OUT }];
}

function redacted(part: SourcePart, spans: Span[]): string {
  const mask = new Uint8Array(part.text.length);
  for (const { start, end } of spans) mask.fill(1, start, end);
  const touches = ({ start, end }: Span) => mask.subarray(start, end).includes(1);
  // Addresses within a sentence are not shown to its reader, and so were not cited.
  const visible = withoutMarkup(part.text);
  // A sheet's rows are counted by lines.
  const keepsLines = parseRange(part.locator) !== null;
  const masked = ({ start, end }: Span) =>
    visible
      .slice(start, end)
      .replace(/[^\n]/g, (letter, at) => (mask[start + at] ? letter : "\0"))
      .replace(keepsLines ? /\0+/g : /\0(?:\s*\0)*/g, ` ${LEFT_OUT} `)
      .replace(/ +/g, " ")
      .trim();
  const statements = statementsOf(part);
  const shown = new Set(
    statements.flatMap((statement) => (statement.row && touches(statement) ? statement.row.table : [])),
  );
  let [text, cursor] = ["", 0];
  for (const statement of statements) {
    const { row } = statement;
    const between = visible.slice(cursor, statement.start).replace(/[^\n]+/g, statement.start > 0 && !row ? " " : "");
    cursor = statement.end;
    if (row && (touches(statement) || (statement.isHeader && shown.has(row.table))))
      text += between + rowOf(statement, masked);
    else if (row && (keepsLines || shown.has(row.table))) text += `${between}|`;
    else if (touches(statement)) text += between + masked(statement);
    else text += keepsLines ? between + masked(statement) : `\n\n${LEFT_OUT}\n\n`;
  }
  if (keepsLines) return text + visible.slice(cursor).replace(/[^\n]/g, "");
  return text.replace(/\s*\n\n…\n\n(?:\s*…\n\n)*\s*/g, `\n\n${LEFT_OUT}\n\n`).trim() || LEFT_OUT;
}

/** Where a column has negative numbers, the others are known to be positive. Those that showed it may be left out. */
function rowOf({ row, figures }: Statement, masked: (span: Span) => string): string {
  const cells = (row?.cells ?? []).map((cell, column) => {
    const words = masked(cell);
    const isPositive =
      /^\d/.test(words) &&
      figures.some((one) => one.column === column && one.start === cell.start && one.sign === "plus");
    return isPositive && !/^(19|20)\d\d$/.test(words) ? `+${words}` : words;
  });
  return `| ${cells.join(" | ")} |`;
}
