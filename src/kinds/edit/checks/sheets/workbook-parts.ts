import { isDeepStrictEqual } from "node:util";
import {
  attribute,
  child,
  children,
  type Element,
  flagAttribute,
  markupOf,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { isHidden } from "../../../../formats/xlsx/workbook-part.ts";
import { cornerOf, parseArea } from "../../addresses/sheets/areas.ts";
import { UNCHANGED } from "../../addresses/sheets/layout.ts";
import { SHARED_STRING } from "../../addresses/sheets/markup.ts";
import { valueOfOutcome } from "../../addresses/sheets/results.ts";
import { columnNameOf, type Sheet, type Workbook } from "../../addresses/sheets/workbook.ts";
import type { Evidence } from "./cells.ts";
import { CommonLines } from "./common-lines.ts";
import { hasLostCells } from "./same-formula.ts";
import { type Pair, TreeComparison } from "./trees.ts";

const NO_LINES = CommonLines.of(UNCHANGED, UNCHANGED);

/** The first difference in the workbook's own part: its settings, its list of sheets and its names. */
export function workbookDifference(evidence: Evidence): string | undefined {
  const { original, edited, account, results } = evidence;
  const lacksResults = [...results.values()].some((outcome) => valueOfOutcome(outcome) === null);
  const isBareRecalculation = (element: Element) =>
    element.localName === "calcPr" && !child(original.root, "calcPr") && element.attributes.length === 1;
  const comparison = new TreeComparison(account.passageTo(), NO_LINES, {
    skips: (element) =>
      /^(sheets|definedNames)$/.test(element.localName ?? "") || (lacksResults && isBareRecalculation(element)),
    excuses: (name, { after }) => {
      if (name === "fullCalcOnLoad") return lacksResults;
      const shown = /^(activeTab|firstSheet)$/.test(name) && edited.sheets[numberAttribute(after, name) ?? -1];
      return account.isReordered && Boolean(shown);
    },
  });
  if (lacksResults && !flagAttribute(child(edited.root, "calcPr"), "fullCalcOnLoad"))
    return "some results are left out, but Excel is not asked to calculate them";
  return (
    comparison.difference({ before: original.root, after: edited.root }) ??
    entryDifference(evidence) ??
    nameDifference(evidence)
  );
}

function entryDifference({ original, edited, account }: Evidence): string | undefined {
  const sortOf = ({ file, main }: Workbook, { part }: Sheet) =>
    `${file.relationships(main).find(({ target }) => target === part)?.type} ${file.contentType(part ?? "")}`;
  const retyped = edited.sheets.find((sheet, index) => {
    const origin = account.sheets[index]?.origin;
    return origin
      ? sortOf(original, origin) !== sortOf(edited, sheet)
      : !/\/worksheet .*\.worksheet\+xml$/.test(sortOf(edited, sheet));
  });
  if (retyped) return `the sheet "${retyped.name}" is of another type`;
  const changed = edited.sheets.find((sheet, index) => {
    const { id, origin } = account.sheets[index] ?? {};
    if (!origin || id?.startsWith("c")) return isHidden(sheet);
    return ["state", "sheetId"].some((name) => attribute(origin.entry, name) !== attribute(sheet.entry, name));
  });
  return changed && `the sheet "${changed.name}" was hidden, shown or given another id`;
}

/** A name goes with its sheet, is copied with it, and may go with the cells that it stood for. */
function nameDifference({ original, edited, account }: Evidence): string | undefined {
  const left = new Set(edited.definedNames());
  const columnsOf = (workbook: Workbook) =>
    workbook.sheets
      .flatMap((sheet) => workbook.tablesOn(sheet))
      .flatMap(({ name, columns }) => [name, ...columns.map((column) => `[${columnNameOf(column)}]`)]);
  const kept = new Set(columnsOf(edited));
  const lost = columnsOf(original).filter((name) => !kept.has(name));
  for (const { name, element, sheet } of original.definedNames())
    for (const home of sheet ? account.sheets.filter(({ origin }) => origin === sheet) : [undefined]) {
      const passage = account.passageTo(home);
      const twin = [...left].find((other) => other.name === name && other.sheet?.name === home?.name);
      if (!twin && hasLostCells(element.textContent ?? "", passage, lost)) continue;
      if (!twin) return `the name ${name} is gone`;
      left.delete(twin);
      const comparison = new TreeComparison(passage, NO_LINES, { excuses: (key) => key === "localSheetId" });
      const difference = comparison.difference({ before: element, after: twin.element });
      if (difference) return `in the name ${name}, ${difference}`;
    }
  const [added] = left;
  return added && `the name ${added.name} is new`;
}

/** Styles and number formats may be added at the end of their lists, where a change gives a cell a format. */
export function stylesDifference({ account }: Evidence, pair: Pair): string | undefined {
  const isAdded = (element: Element) => {
    const list = element.parentNode as Element;
    if (element.localName === "numFmts") return !child(pair.before, "numFmts");
    if (list.parentNode !== pair.after || !/^(cellXfs|numFmts)$/.test(list.localName ?? "")) return false;
    return children(list).indexOf(element) >= children(child(pair.before, list.localName ?? "")).length;
  };
  const known = children(child(pair.before, "cellXfs")).map((style) => attribute(style, "numFmtId"));
  const formatsOf = (root: Element) =>
    children(child(root, "numFmts"))
      .filter((format) => known.includes(attribute(format, "numFmtId")))
      .map((format) => markupOf(format).source);
  if (!isDeepStrictEqual(formatsOf(pair.before), formatsOf(pair.after)))
    return "a number format that cells had has changed";
  const skips = (element: Element, side: string) => account.hasFormats && side === "after" && isAdded(element);
  return new TreeComparison(account.passageTo(), NO_LINES, { skips }).difference(pair);
}

/** A shared string may only be emptied, and only if the changes took it from every cell that showed it. */
export function stringsDifference({ original, edited }: Evidence, part: string): string | undefined {
  const [wasShown, isShown] = [original.shownStrings(), edited.shownStrings()];
  const [earlier, later] = [original, edited].map((workbook) => {
    let index = -1;
    const rest = workbook.text(part).replace(SHARED_STRING, (entry) => {
      const isLost = wasShown.has(++index) && !isShown.has(index);
      return isLost && (workbook === original || /^<(\w+:)?si><(\w+:)?t\/><\/(\w+:)?si>$/.test(entry)) ? "\0" : entry;
    });
    return rest.replace(/^(<\?xml[^>]*)utf-16/i, "$1UTF-8");
  });
  return earlier === later ? undefined : "its content has changed";
}

/** Excel calls a file damaged if its chain of calculation lists a cell with no formula. */
export function staleChainEntry(workbook: Workbook, chain: string): string | undefined {
  let id: string | undefined;
  for (const entry of children(workbook.xml(chain), "c")) {
    id = attribute(entry, "i") ?? id;
    const sheet = workbook.sheets.find((one) => attribute(one.entry, "sheetId") === id);
    const area = parseArea(attribute(entry, "r") ?? "");
    if (!sheet?.part || !area || !workbook.worksheet(sheet).cellAt(cornerOf(area))?.formula)
      return attribute(entry, "r");
  }
  return undefined;
}
