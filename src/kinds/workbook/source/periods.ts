import { serialOfDate } from "../../../formats/tables/dates.ts";
import { fault } from "./faults.ts";
import type { Periods } from "./model.ts";
import { validName } from "./names.ts";

const MOST_PERIODS = 240;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const MONTHS_IN = new Map(Object.entries({ month: 1, m: 1, quarter: 3, q: 3, year: 12, y: 12, fy: 12 }));
const FORMS =
  'Write "2027 to 2029", "Jan 2027 to Dec 2029", "Q1 2027 to Q4 2028", "Year 1 to Year 5", or a list such as [North, South].';

type Label = Periods["labels"][number];
/** A period's place in a count of its like, and how any place in that count is labelled. `months` is for the calendar's. */
type Counted = { sort: string; place: number; months?: number; label(place: number): Label };

/** The front matter's `periods`: one span, or several by their names. */
export function readPeriods(declared: unknown): Periods[] {
  if (declared === undefined || declared === null) return [];
  if (typeof declared !== "object" || Array.isArray(declared)) return [periodsOf(declared)];
  return Object.entries(declared).map(([name, span]) => periodsOf(span, validName(name)));
}

function periodsOf(span: unknown, name?: string): Periods {
  if (Array.isArray(span)) return listed(span.map(String), name);
  const ends = String(span)
    .trim()
    .split(/\s+(?:to|-)\s+|\s*(?:–|—|\.\.)\s*|(?<=^\d{4})-(?=\d{4}$)/);
  const [first, last] = [ends[0], ends.at(-1)].map((end) => counted(end ?? ""));
  if (!first || !last || ends.length > 2 || first.sort !== last.sort || last.place < first.place)
    throw fault(`The periods "${span}" cannot be read.`, FORMS);
  const length = last.place - first.place + 1;
  refuseTooMany(length);
  const { sort, place, months, label } = first;
  return {
    name: name ?? validName(sort),
    labels: Array.from({ length }, (_, at) => label(place + at)),
    areConsecutive: true,
    months: months ?? MONTHS_IN.get(sort),
    start: months && place * months,
  };
}

function listed(texts: string[], name?: string): Periods {
  refuseTooMany(texts.length);
  if (texts.length === 0 || new Set(texts.map(keyOf)).size < texts.length)
    throw fault(`The periods [${texts.join(", ")}] are not a list of different things.`, FORMS);
  const [first, last] = [texts[0], texts.at(-1)].map((text) => counted(text ?? ""));
  if (first && first.sort === last?.sort && last.place - first.place + 1 === texts.length)
    return periodsOf(`${texts[0]} to ${texts.at(-1)}`, name);
  return { name: name ?? "column", labels: texts.map((text) => ({ text, value: text })), areConsecutive: false };
}

function refuseTooMany(length: number): void {
  if (length > MOST_PERIODS)
    throw fault(`There are ${length} periods, and a row holds at most ${MOST_PERIODS}.`, "Use longer periods.");
}

function counted(text: string): Counted | undefined {
  const [, word = "", digits = ""] = /^(.*?)(\d+)$/.exec(text) ?? [];
  const [, isoYear, isoMonth] = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(text) ?? [];
  if (isoYear) return month(Number(isoYear) * 12 + Number(isoMonth) - 1);
  if (!digits) return undefined;
  const number = Number(digits);
  if (/^[12]\d{3}$/.test(digits)) {
    const named = MONTHS.findIndex((name) => word.toLowerCase().startsWith(name.toLowerCase()));
    const quarter = /^Q([1-4])\W$/i.exec(word)?.[1];
    if (named >= 0) return month(number * 12 + named);
    if (quarter) return { sort: "quarter", place: number * 4 + Number(quarter) - 1, months: 3, label: quarterLabel };
    if (!word) return { sort: "year", place: number, months: 12, label: numberLabel };
  }
  if (!word) return { sort: "number", place: number, label: numberLabel };
  return { sort: word.trim().toLowerCase(), place: number, label: (place) => textLabel(`${word}${place}`) };
}

const textLabel = (text: string): Label => ({ text, value: text });
const numberLabel = (value: number): Label => ({ text: String(value), value, format: "0" });
const quarterLabel = (place: number) => textLabel(`Q${(place % 4) + 1} ${Math.floor(place / 4)}`);

/** A month is the date of its first day, so that formulas can work with it. */
function month(place: number): Counted {
  const label = (at: number): Label => {
    const [year, index] = [Math.floor(at / 12), at % 12];
    const value = serialOfDate(`${year}-${String(index + 1).padStart(2, "0")}-01`);
    return { text: `${MONTHS[index]} ${year}`, value, format: "mmm yyyy" };
  };
  return { sort: "month", place, months: 1, label };
}

/** What all spellings of one period's heading share. */
export function keyOf(heading: string): string {
  const found = counted(heading.trim());
  return (found ? found.label(found.place).text : heading.trim()).toLowerCase();
}

/**
 * For each of the `shorter` periods, the place of the `longer` one that it lies in: by the calendar, or else in equal
 * parts, as months make up financial years. Undefined where they do not fit into each other.
 */
export function nesting(shorter: Periods, longer: Periods): number[] | undefined {
  if (!shorter.areConsecutive || !longer.areConsecutive) return undefined;
  const [inner, outer] = [shorter.months, longer.months];
  if (inner && outer && shorter.start !== undefined && longer.start !== undefined) {
    const lead = shorter.start - longer.start;
    const places = shorter.labels.map((_, at) => Math.floor((lead + at * inner) / outer));
    return inner < outer && places[0] === 0 && places.at(-1) === longer.labels.length - 1 ? places : undefined;
  }
  const each = shorter.labels.length / longer.labels.length;
  const fits = each > 1 && Number.isInteger(each) && (!inner || !outer || each * inner === outer);
  return fits ? shorter.labels.map((_, at) => Math.floor(at / each)) : undefined;
}
