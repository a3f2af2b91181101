import type { Claim } from "../../../evidence/citations/claims.ts";
import { supportFor } from "../../../evidence/citations/support.ts";
import { bestPassage } from "../../../sources/search.ts";
import type { SourceText } from "../../../sources/source-text.ts";

const MARGIN = 300;
/** "The largest" and "the only one to fall" can be judged only with every row in sight. */
const WHOLE_TABLE = 2000;

/** What a model needs of a source to judge a claim: its best passage, and the sentence or row behind each figure. */
export function excerptFor(claim: Claim, text: SourceText): string | undefined {
  const size = text.parts.reduce((sum, part) => sum + part.text.length, 0);
  if (size <= WHOLE_TABLE && text.tables.isAll) return text.parts.map((part) => part.text).join("\n");
  const best = bestPassage([text], claim.text, MARGIN)?.text;
  if (best === undefined) return undefined;
  const pieces = [best];
  for (const figure of claim.figures.filter(({ incidental, kind }) => !incidental && kind !== "year")) {
    const { holder } = supportFor(figure, claim, text);
    const isShown = !holder || pieces.some((piece) => piece.includes(holder.part.text.slice(holder.start, holder.end)));
    // Ahead of the best passage, whose margins are what a small window can best do without.
    if (!isShown) pieces.splice(-1, 0, text.passageAround(holder, 0).text);
  }
  return pieces.join("\n[…]\n");
}
