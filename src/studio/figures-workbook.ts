import {
  type CheckedFigure,
  doubtAbout,
  doubtfulFirst,
  type FileVerdict,
  FOUND_IS_NOT_RIGHT,
  figuresInWords,
  GROUPS,
  groupOf,
  nearestInWords,
  positionInWords,
  spotName,
  spotWords,
} from "../core/file-check.ts";
import { type SheetCell, writeXlsx } from "../formats/ooxml/workbook.ts";
import { numberCell, sheet } from "./ledger/workbook.ts";

const HEADER = [
  "No.",
  "Figure",
  "Value",
  "State",
  "Where",
  "Context",
  "Best place",
  "What it says",
  "Places",
  "Remark",
];

/** A checked file's figures, one a row, with those that need attention first. */
export function figuresWorkbook({ figures = [], notes = [] }: Pick<FileVerdict, "figures" | "notes">): Uint8Array {
  const remarks = [`${figuresInWords(figures)}.`, ...notes, FOUND_IS_NOT_RIGHT];
  return writeXlsx([sheet("Figures", [HEADER, ...doubtfulFirst(figures).map(rowOf)], remarks)]);
}

function rowOf(figure: CheckedFigure): SheetCell[] {
  const { number, text, value, at, context, places, count, nearest, formula, quote, problem, reading } = figure;
  const [best] = places;
  const remarks = [
    problem ?? doubtAbout(figure),
    !problem && nearest && `${nearestInWords(nearest)}: ${spotName(nearest)}, “${spotWords(nearest)}”.`,
    best?.rounded && `Rounded from ${best.stated}.`,
    formula?.by === "model" && "A model's formula, worked by code.",
    reading?.reason && `Model: ${reading.reason}`,
    reading?.quote,
  ];
  return [
    numberCell(number),
    text,
    numberCell(value),
    GROUPS[groupOf(figure)],
    positionInWords(at),
    context,
    [...new Set((best ? [best] : (formula?.inputs ?? [])).map(spotName))].join("; "),
    best ? spotWords(best, 1000) : (formula?.written.replace(/^=\s*/, "") ?? quote ?? ""),
    numberCell(count),
    remarks.filter(Boolean).join(" "),
  ];
}
