import { listOf } from "../../core/words.ts";
import { type GridCell, isRich, type RichCell } from "../content/content.ts";
import { cellOf } from "../content/text.ts";
import { HOURS } from "../ooxml/display.ts";
import { type Cell, textOfCell } from "../table.ts";
import { addToSurvey, asText, type Convention, newSurvey, type Survey, type Typing, typingOf } from "./columns.ts";

const CELL_ERROR = /^#(?:N\/A|GETTING_DATA|[A-Z][A-Z/0]+[!?])$/;
const CURRENCY = /[A-Z]{0,2}\p{Sc}|\b[A-Z]{3}\b|[円元]|\b(?:kr|Fr|Ft)\b|zł|Kč/u;
const CLOCK = /^(-?)(\d{1,6}):([0-5]\d)(?::([0-5]\d))?$/;
const HEADS_HOURS = /\b(?:hours|hrs|overtime|stunden|heures|horas)\b|工时/i;
const HEADS_DURATIONS = new RegExp(
  `${HEADS_HOURS.source}|duration|elapsed|worked|time spent|arbeitszeit|dauer|durée|时长`,
  "i",
);
const DURATION_UNIT = "hours, so that 1:30 is 1.5";
const SHARE_UNIT = "shares of 1, so that 12.5% is 0.125";

/** A typing that knows a cell's format as well as its value. */
export type Measure = Omit<Typing, "read"> & { read(value: Cell, cell: GridCell): Cell };

/** What a spreadsheet shows where a formula fails. */
export function isError(value: Cell): value is string {
  return typeof value === "string" && value[0] === "#" && CELL_ERROR.test(value);
}

/** Takes a column's cells one by one. It types the column by their values, and gives it the unit that their formats show. */
export class ColumnSurvey {
  readonly #plain = newSurvey();
  /** From the first time such as 8:00 on, the column is also surveyed as if those were durations. */
  #inHours?: Survey;
  #passesADay = false;
  /** A time that might as well be minutes and seconds. */
  #shortTime?: string;
  readonly #units = new Set<string>();
  #scaled?: RichCell;
  #hasShares = false;
  #hasBareAmounts = false;

  add(value: Cell, cell: GridCell): void {
    if (value === null || isError(value)) return;
    if (typeof value === "number") {
      if (isRich(cell)) this.#addFormat(cell);
      this.#hasBareAmounts ||= Math.abs(value) > 1 && !(isRich(cell) && cell.unit);
    }
    const hours = hoursOf(value);
    if (hours !== null) {
      this.#inHours ??= structuredClone(this.#plain);
      this.#passesADay ||= Math.abs(hours) >= 25;
      if (/^[^:]*:[^:]*$/.test(String(value))) this.#shortTime ??= String(value);
    }
    if (this.#inHours) addToSurvey(this.#inHours, hours ?? value);
    addToSurvey(this.#plain, value);
  }

  #addFormat(cell: RichCell): void {
    const { scale = 1 } = cell;
    const unit = scale < 1 ? CURRENCY.exec(cell.unit ?? "")?.[0] : cell.unit;
    if (unit !== undefined) this.#units.add(unit);
    if (scale < 1) this.#scaled ??= cell;
    this.#hasShares ||= scale === 100;
  }

  get marks(): Survey["marks"] {
    return this.#plain.marks;
  }

  measure(name: string, convention: Convention): Measure {
    // Times are durations where a format, the heading or an hour past 24 says so.
    const inHours = this.#units.has(HOURS) || this.#passesADay || (this.#inHours && HEADS_DURATIONS.test(name));
    const typing = typingOf(name, (inHours && this.#inHours) || this.#plain, convention);
    if (typing.type !== "number") return typing.type === "text" ? asShown(typing.note) : typing;
    const read = (value: Cell) => hoursOf(value) ?? typing.read(value);
    const numbers = inHours ? { ...typing, rule: `hours, ${typing.rule}`, read, show: (value: Cell) => value } : typing;
    if (inHours && [...this.#units].every((unit) => unit === HOURS)) {
      const isAssumed = this.#shortTime && this.#units.size === 0 && !HEADS_HOURS.test(name);
      const notes = [
        typing.note,
        isAssumed && `is read so that ${this.#shortTime} is hours and minutes, not minutes and seconds`,
      ];
      return { ...numbers, unit: DURATION_UNIT, note: notes.filter(Boolean).join(", and ") };
    }
    const units = [...new Set([...this.#units, ...(typing.unit ? [typing.unit] : [])])];
    const currencies = [...new Set(units.flatMap((unit) => CURRENCY.exec(unit.normalize("NFKC"))?.[0] ?? []))];
    if (currencies.length > 1)
      return asShown(`is kept as text, since it mixes ${listOf(currencies)}, which cannot be added up`);
    const [scaled, hasShares] = [this.#scaled, this.#hasShares];
    // A margin beneath the lines of an account does not make shares of them.
    if (hasShares && this.#hasBareAmounts) units.push("plain numbers");
    const notes = [
      typing.note,
      units.length > 1 && `mixes ${listOf(units.slice(0, 5))}${hasShares ? ", with percentages as shares of 1" : ""}`,
      scaled && `is shown scaled, but queries get whole values: ${scaled.shown} is ${textOfCell(scaled.stored)}`,
    ];
    const unit = units.length > 1 ? undefined : hasShares ? SHARE_UNIT : units[0];
    return { ...numbers, unit, isShownScaled: scaled && true, note: notes.filter(Boolean).join(", and ") };
  }
}

/** Among words, a number is what it shows: 007, or $5. */
function asShown(note?: string): Measure {
  return {
    ...asText(note),
    read(value, cell) {
      if (typeof value !== "number") return isError(value) ? null : value;
      return textOfCell(isRich(cell) && typeof cell.shown === "string" ? cellOf(cell) : value);
    },
  };
}

function hoursOf(value: Cell): number | null {
  const clock = typeof value === "string" && value.at(-3) === ":" && CLOCK.exec(value);
  if (!clock) return null;
  const [, sign, hours, minutes, seconds = 0] = clock;
  return (sign ? -1 : 1) * (Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600);
}
