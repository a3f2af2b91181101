import { child } from "../../../../formats/ooxml/xml.ts";
import { across, areaAt, covers, linesArea, linesIn, type Point } from "../../addresses/sheets/areas.ts";
import {
  type End,
  filled,
  mapEnds,
  mapReferences,
  type Reference,
  referencesOf,
} from "../../addresses/sheets/formula.ts";
import { cellsIn, isArray } from "../../addresses/sheets/sheet-data.ts";
import { leadsTo } from "./breakage.ts";
import type { Content } from "./cells.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import type { Shift } from "./shift.ts";

/** A formula of the model line before the insertion. It `goesOn` if the line after the new ones has it too. */
type Pattern = { at: Point; text: string; goesOn: boolean };

export function formulasAround(workbook: EditedWorkbook, { sheet, axis, span, insertion }: Shift): Pattern[] {
  const worksheet = workbook.worksheet(sheet);
  const model = insertion?.model ?? 0;
  return [...cellsIn(worksheet.rows, linesArea(axis, [model, model]))].flatMap(([{ formula }, at]) => {
    if (!formula?.text || isArray(formula)) return [];
    const next = worksheet.cellAt({ ...at, [axis]: span[0] })?.formula;
    const goesOn = !isArray(next) && next?.text === filled(formula.text, { [axis]: span[0] - model });
    return { at, text: formula.text, goesOn };
  });
}

/**
 * The formulas that carry the model's on into the new lines: all that were asked for, and always those of a table's
 * calculated columns. Where each line builds on the one before, as in a running balance, the next line is linked in.
 */
export function formulasForNewLines(
  workbook: EditedWorkbook,
  shift: Shift,
  patterns: Pattern[],
  areAsked: boolean,
): [Point, Content][] {
  const { sheet, axis, span } = shift;
  const worksheet = workbook.worksheet(sheet);
  const tables = workbook.tablesOn(sheet);
  return patterns.flatMap(({ at, text, goesOn }) => {
    const pointOn = (line: number): Point => ({ ...at, [axis]: line });
    const first = pointOn(span[0]);
    const table = tables.find(({ area }) => covers(area, areaAt(first)));
    if (table && !covers(table.data, areaAt(first))) return [];
    const isCalculated =
      axis === "rows" && child(table?.columns[at[across(axis)] - table.area.columns[0]], "calculatedColumnFormula");
    if (!areAsked && !isCalculated) return [];
    const pattern = referencesOf(text);
    /** The formula that now stands on `from`, with the chosen ends as far from `to` as the model's were from it. */
    const carried = (from: number, to: number, isChosen: (offset: number, reference: Reference) => boolean) => {
      let index = 0;
      return mapReferences(worksheet.cellAt(pointOn(from))?.formula?.text ?? "", (reference) => {
        const ends: End[] | undefined = pattern[index++]?.cells?.[axis];
        return mapEnds(reference, (end, along, side) => {
          const model = along === axis ? ends?.[side] : undefined;
          const offset = (model?.at ?? 0) - at[axis];
          return model && !model.fixed && isChosen(offset, reference) ? Math.max(0, to + offset) : end.at;
        });
      });
    };
    const entries = linesIn(span).map((line): [Point, Content] => [
      pointOn(line),
      { formula: carried(shift.line(at[axis]), line, () => true) },
    ]);
    const next = span[1] + 1;
    const linked =
      goesOn && carried(next, next, (offset, reference) => offset < 0 && leadsTo(sheet.name, reference, { sheet }));
    if (linked && linked !== worksheet.cellAt(pointOn(next))?.formula?.text)
      entries.push([pointOn(next), { formula: linked }]);
    return entries;
  });
}
