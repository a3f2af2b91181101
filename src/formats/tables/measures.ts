import { listOf } from "../../core/words.ts";
import { type GridCell, isRich } from "../content/content.ts";
import { cellOf } from "../content/text.ts";
import { HOURS } from "../ooxml/display.ts";
import { type Cell, textOfCell } from "../table.ts";
import { type Convention, type TypedColumn, typeColumn } from "./columns.ts";

/** What a spreadsheet shows where a formula fails. */
export const CELL_ERROR = /^#(?:N\/A|GETTING_DATA|[A-Z][A-Z/0]+[!?])$/;

const CURRENCY = /[A-Z]{0,2}\p{Sc}|\b[A-Z]{3}\b|[円元]|\b(?:kr|Fr|Ft)\b|zł|Kč/u;
const CLOCK = /^(-?)(\d{1,6}):([0-5]\d)(?::([0-5]\d))?$/;
const HEADS_DURATIONS = /\b(?:hours|hrs|duration|overtime|stunden|dauer|heures|durée|horas)\b|工时|时长/i;
const DURATION_UNIT = "hours, so that 1:30 is 1.5";
const SHARE_UNIT = "shares of 1, so that 12.5% is 0.125";

/** Types a column by its values, and gives it the unit that its cells' formats show. */
export function measureColumn(name: string, cells: GridCell[], values: Cell[], convention: Convention): TypedColumn {
  const sound = values.map((value) => (typeof value === "string" && CELL_ERROR.test(value) ? null : value));
  const formats = cells.filter((cell, row) => typeof sound[row] === "number" && isRich(cell)).filter(isRich);
  const units = new Set(
    formats.flatMap(({ unit, scale = 1 }) => (scale < 1 ? CURRENCY.exec(unit ?? "")?.[0] : unit) ?? []),
  );
  const inHours = hoursIn(name, sound, units.has(HOURS));
  const typed = typeColumn(name, inHours ?? sound, convention);
  if (typed.type !== "number")
    return { ...typed, values: typed.type === "text" ? textsOf(cells, sound) : typed.values };
  if (inHours && [...units].every((unit) => unit === HOURS)) return { ...typed, unit: DURATION_UNIT, shown: values };
  if (typed.unit) units.add(typed.unit);
  const currencies = [...new Set([...units].flatMap((unit) => CURRENCY.exec(unit.normalize("NFKC"))?.[0] ?? []))];
  if (currencies.length > 1) {
    const note = `is kept as text, since it mixes ${listOf(currencies)}, which cannot be added up`;
    return { type: "text", values: textsOf(cells, sound), shown: values, note };
  }
  const scaled = formats.find(({ scale = 1 }) => scale < 1);
  const hasShares = formats.some(({ scale }) => scale === 100);
  const notes = [
    typed.note,
    units.size > 1 && `mixes ${listOf([...units].slice(0, 5))}${hasShares ? ", with percentages as shares of 1" : ""}`,
    scaled && `is shown scaled, but queries get whole values: ${scaled.shown} is ${textOfCell(scaled.stored)}`,
  ];
  const unit = units.size > 1 ? undefined : hasShares ? SHARE_UNIT : [...units][0];
  return { ...typed, unit, note: notes.filter(Boolean).join(", and ") };
}

/** Among words, a number is what it shows: 007, or $5. */
function textsOf(cells: GridCell[], values: Cell[]): Cell[] {
  return values.map((value, row) => {
    if (typeof value !== "number") return value;
    const cell = cells[row] ?? null;
    return textOfCell(isRich(cell) && typeof cell.shown === "string" ? cellOf(cell) : value);
  });
}

/** Times such as 8:00 are durations where a format, the heading or an hour past 24 says so. */
function hoursIn(name: string, values: Cell[], hasDurations: boolean): Cell[] | null {
  const clocks = values.map((value) => (typeof value === "string" ? CLOCK.exec(value) : null));
  const passesADay = clocks.some((clock) => clock && Number(clock[2]) > 24);
  if (!hasDurations && !passesADay && !(HEADS_DURATIONS.test(name) && clocks.some(Boolean))) return null;
  return clocks.map((clock, row) => {
    if (!clock) return values[row] ?? null;
    const [, sign, hours, minutes, seconds = 0] = clock;
    return (sign ? -1 : 1) * (Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600);
  });
}
