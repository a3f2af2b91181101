import { tokenize } from "@borgar/fx/xlsx";
import type { Finding } from "../../../../core/check.ts";
import { HandoverError } from "../../../../core/errors.ts";
import { plural } from "../../../../core/words.ts";
import { notRunBecause } from "../../../../evidence/check.ts";
import { errorsIn, unknownIn } from "../../../../evidence/workbook/errors.ts";
import { missingValuesIn, staleValuesIn } from "../../../../evidence/workbook/values.ts";
import type { CellFinding } from "../../../../evidence/workbook/words.ts";
import { type Cell, cellAt, positionOf } from "../../../../formats/calc/book.ts";
import { type Audit, audit } from "../../../../formats/calc/calculation.ts";
import { inTime } from "../../../../formats/calc/in-time.ts";
import { readBook } from "../../../../formats/calc/read.ts";
import { ownInThread } from "../../../../formats/in-thread.ts";
import { type Compared, type Fault, type FaultFinder, type Sorted, sortFaults, type Versions } from "./fault.ts";

const ERRORS = { id: "edit.errors", claim: "No change made a cell give an error or depend on itself" };
const VALUES = { id: "edit.values", claim: "No change left a stored result out of date" };
const REST = { id: "edit.uncomputed", claim: "The cells that Handover cannot compute are right too" };

export const sheetFaults: FaultFinder = (versions, { signal }) =>
  inTime((limited) => ownInThread(import.meta.url, compareWorkbooks, [versions], limited), signal).catch((error) => {
    if (!(error instanceof HandoverError && error.kind === "too-large")) throw error;
    return [ERRORS, VALUES].map((about) => ({ ...about, outcome: notRunBecause(error) }));
  });

export async function compareWorkbooks({ path, original, edited }: Versions): Promise<Compared[]> {
  const [before, after] = [await audit(await readBook(path, original)), await audit(await readBook(path, edited))];
  const compare = <Found>(faultsIn: (one: Audit) => Fault<Found>[]) => sortFaults(faultsIn(before), faultsIn(after));
  const unstored = compare(unstoredIn);
  const missing = (sort: keyof Sorted) => missingValuesIn({ ...after, formulas: unstored[sort] });
  const unknown = unknownIn(after);
  const outcomeOf = (...all: Sorted[]) => {
    const placed = (sort: keyof Sorted) =>
      all.flatMap((one) => one[sort]).map((finding) => ({ ...finding, at: { path, ...finding.at } }));
    const measured = `${plural(after.outcomes.size - (unknown?.cells ?? 0), "formula")} recomputed`;
    return { added: placed("added"), old: placed("old"), measured };
  };
  const values = outcomeOf(compare(staleIn), { added: missing("added"), old: missing("old") });
  return [
    { ...ERRORS, outcome: outcomeOf(compare(errorFaultsIn), compare(brokenNamesIn)) },
    { ...VALUES, outcome: values },
    ...(unknown ? [{ ...REST, outcome: { notRun: unknown.reason, optional: true as const } }] : []),
  ];
}

function errorFaultsIn(audited: Audit): Fault[] {
  return errorsIn(audited).map((finding) =>
    faultAt(finding, audited, (place, cell) => {
      const outcome = audited.outcomes.get(place);
      return outcome?.state === "error" ? outcome.error : (outcome?.state ?? cell?.value);
    }),
  );
}

function staleIn(audited: Audit): Fault[] {
  return staleValuesIn(audited).map((finding) => faultAt(finding, audited, (_, cell) => cell?.value));
}

/** A result that cannot be computed here is rightly left for the spreadsheet program to fill in. */
function unstoredIn({ formulas, outcomes }: Audit): Fault<Audit["formulas"][number]>[] {
  return formulas
    .filter(({ cell, key }) => cell.value === null && outcomes.get(key)?.state !== "unknown")
    .map((formula) => ({ key: shapeOf(formula.cell), place: formula.key, finding: formula }));
}

function brokenNamesIn({ book }: Audit): Fault<Finding>[] {
  return book.names
    .filter(({ formula }) => formula.includes("#REF!"))
    .map(({ name }) => ({
      key: name,
      finding: { problem: `The name ${name} refers to cells that are gone.`, fix: "Keep the cells that it names." },
    }));
}

function faultAt(
  finding: CellFinding,
  { book }: Audit,
  stateOf: (place: string, cell: Cell | undefined) => unknown,
): Fault {
  const place = finding.at.cell;
  const cell = cellAt(book, positionOf(place));
  return { key: JSON.stringify([shapeOf(cell), stateOf(place, cell)]), place, finding };
}

/** A formula without its references, which change as rows move and sheets are renamed. */
function shapeOf(cell: Cell | undefined): string {
  const tokens = cell?.formula === undefined ? [] : tokenize(cell.formula);
  return tokens.map(({ type, value }) => (/^(range|structured)/.test(type) ? "_" : value)).join("");
}
