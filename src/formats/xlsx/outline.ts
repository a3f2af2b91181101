import { messageOf } from "../../core/errors.ts";
import { FILE_LIMITS, refuseOverBytes } from "../limits.ts";
import { damaged } from "../ooxml/package.ts";
import { attribute, child, children, type Element, flagAttribute, numberAttribute, parseXml } from "../ooxml/xml.ts";
import { parseRange, type Range } from "../tables/range.ts";
import type { Archive } from "./archive.ts";

export const MOST = { rows: 1_048_576, columns: 16_384 };

const CELLS_START = /<(?:[\w.-]+:)?sheetData(?:\s[^<>]*)?(?<!\/)>/;
const CELLS_END = /<\/(?:[\w.-]+:)?sheetData\s*>/;
const LONGEST_TAG = 200;

/** A sheet's XML without its cells. Merged cells are listed after them, and must be known before. */
export async function outlineOf(archive: Archive, part: string): Promise<Element> {
  const { name } = archive.file;
  let kept = "";
  let unread = "";
  let place: "before" | "within" | "after" = "before";
  for await (const text of archive.text(part)) {
    unread += text;
    const start: RegExpExecArray | null = place === "before" ? CELLS_START.exec(unread) : null;
    if (start) [place, kept] = ["within", kept + unread.slice(0, start.index + start[0].length)];
    const end: RegExpExecArray | null =
      place === "within" && unread.includes("sheetData") ? CELLS_END.exec(unread) : null;
    if (end) [place, unread] = ["after", unread.slice(end.index)];
    if (place !== "within") kept += unread.slice(0, -LONGEST_TAG);
    unread = unread.slice(-LONGEST_TAG);
    refuseOverBytes(name, kept.length, FILE_LIMITS.wordXmlBytes, "links, merged cells and rules in one sheet");
  }
  try {
    return parseXml((kept + unread).replace(/^\s*<\?xml[^>]*\?>/, ""));
  } catch (error) {
    throw damaged(name, `${part} is not well-formed XML (${messageOf(error).split("\n")[0]})`);
  }
}

export function mergesOf(outline: Element): Range[] {
  return children(child(outline, "mergeCells"), "mergeCell").flatMap((merge) => {
    const range = parseRange(attribute(merge, "ref") ?? "");
    return range ? { ...range, bottom: Math.min(range.bottom, MOST.rows - 1) } : [];
  });
}

/** 1 for each column that is hidden, collapsed or without width. */
export function hiddenColumnsOf(outline: Element): Uint8Array {
  const hidden = new Uint8Array(MOST.columns);
  for (const column of children(outline, "cols").flatMap((columns) => children(columns, "col"))) {
    if (!flagAttribute(column, "hidden") && numberAttribute(column, "width") !== 0) continue;
    hidden.fill(1, Math.max(0, (numberAttribute(column, "min") ?? 1) - 1), numberAttribute(column, "max") ?? 0);
  }
  return hidden;
}
