import { listOf, truncate } from "../../core/words.ts";
import type { Rows } from "../../formats/sql/engine.ts";
import type { AttachedTable } from "./tables.ts";

/** "Revenue by region, computed from sales.xlsx". Exports and the page take it apart at these very words. */
export function titleOf(subject: string | undefined, result: Rows, read: AttachedTable[]): string {
  return `${subject ?? subjectOf(result)}, computed from ${originOf(read)}`;
}

/** What was measured, by what: "Revenue and units by region". */
function subjectOf({ columns, rows }: Rows): string {
  const names = columns.map((name) => name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(" ") ?? "value");
  const isGroup = (column: number) => rows.every((row) => typeof row[column] !== "number" || isYear(row[column]));
  const groups = names.filter((_, column) => isGroup(column));
  const measures = names.filter((_, column) => !isGroup(column));
  const some = (words: string[]) => listOf(words.length > 3 ? [...words.slice(0, 2), "more"] : words);
  const subject = [measures, groups].filter((words) => words.length > 0).map(some);
  return truncate(subject.join(" by "), 100).replace(/^./u, (first) => first.toUpperCase());
}

function isYear(value: unknown): boolean {
  return /^(19|20)\d\d$/.test(String(value));
}

/** "sales.xlsx, sheets Q3 and Q4; costs.csv". */
function originOf(tables: AttachedTable[]): string {
  const files = [...new Set(tables.map(({ source }) => source))].map((file) => {
    const sheets = [
      ...new Set(
        tables.filter(({ source, range }) => source === file && range.includes("!")).map(({ sheet }) => sheet),
      ),
    ];
    return sheets.length > 0
      ? `${file.title}, ${sheets.length > 1 ? "sheets" : "sheet"} ${listOf(sheets)}`
      : file.title;
  });
  return files.join("; ");
}
