import { tokensOf } from "../../model/tokens.ts";
import { citationAddress } from "../../sources/address.ts";
import { withHandles } from "../../sources/handles.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { inParts } from "../parts.ts";

/** A source in results of at most `room` tokens. Every stretch of text stands under the address that cites it. */
export function pagesOf(place: SourceText, room: number): string[] {
  const pages: string[][] = [];
  let left = 0;
  for (const part of place.parts) {
    const heading = `[Cite as ${citationAddress(place.source, part.locator)}]`;
    for (const piece of inParts(withHandles(place, part), room - tokensOf(heading) - 2)) {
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
