import { format, getFormatDateInfo, type Token } from "numfmt";
import { type Calendar, type Display, HOURS, type NumberFormat } from "./display.ts";

const DAYS_TO_1904 = 1462;
const LAST_DAY = 2_958_465;
/** A count of days beyond this, under a format for times, is a date (after 1927) and not a duration. */
const LONGEST_DURATION = 10_000;

/** How one section of a format code shows dates, times or durations. Null if it is for numbers. */
export function dateSection(tokens: Token[], { date1904 }: Calendar): NumberFormat | null {
  const elapses = tokens.some(({ type }) => type === "DURATION");
  if (!elapses && !tokens.some(({ type, raw }) => type === "DATETIME" && !/^g/i.test(raw))) return null;
  const code = tokens.flatMap(({ type, raw }) => (type === "CONDITION" ? [] : raw)).join("");
  const { year, month, day, hours, seconds } = getFormatDateInfo(code);
  const hasClock = hours || seconds;
  const isClock = hasClock && !year && !(month && day);
  // "dddd" names a weekday, and only "d" and "dd" count the days of a month.
  const isWholeDate = day && month && tokens.some(({ type, raw }) => type === "DATETIME" && /^dd?$/i.test(raw));
  return (value) => {
    const spills = isClock && (value < 0 || (value >= 1 && value < LONGEST_DURATION));
    if (elapses || spills || (isClock && !hours)) return duration(value, code, elapses || !spills);
    if (isClock && value < 1) {
      const stored = format("hh:mm:ss", value);
      const shown = seconds ? stored : stored.slice(0, 5);
      return { shown, exact: stored.endsWith(":00") ? shown : stored, stored };
    }
    const serial = value + (date1904 ? DAYS_TO_1904 : 0);
    if (serial < -693_000 || serial > LAST_DAY) return { shown: `${value}`, exact: `${value}`, stored: value };
    const stored = format("yyyy-mm-dd hh:mm:ss", serial).replace(" 00:00:00", "");
    if (isWholeDate) return { shown: hasClock ? stored : stored.slice(0, 10), exact: stored, stored };
    const shown = format(code, serial).trim();
    return { shown, exact: shown, stored };
  };
}

/** A format without brackets drops whole days, which the exact form keeps. */
function duration(days: number, code: string, isWhole: boolean): Display {
  const written = (pattern: string) => `${days < 0 ? "-" : ""}${format(pattern, Math.abs(days)).trim()}`;
  const shown = written(code).replace(/^--/, "-");
  const full = written("[h]:mm:ss");
  const losesSeconds = !/s/i.test(code) && !full.endsWith(":00");
  const losesMinutes = !/[ms]/i.test(code.replace(/"[^"]*"/g, "")) && !full.endsWith(":00:00");
  const losesHours = !/[[h]/i.test(code) && Math.abs(days) >= 1 / 24;
  const exact = losesSeconds || losesHours ? full : isWhole && !losesMinutes ? shown : full.replace(/:00$/, "");
  // Days are stored to fifteen digits, so the last digits of their hours are noise.
  return { shown, exact, stored: Number((days * 24).toPrecision(13)), unit: HOURS };
}
