import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import type { Span } from "../../sources/sentences.ts";
import type { Claim } from "./claim.ts";
import type { Located } from "./located.ts";

/** Inline code is read with its digits blanked. Whoever is shown the words gets them back. */
export function withDigits({ text, offsets }: Located, markdown: string): string {
  return text.replace(/_/g, (blank, index: number) => /\d/.exec(markdown[offsets[index] ?? -1] ?? "")?.[0] ?? blank);
}

/** Code states no figure, not even in words. */
export function withoutFiguresInCode(claims: Claim[], tree: Root, markdown: string): Claim[] {
  const spans: Span[] = [];
  visit(tree, "inlineCode", ({ position }) => {
    spans.push({ start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });
  });
  if (spans.length === 0) return claims;
  return claims.map((claim) => ({
    ...claim,
    text: withDigits({ text: claim.text, offsets: claim.offsets ?? [] }, markdown),
    figures: claim.figures.filter(({ at }) => !spans.some(({ start, end }) => start <= at.start && at.start < end)),
  }));
}
