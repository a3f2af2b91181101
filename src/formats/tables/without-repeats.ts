import type { SourcePart } from "../../core/source.ts";
import { parseRange } from "./range.ts";

/** A sheet's parts can each be read alone. In a row, they need neither their titles again nor an empty header. */
export function withoutRepeats(parts: SourcePart[]): SourcePart[] {
  return parts.map((part, at) => {
    const range = parseRange(part.locator);
    if (!range) return part;
    const before = parts[at - 1];
    const earlier = before && parseRange(before.locator)?.sheet === range.sheet ? before.text.split("\n") : [];
    const lines = part.text.split("\n");
    const above = lines.length - (range.bottom - range.top + 1);
    const isRepeat = (line: string) => (line.startsWith("|") ? /^[| ]+$/.test(line) : earlier.includes(line));
    return { ...part, text: lines.filter((line, place) => place >= above || !isRepeat(line)).join("\n") };
  });
}
