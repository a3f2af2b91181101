import { listOf, truncate } from "../../core/words.ts";
import type { Rows } from "../../formats/table.ts";
import type { AttachedTable } from "./tables.ts";

/** "Revenue by region, computed from sales.xlsx". Exports and the page take it apart at these very words. */
export function titleOf(subject: string | undefined, result: Rows, read: AttachedTable[]): string {
  return `${subject?.replace(/\s+/g, " ").replace(/,? ?computed from .*|\.$/i, "") || subjectOf(result)}, computed from ${originOf(read)}`;
}

/** A column's scale or unit is no part of what it measures. */
const UNIT = /^(?:thousands?|millions?|billions?|k|m|mn|bn|pct|percent|eur|usd|gbp|cny|jpy|chf)$/i;
const MOST_NAMED = 3;

/** What was measured, by what, and when: "Revenue and units by region, 2024 and 2025". */
function subjectOf({ columns, rows }: Rows): string {
  const words = columns.map(wordsOf);
  const isGroup = (column: number) => rows.every((row) => typeof row[column] !== "number" || isYear(row[column]));
  const measures = namesOf(words.filter((_, column) => !isGroup(column)));
  const groups = namesOf(words.filter((_, column) => isGroup(column)));
  const subject = [some(measures, "other figures"), some(groups, "more")].filter(Boolean).join(" by ");
  const years = [...new Set(words.flat().filter(isYear))].sort();
  const period = years.length > 2 ? `${years[0]} to ${years.at(-1)}` : listOf(years);
  const title = [truncate(subject || "figures", 100), period].filter(Boolean).join(", ");
  return title.replace(/^./u, (first) => first.toUpperCase());
}

/** "revenue 2024 in millions" and "2025 revenue" are both "revenue". */
function namesOf(columns: string[][]): string[] {
  const names = columns.map((words) => words.filter((word) => !isYear(word) && !UNIT.test(word)).join(" "));
  return [...new Set(names.map((name) => name.replace(/ (?:in|of|for|to|vs)$/, "")))].filter(Boolean);
}

function some(names: string[], rest: string): string {
  return listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), rest] : names);
}

/** As in a sentence: "Total_revenue" is "total revenue", and "VAT" stays. */
function wordsOf(column: string): string[] {
  const words = column.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["value"];
  return words.map((word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word));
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
