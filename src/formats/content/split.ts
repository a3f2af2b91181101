import type { Inline } from "./content.ts";

/** A paragraph's words, cut at each tab or line break. A part may be empty. */
export function splitAt(inlines: readonly Inline[], sign: "\t" | "\n"): Inline[][] {
  const parts: Inline[][] = [[]];
  for (const inline of inlines) {
    const pieces = inline.type === "text" ? inline.text.split(sign).map((text) => ({ ...inline, text })) : [inline];
    for (const [at, piece] of pieces.entries()) {
      if (at > 0) parts.push([]);
      parts.at(-1)?.push(piece);
    }
  }
  return parts;
}

export function isBlank(inlines: readonly Inline[]): boolean {
  return inlines.every((one) => one.type === "text" && !one.text.trim());
}
