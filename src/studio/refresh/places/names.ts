import type { Rename } from "../../../core/refresh.ts";
import { parseDate } from "../../../formats/tables/dates.ts";

const MONTH = "January|February|March|April|May|June|July|August|September|October|November|December";
const PERIOD = new RegExp(
  String.raw`(?<![\p{L}\d.,])(?:[Qq][1-4]|H[12]|(?:FY)?(?:19|20)\d\d|FY\d\d|${MONTH}|(?:[Ff]irst|[Ss]econd|[Tt]hird|[Ff]ourth) (?:quarter|half))(?![\p{L}\d]|[.,]\d)`,
  "gu",
);

/** What two spellings of one label share. */
export const keyOf = (label: string) => asDate(label.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim());

/** A workbook's month is its first day, whether it is shown as Mar-25 or as 2025-03-01. */
function asDate(label: string): string {
  return (/^[a-z]{3,9}[- ](?:\d\d){1,2}$/.test(label) && parseDate(`1 ${label}`, "day-first")) || label;
}

export const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Finds names as whole words. An underscore ends a word, as in `revenue_2025`. */
export function namePattern(names: string[]): RegExp {
  const longestFirst = names.toSorted((one, other) => other.length - one.length).map(escaped);
  const choices = longestFirst.join("|") || "(?!)";
  return new RegExp(
    String.raw`(?<![\p{sc=Latin}\d]|\d[.,](?=\d))(?:${choices})(?![\p{sc=Latin}\d]|(?<=\d)[.,]\d)`,
    "giu",
  );
}

export const mentions = (text: string, name: string) => namePattern([name]).test(text);

/** Applies all at once, so that Q2=Q3 and Q3=Q4 move each quarter by one. */
export function renamed(text: string, renames: Rename[]): string {
  if (renames.length === 0) return text;
  return text.replace(namePattern(renames.map(({ from }) => from)), (found) => {
    const { from = "", to = found } = renames.find((each) => keyOf(each.from) === keyOf(found)) ?? {};
    return found !== from && found === found.toLowerCase() ? to.toLowerCase() : to;
  });
}

export const withoutPeriods = (text: string) => text.replace(PERIOD, " ");

/** The years, quarters and months that stand in each other's place in two versions of a text. */
export function movedPeriods(before: string, after: string): Rename[] {
  const [was = [], is = []] = [before, after].map((text) => text.match(PERIOD) ?? []);
  if (was.length !== is.length) return [];
  return was.map((from, index) => ({ from, to: is[index] ?? from })).filter(({ from, to }) => from !== to);
}

export const moveInWords = ({ from, to }: Rename) => `Where the old data said ${from}, the new says ${to}`;

export function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
