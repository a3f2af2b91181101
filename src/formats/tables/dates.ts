export type DateOrder = "day-first" | "month-first";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const SURELY_ISO = /^[1-9]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8]|(?<!02-)(?:29|30))$/;
const TIME = /[T ](\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(Z|[-+]\d\d:?\d\d)?$/i;

/** A date in ISO form, with its time if it has one. `order` matters only to dates like 01/02/2024. */
export function parseDate(written: string, order: DateOrder): string | null {
  if (written.length > 40) return null;
  if (SURELY_ISO.test(written)) return written;
  const text = written.normalize("NFKC");
  const time = text.includes(":") && TIME.exec(text);
  const [year, month, day] = fieldsOf(time ? text.slice(0, time.index).replace(/,$/, "") : text, order) ?? [];
  if (!year || !month || !day) return null;
  if (year < 100 || month > 12 || (day > 28 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() !== day))
    return null;
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}${time ? clockOf(time) : ""}`;
}

const padded = (number: number, digits: number) => String(number).padStart(digits, "0");

const DAY = 86_400_000;
/** Spreadsheets count days from here, for every date after February 1900. */
const EPOCH = Date.UTC(1899, 11, 30);

export function dateOfSerial(days: number): string {
  return new Date(EPOCH + days * DAY).toISOString().slice(0, 10);
}

export function serialOfDate(date: string): number {
  return (Date.parse(date) - EPOCH) / DAY;
}

function fieldsOf(text: string, order: DateOrder): number[] | null {
  const yearFirst = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const numeric = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)$/.exec(text);
  if (numeric) {
    const [, first, separator, second, year = ""] = numeric;
    // 1.2.10 is a version or a section far more often than it is a date.
    if (separator === "." && year.length === 2 && text.length < 8) return null;
    const dayFirst = order === "day-first" || separator === ".";
    return [fullYear(year), Number(dayFirst ? second : first), Number(dayFirst ? first : second)];
  }
  const named =
    /^(?<day>\d{1,2})(?:st|nd|rd|th)?[- ](?<month>[a-z]{3,})\.?,?[- ](?<year>\d{4}|\d\d)$/i.exec(text) ??
    /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})$/i.exec(text);
  if (!named?.groups) return null;
  const { day, month = "", year = "" } = named.groups;
  return [fullYear(year), MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1, Number(day)];
}

/** Two digits are read as spreadsheets read them. */
function fullYear(year: string): number {
  return Number(year) + (year.length > 2 ? 0 : Number(year) < 30 ? 2000 : 1900);
}

function clockOf([, hours = "", minutes, seconds = "00", half, zone = ""]: RegExpExecArray): string {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  const clock = ` ${padded(hour, 2)}:${minutes}:${seconds.replace(/\.0+$/, "")}${zone}`;
  return clock === " 00:00:00" ? "" : clock;
}
