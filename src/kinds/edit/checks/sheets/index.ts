import { knownError } from "../../../../core/errors.ts";
import { listOf } from "../../../../core/words.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import { bookOf } from "../../addresses/sheets/book.ts";
import { type History, Reach } from "../../addresses/sheets/reach.ts";
import { resultsOf } from "../../addresses/sheets/results.ts";
import { Workbook } from "../../addresses/sheets/workbook.ts";
import { strayBookkeeping } from "../bookkeeping.ts";
import { CHART_FORMS } from "../chart-forms.ts";
import { strayForms } from "../forms.ts";
import { type Comparison, differingEntries, type ScopeProof, type Stray } from "../scope.ts";
import { Account } from "./account.ts";
import { CellComparison } from "./cells.ts";
import { FORMS } from "./forms.ts";
import { PartComparison } from "./parts.ts";

const MOST_PER_SHEET = 50;

export const sheetsScope: ScopeProof = async (comparison) => {
  if (comparison.changes.length === 0)
    return differingEntries(comparison).map((where) => ({ where, problem: "It differs, and no change is listed." }));
  try {
    return await straysIn(comparison);
  } catch (error) {
    const known = knownError(error);
    if (known?.code !== "damaged-file") throw error;
    return [{ where: comparison.edited.name, problem: known.problem }];
  }
};

async function straysIn(comparison: Comparison): Promise<Stray[]> {
  const [original, edited] = [new Workbook(comparison.original), new Workbook(comparison.edited)];
  const account = new Account(original, comparison.changes);
  const [listed, found] = [account, edited].map(({ sheets }) => listOf(sheets.map(({ name }) => `"${name}"`)));
  if (listed !== found)
    return [...account.strays, { where: "Sheets", problem: `They are ${found}, but the changes give ${listed}.` }];
  const histories = account.sheets.map(({ id, name, origin, layout, claims }): [string, History] => [
    name,
    { layout, written: claims.keys(), isRenamed: id.startsWith("c") || name !== origin?.name },
  ]);
  const book = bookOf(edited);
  const reach = new Reach(book, { sheets: new Map(histories), isReordered: account.isReordered });
  const evidence = { original, edited, account, results: await resultsOf(book, reach) };
  const inCells = account.sheets.flatMap((home, index) => {
    const sheet = edited.sheets[index];
    return sheet?.part ? firstOf(new CellComparison(evidence, home, sheet).strays()) : [];
  });
  return [
    ...account.strays,
    ...inCells,
    ...new PartComparison(evidence, reach).strays(),
    ...strayForms(comparison, [FORMS, CHART_FORMS], (side, entry) => treeOf(evidence[side], entry)),
    ...strayBookkeeping(comparison),
  ];
}

/** Cells, shared strings and a pivot table's records are too long for a tree. */
function treeOf(workbook: Workbook, entry: string): Element | undefined {
  const sheet = workbook.sheets.find(({ part }) => part === entry);
  if (sheet) return workbook.worksheet(sheet).root;
  const isLong = /(sharedStrings|pivotCacheRecords|calcChain)\+xml$/.test(workbook.file.contentType(entry) ?? "");
  return entry.endsWith(".xml") && !isLong ? workbook.xml(entry) : undefined;
}

function firstOf(strays: Iterable<Stray>): Stray[] {
  const first: Stray[] = [];
  for (const stray of strays) if (first.push(stray) === MOST_PER_SHEET) break;
  return first;
}
