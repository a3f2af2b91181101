import type { NamedTable } from "./table.ts";

/** What the tables hold, by which a name or a label is told from a figure that was typed in. */
export type Vocabulary = { columns: Set<string>; years: Set<string> };

const SPELLED_FIGURE =
  /(?<![a-z])(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty)[-_ ](?:hundred|thousand|[mb]illion|per ?cent)|[一二两三四五六七八九十][百千万萬亿億]|百分之[一二三四五六七八九十]/i;

/** Q3, H1, FY25, £000, R2, p90, 90th, top 10, 12-month and last 12 months. */
const NUMBER_IN_A_NAME =
  /(?<![a-z\d.,])(?:q[1-4]|h[12]|fy\d\d|000|r2|p\d\d?|\d\d?(?:st|nd|rd|th)|(?:top|bottom)[ _]\d\d?|(?:\d\d?-|(?:first|last|next)[ _]\d\d?[ _])(?:day|week|month|quarter|year))(?![\d%]|[.,]\d)/gi;

const YEAR = /(?<![\d.])(?:19|20)\d\d(?![\d.])/g;

/** A forecast names years that no table holds yet. */
const YEARS_AHEAD = 10;

/** Whether a text may stand in a result. Periods, percentiles and the tables' years name things; other numbers do not. */
export function isPlainLabel(text: string, { columns, years }: Vocabulary): boolean {
  if (columns.has(text.toLowerCase())) return true;
  const rest = text
    .normalize("NFKC")
    .replace(/(?<!\d[.,]?)(\d{4})(?:-[01]\d(?:-[0-3]\d)?)?(?![.,]?\d)/g, (date, year) => (years.has(year) ? "" : date))
    .replace(NUMBER_IN_A_NAME, "");
  return !/\p{N}/u.test(rest) && !SPELLED_FIGURE.test(rest);
}

export function vocabularyOf(tables: NamedTable[]): Vocabulary {
  const columns = new Set(tables.flatMap((table) => table.columns.map(({ name }) => name.toLowerCase())));
  const held = [...yearsIn([...columns, ...tables.flatMap(({ name, years }) => [name, ...years])])].map(Number);
  const ahead = held.length > 0 ? Array.from({ length: YEARS_AHEAD }, (_, step) => Math.max(...held) + step + 1) : [];
  return { columns, years: new Set([...held, ...ahead].map(String)) };
}

export function yearsIn(texts: Iterable<unknown>): Set<string> {
  const years = new Set<string>();
  for (const text of texts) for (const [year] of String(text).matchAll(YEAR)) years.add(year);
  return years;
}
