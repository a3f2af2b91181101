import { Package, ROOT } from "../ooxml/package.ts";
import { packageFaults, repeated } from "../ooxml/package-faults.ts";
import { attribute, child, children, type Element } from "../ooxml/xml.ts";

/** Lists that grow with the data, and refer to no other part. */
const BULK = /^(sheetData|sst|calcChain|pivotCacheRecords)$/;

export function workbookPackageFaults(file: Package): string[] {
  const entries = file.entries().map((entry) => [entry, withoutBulk(file.bytes(entry))] as const);
  return packageFaults(new Package(file.name, new Map(entries)), { ofWhole: idFaults, ofPart: () => [] });
}

/** Cells are too many for a tree. They are read as a stream when the workbook is recomputed. */
function withoutBulk(bytes: Uint8Array): Uint8Array {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const tags = buffer.toString("latin1", 0, 256 * 1024).matchAll(/<((?:\w+:)?(\w+))(?:\s[^<>]*)?>/g);
  for (const { 0: tag, 1: name, 2: localName = "", index } of tags) {
    const end = BULK.test(localName) ? buffer.lastIndexOf(`</${name}>`) : -1;
    if (end > index) return Buffer.concat([buffer.subarray(0, index + tag.length), buffer.subarray(end)]);
  }
  return bytes;
}

function idFaults(file: Package): string[] {
  const [main = ""] = file.related(ROOT, "officeDocument");
  const sheets = children(child(file.xml(main), "sheets"));
  const names = children(child(file.xml(main), "definedNames"));
  const tables = file
    .related(main, "worksheet")
    .flatMap((sheet) => file.related(sheet, "table"))
    .flatMap((part) => (file.has(part) ? file.xml(part) : []));
  const alike = (what: string, elements: Element[], name: string) =>
    repeated(elements.flatMap((element) => attribute(element, name)?.toLowerCase() ?? [])).map(
      (value) => `Two ${what} have the ${name} ${value}.`,
    );
  const scopeOf = (name: Element) => attribute(name, "localSheetId");
  return [
    ...alike("sheets", sheets, "sheetId"),
    ...alike("sheets", sheets, "name"),
    ...alike("tables", tables, "id"),
    ...alike("tables", tables, "displayName"),
    ...tables.flatMap((table) => alike("columns of a table", children(child(table, "tableColumns")), "name")),
    ...[...new Set(names.map(scopeOf))].flatMap((scope) =>
      alike(
        "defined names",
        names.filter((name) => scopeOf(name) === scope),
        "name",
      ),
    ),
    ...names
      .filter((name) => Number(scopeOf(name)) >= sheets.length)
      .map((name) => `The defined name ${attribute(name, "name")} belongs to a sheet that does not exist.`),
    ...(sheets.every((sheet) => /hidden/i.test(attribute(sheet, "state") ?? "")) ? ["No sheet is visible."] : []),
  ];
}
