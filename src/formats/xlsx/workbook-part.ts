import { damaged, type Package, ROOT } from "../ooxml/package.ts";
import { attribute, child, children, type Element, flagAttribute, localAttribute } from "../ooxml/xml.ts";
import { unescapedExactly } from "./escapes.ts";

/** `entry` is its element in the workbook's list. Old modules of macros are listed there, hidden and with no part. */
export type SheetEntry = { name: string; entry: Element; part: string | undefined };

/** A workbook's main part, with its sheets in their order. A file that lacks either is refused. */
export function workbookPartOf(file: Package) {
  const [main = ""] = file.related(ROOT, "officeDocument");
  const root = main.endsWith(".bin") ? undefined : file.xml(main);
  if (root?.localName !== "workbook") throw damaged(file.name, "it cannot be read as a workbook");
  const sheets = children(child(root, "sheets"), "sheet").map(
    (entry): SheetEntry => ({
      entry,
      name: unescapedExactly(attribute(entry, "name") ?? ""),
      part: file.target(main, localAttribute(entry, "id")),
    }),
  );
  const lost = sheets.find((sheet) => (sheet.part ? !file.has(sheet.part) : !isHidden(sheet)));
  if (lost) throw damaged(file.name, `its sheet "${lost.name}" is missing`);
  const partOf = (kind: string) => file.related(main, kind).find((part) => file.has(part));
  const styles = partOf("styles");
  return {
    main,
    root,
    sheets,
    date1904: flagAttribute(child(root, "workbookPr"), "date1904") ?? false,
    stringsPart: partOf("sharedStrings"),
    styleSheet: () => (styles ? file.xml(styles) : undefined),
  };
}

export function isHidden({ entry }: SheetEntry): boolean {
  return (attribute(entry, "state") ?? "visible") !== "visible";
}
