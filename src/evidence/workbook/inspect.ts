import { audit } from "../../formats/calc/calculation.ts";
import { readBook } from "../../formats/calc/read.ts";
import { checkCellsIn } from "./check-cells.ts";
import { constantsIn } from "./constants.ts";
import { errorsIn, unknownIn } from "./errors.ts";
import { patternBreaksIn } from "./pattern-breaks.ts";
import { shortSumsIn } from "./short-sums.ts";
import { missingValuesIn, staleValuesIn } from "./values.ts";

export type WorkbookInspection = Awaited<ReturnType<typeof inspectWorkbook>>;

/** Recomputes a workbook and gives all that is wrong with it, as plain data. Run it in a thread, through `inTime`. */
export async function inspectWorkbook(name: string, bytes: Uint8Array) {
  const audited = await audit(await readBook(name, bytes));
  return {
    /** The cells that formulas fill. */
    results: audited.outcomes.size,
    unknown: unknownIn(audited),
    values: [...staleValuesIn(audited), ...missingValuesIn(audited)],
    errors: errorsIn(audited),
    checkCells: checkCellsIn(audited),
    constants: constantsIn(audited),
    patternBreaks: patternBreaksIn(audited),
    shortSums: shortSumsIn(audited),
  };
}
