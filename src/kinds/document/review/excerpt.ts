import type { Claim } from "../../../evidence/citations/claim.ts";
import { bestPassage } from "../../../sources/search.ts";
import type { SourceText } from "../../../sources/source-text.ts";

const MARGIN = 300;

export function excerptFor(claim: Claim, text: SourceText): string | undefined {
  return bestPassage([text], claim.text, MARGIN)?.text;
}
