import type { Source, SourcePart } from "../../core/source.ts";
import { columnLetters } from "../../formats/column-letters.ts";
import { parseRange, splitPart } from "../../formats/tables/range.ts";
import { tokensOf } from "../../model/tokens.ts";
import { citationAddress } from "../../sources/address.ts";
import { inParts } from "../parts.ts";

/** A source in results of at most `room` tokens. Every stretch of text stands under the address that cites it. */
export function pagesOf(source: Source, parts: readonly SourcePart[], room: number): string[] {
  const pages: string[][] = [];
  let left = 0;
  for (const part of parts) {
    const heading = `[Cite as ${citationAddress(source, part.locator)}]`;
    for (const piece of inParts(withCellNames(part), room - tokensOf(heading) - 2)) {
      const text = `${heading}\n${piece}`;
      if (tokensOf(text) > left) {
        pages.push([]);
        left = room;
      }
      pages.at(-1)?.push(text);
      left -= tokensOf(text) + 1;
    }
  }
  return pages.map((texts) => texts.join("\n\n"));
}

/** Row numbers are shown but never stored, or they would pass for figures of the table. */
function withCellNames(part: SourcePart): string {
  const range = parseRange(part.locator);
  if (!range) return part.text;
  const { heading, rows, firstRow } = splitPart(part, range);
  const letters = Array.from({ length: range.right - range.left + 1 }, (_, index) => columnLetters(range.left + index));
  const numbered = rows.map((line, index) => line && `${firstRow + index + 1} ${line}`);
  return [`| ${letters.join(" | ")} |`, ...heading, ...numbered].filter(Boolean).join("\n");
}
