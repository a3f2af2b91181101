import { listOfFirst } from "../../../../core/words.ts";
import { attribute, child, descendants } from "../../../../formats/ooxml/xml.ts";
import {
  type Area,
  AXES,
  across,
  addressOf,
  areaAt,
  covers,
  lengthOf,
  meets,
  type Point,
  parseAreas,
} from "../../addresses/sheets/areas.ts";
import { areaOf, referencesOf } from "../../addresses/sheets/formula.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import { leadsTo } from "./breakage.ts";
import type { Content } from "./cells.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { chartSites, pivotSites } from "./sites.ts";

type Entry = Content & { at: Point };

const FIGURE_OR_FORMULA = /^=|^[-+(]?\p{Sc}?\d[\d,.]*%?\)?$|^\d{4}-\d\d-\d\d$/u;

/** Tells of what Excel would have done otherwise, had a person typed these entries. */
export function noteSurprises(
  workbook: EditedWorkbook,
  sheet: Sheet,
  area: Area,
  entries: Entry[],
  before: string[][],
): void {
  const note = (found: Entry[], words: string) => {
    const cells = found.map(({ at }) => addressOf(sheet.name, areaAt(at)));
    if (cells.length > 0) workbook.notes.add(`${listOfFirst(cells, 5)}: ${words}`);
  };
  const headings = workbook
    .tablesOn(sheet)
    .map((table): Area => ({ ...table.area, rows: [table.area.rows[0], table.area.rows[0]] }));
  const texts = entries.filter(
    ({ value, at }) =>
      typeof value === "string" && FIGURE_OR_FORMULA.test(value) && !headings.some((row) => covers(row, areaAt(at))),
  );
  note(texts, "stored as text, since it was given as text. It is not calculated with.");
  for (const validation of descendants(workbook.worksheet(sheet).root, "dataValidation")) {
    const list = /^"(.*)"$/.exec(child(validation, "formula1")?.textContent ?? "")?.[1];
    if (attribute(validation, "type") !== "list" || !list) continue;
    const choices = list.split(",").map((choice) => choice.trim());
    const scope = parseAreas(attribute(validation, "sqref"));
    const strays = entries.filter(
      ({ value, at }) =>
        value !== undefined && !choices.includes(String(value)) && scope.some((one) => covers(one, areaAt(at))),
    );
    note(strays, `not among the choices of its list (${listOfFirst(choices, 12)}).`);
  }
  const isNew = !before.flat().some(Boolean) && entries.some(({ value, formula }) => (value ?? formula) !== undefined);
  const left = isNew ? listsEndingAt(workbook, sheet, area) : [];
  if (left.length > 0)
    workbook.notes.add(
      `${addressOf(sheet.name, area)} lies just outside ${listOfFirst(left, 5)}. To add to that, insert the rows or columns first.`,
    );
}

/** The tables, charts and pivot tables whose data end right before an area. */
function listsEndingAt(workbook: EditedWorkbook, sheet: Sheet, area: Area): string[] {
  const endsHere = (list: Area) =>
    AXES.some(
      (axis) =>
        lengthOf(list[axis]) > 1 &&
        list[axis][1] + 1 === area[axis][0] &&
        meets(list[across(axis)], area[across(axis)]),
    );
  const sites = [...workbook.sheets.flatMap((one) => chartSites(workbook, one)), ...pivotSites(workbook)].filter(
    (site) =>
      referencesOf(site.text).some(
        (reference) => reference.cells && leadsTo(sheet.name, reference, site) && endsHere(areaOf(reference.cells)),
      ),
  );
  const tables = workbook.tablesOn(sheet).filter((table) => endsHere(table.area));
  return [...new Set([...tables.map(({ name }) => `the table ${name}`), ...sites.map(({ what }) => what)])];
}
