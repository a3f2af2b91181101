import { listOf, truncate } from "../../core/words.ts";
import type { Rows } from "../../formats/table.ts";
import type { AttachedTable } from "./tables.ts";

/** "Revenue by region, computed from sales.xlsx". Exports and the page take it apart at these very words. */
export function titleOf(subject: string | undefined, result: Rows, read: AttachedTable[]): string {
  return `${subject?.replace(/\s+/g, " ").replace(/,? ?computed from .*|\.$/i, "") || subjectOf(result)}, computed from ${originOf(read)}`;
}

/** What was measured, by what: "Revenue and units by region". */
function subjectOf({ columns, rows }: Rows): string {
  const names = columns.map((name) => wordsOf(name));
  const isGroup = (column: number) => rows.every((row) => typeof row[column] !== "number" || isYear(row[column]));
  const groups = names.filter((_, column) => isGroup(column));
  const measures = names.filter((_, column) => !isGroup(column));
  const some = (words: string[]) => listOf(words.length > 3 ? [...words.slice(0, 2), "more"] : words);
  const subject = [measures, groups].filter((words) => words.length > 0).map(some);
  return truncate(subject.join(" by "), 100).replace(/^./u, (first) => first.toUpperCase());
}

/** As in a sentence: "Total_revenue" is "total revenue", and "VAT" stays. */
function wordsOf(column: string): string {
  const words = column.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["value"];
  return words.map((word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word)).join(" ");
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
