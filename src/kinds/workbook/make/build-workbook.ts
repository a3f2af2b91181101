import type { Source } from "../../../core/source.ts";
import { writeSpreadsheet } from "../../../formats/ooxml/spreadsheet/write.ts";
import { Faults } from "../source/faults.ts";
import { parseWorkbook } from "../source/parse.ts";
import { placeCharts } from "./charts.ts";
import { compute, namesOf } from "./compute.ts";
import { dress } from "./dress.ts";
import { layOut } from "./layout/index.ts";
import { type Brand, Look } from "./look.ts";
import { chooseFormats } from "./number-formats.ts";
import { resultsOf } from "./results.ts";

/** `sources` give their titles to what the Markdown cites. */
export type WorkbookOrder = { path: string; text: string; sources?: Source[]; brand?: Brand };
export type BuiltWorkbook = { bytes: Uint8Array; sheets: string[]; results: string[] };

/** Markdown to XLSX. The same order gives the same bytes. It cannot be interrupted, so run it in a thread. */
export async function buildWorkbook({ path, text, sources = [], brand }: WorkbookOrder): Promise<BuiltWorkbook> {
  const source = parseWorkbook(path, text, sources);
  const plan = layOut(source, new Faults(path));
  await compute(plan);
  chooseFormats(plan.grids, source.decimals);
  const look = new Look(brand);
  const dressed = plan.grids.map((grid) => dress(grid, look, source.title));
  const charts = placeCharts(
    plan,
    dressed.map(({ widths }) => widths),
    look,
  );
  const sheets = dressed.map((sheet, at) => ({ ...sheet, charts: charts[at] }));
  return {
    bytes: writeSpreadsheet({ sheets, names: namesOf(plan), font: look.font }),
    sheets: sheets.map(({ name }) => name),
    results: resultsOf(plan.grids),
  };
}
