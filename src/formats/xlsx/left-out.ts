import { plural } from "../../core/words.ts";
import type { Package } from "../ooxml/package.ts";
import { child, children, descendants, type Element, numberAttribute } from "../ooxml/xml.ts";

/** By the kind of relationship that leads to it. */
const OF_A_SHEET = {
  oleObject: "Embedded files were left out.",
  package: "Embedded files were left out.",
  control: "ActiveX controls were left out.",
  pivotTable: "A pivot table is read as its cells show it, without the data behind it.",
  slicer: "Slicers were left out.",
  timeline: "Timelines were left out.",
  image: "The background picture was left out.",
};
const OF_A_WORKBOOK = {
  externalLink: "Values from other workbooks are those last saved in this one, and may be out of date.",
  vbaProject: "Macros were left out, and were not run.",
};

export function notesOnWorkbook(file: Package, part: string): string[] {
  return notesOn(file, part, OF_A_WORKBOOK);
}

/** `tellingStyles` are the conditional styles that change a number's format or strike it. */
export function notesOnSheet(file: Package, part: string, outline: Element, tellingStyles: Set<number>): string[] {
  const links = file.relationships(part).filter(({ kind }) => kind === "hyperlink").length;
  const rules = children(outline, "conditionalFormatting").flatMap((rules) => children(rules, "cfRule"));
  return [
    ...notesOn(file, part, OF_A_SHEET),
    links > 0 && `The words of ${plural(links, "link")} are read, without the address.`,
    rules.some((rule) => tellingStyles.has(numberAttribute(rule, "dxfId") ?? -1)) &&
      "Conditional formats that strike a cell or change its number format were not applied, so some cells may look different.",
    descendants(child(outline, "extLst"), "sparkline").length > 0 && "Sparklines were left out.",
  ].filter((note) => note !== false);
}

function notesOn(file: Package, part: string, notes: Record<string, string>): string[] {
  return [
    ...new Set(Object.entries(notes).flatMap(([kind, note]) => (file.related(part, kind).length > 0 ? note : []))),
  ];
}
