import type { LedgerEntry, Origin, Spot } from "../../core/ledger.ts";
import {
  countMarkings,
  isProblem,
  labelsOf,
  ledgerInWords,
  MARKINGS,
  positionOf,
  resultInWords,
  spotInWords,
  withSourceNames,
  workingOf,
} from "../../core/ledger-words.ts";
import { fileNameOf, withExtension } from "../../core/paths.ts";
import type { Source } from "../../core/source.ts";
import { SourceNames } from "../../core/source-names.ts";
import { placesInWords } from "../../core/source-places.ts";
import { downloadName } from "../../core/standing.ts";
import { truncate } from "../../core/words.ts";
import { type SheetCell, type Worksheet, writeXlsx } from "../../formats/ooxml/workbook.ts";
import type { ReadLedger } from "./read-ledger.ts";

const STATES = { traced: "Traced", failed: "FAILED", untraced: "UNTRACED", unchecked: "NOT CHECKED" };
/** Excel refuses a workbook with a longer cell. */
const LONGEST_CELL = 32_767;

/** One row a figure. Problems and assumptions have a sheet of their own besides. */
export function workbookOf({ ledger, sources, title, isDraft }: ReadLedger): { name: string; bytes: Uint8Array } {
  const { path, revision, entries, notes, markdown } = ledger;
  const names = new SourceNames(sources, { citedIn: markdown });
  const counts = countMarkings(entries).map(({ marking, count }) => `${MARKINGS[marking]} ${count}`);
  const about = [
    `${title}: ${path}, revision ${revision}${isDraft ? ", not accepted" : ""}.`,
    `${[ledgerInWords(entries), counts.join(", ")].filter(Boolean).join(". ")}.`,
    ...notes,
    "Traced means that the number is what its origin gives. It does not say that the words around it are right.",
  ];
  const problems = entries.filter(isProblem);
  const assumptions = assumptionRows(entries, sources, names);
  const sheets = [
    sheet("Ledger", figureRows(entries, names), about),
    ...(problems.length > 0 ? [sheet("Problems", figureRows(problems, names))] : []),
    sheet("Assumptions", assumptions, assumptions.length > 1 ? [] : ["No figure rests on an assumption."]),
  ];
  return { name: downloadName(withExtension(fileNameOf(path), "ledger.xlsx"), isDraft), bytes: writeXlsx(sheets) };
}

export function sheet(name: string, rows: SheetCell[][], remarks: string[] = []): Worksheet {
  const fitted = (cell: SheetCell) => (typeof cell === "string" ? truncate(cell, LONGEST_CELL) : cell);
  return { name, rows: rows.map((cells) => cells.map(fitted)), header: 0, remarks };
}

export function numberCell(value: number): SheetCell {
  const decimals = /\.(\d+)/.exec(value.toLocaleString("en-US", { maximumFractionDigits: 8 }))?.[1] ?? "";
  const format = decimals ? `#,##0.${"0".repeat(decimals.length)}` : "#,##0";
  return Number.isFinite(value) ? { value, format, written: resultInWords(value) } : "";
}

function figureRows(entries: LedgerEntry[], names: SourceNames): SheetCell[][] {
  const header = ["No.", "Figure", "Value", "State", "Origin", "Where", "Context", "Source", "Place", "Value there"];
  const rows = entries.map((entry) => {
    const { number, text, value, state, origin, context, repeats, problem } = entry;
    const spot = origin && "address" in origin ? origin : null;
    return [
      numberCell(number),
      text,
      numberCell(value),
      STATES[state],
      origin ? MARKINGS[origin.kind] : "",
      positionOf(entry),
      context,
      spot ? names.title(spot.address) : "",
      spot ? placeOf(spot, names) : "",
      spot ? statedCell(spot) : "",
      origin ? quoteOf(origin) : "",
      origin?.kind === "formula" ? workingInWords(origin, text, names) : "",
      [problem && withSourceNames(problem, names), repeats && `Repeats no. ${repeats}.`].filter(Boolean).join(" "),
    ];
  });
  return [[...header, "What the source says", "Working", "Remark"], ...rows];
}

/** A cell's plain number stays a number. One with a unit or in words is quoted. */
function statedCell({ stated }: Spot): SheetCell {
  return /^-?(0|[1-9]\d{0,14})(\.\d{1,8})?$/.test(stated) ? numberCell(Number(stated)) : stated;
}

function placeOf(spot: Spot, names: SourceNames): string {
  const [place, labels] = [placesInWords([spot.address], names.wording), labelsOf(spot)];
  const link = /^https?:/i.test(spot.address) ? spot.address : "";
  return [place, labels, link].filter(Boolean).join(": ");
}

function quoteOf(origin: Origin): string {
  if (origin.kind === "assumption") return origin.label;
  return origin.kind === "formula" ? "" : origin.quote.replace(/^\| | \|$/g, "");
}

function workingInWords(origin: Extract<Origin, { kind: "formula" }>, text: string, names: SourceNames): string {
  const { arithmetic, result } = workingOf(origin, text);
  const origins = origin.operands.map(({ written, figure, spot, quote }) => {
    if (figure) return `${written} is no. ${figure}`;
    if (spot) return `${written} is from ${spotInWords(spot, names)}`;
    return quote ? `${written} is from the request: “${quote}”` : `${written} has no origin`;
  });
  return [`${arithmetic} = ${result}`, ...new Set(origins)].join("; ");
}

/** Those that the text labels, and those that a model typed into a computation which the text uses. */
function assumptionRows(entries: LedgerEntry[], sources: Source[], names: SourceNames): SheetCell[][] {
  const labelled = entries.flatMap((entry) => {
    const { origin, repeats, number, value, text } = entry;
    if (origin?.kind !== "assumption" || repeats) return [];
    const users = restingOn(entries, (each) => each.number === number);
    return [[`${text}: ${entry.context}`, numberCell(value), positionOf(entry), users]];
  });
  const computed = [...new Map(sources.map((source) => [source.address, source])).values()];
  const typed = computed.flatMap(({ address, assumptions = [] }) => {
    const users = restingOn(entries, ({ origin }) =>
      spotsOf(origin).some((spot) => names.keyOf(spot.address) === names.keyOf(address)),
    );
    return users ? assumptions.map(({ name, value }) => [name, numberCell(value), names.title(address), users]) : [];
  });
  return [["Assumption", "Value", "Where", "Figures that rest on it"], ...labelled, ...typed];
}

function spotsOf(origin: Origin | null): Spot[] {
  if (origin?.kind === "formula") return origin.operands.flatMap(({ spot }) => spot ?? []);
  return origin && "address" in origin ? [origin] : [];
}

/** "No. 4, 9, 10": the figures that `isFirst` picks, and all that follow from them through any chain of formulas. */
function restingOn(entries: LedgerEntry[], isFirst: (entry: LedgerEntry) => boolean): string {
  const found = new Set(entries.filter(isFirst).map(({ number }) => number));
  for (const known of found) {
    for (const { number, origin, repeats } of entries) {
      const isOperand = origin?.kind === "formula" && origin.operands.some(({ figure }) => figure === known);
      if (isOperand || repeats === known) found.add(number);
    }
  }
  return found.size > 0 ? `No. ${[...found].sort((one, other) => one - other).join(", ")}` : "";
}
