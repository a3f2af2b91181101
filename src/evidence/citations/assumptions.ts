import type { Span } from "../../sources/sentences.ts";

const NOUN = "assumptions?|annahmen?|hypothèses?|supuestos?|premissas?|ipotesi|aannames?|假[设設定]|仮定|前提|想定";
/** A number that the writer chose, and says so. A proposal is one too: nobody could cite it. */
const LABEL = new RegExp(
  `(?<![a-z])(?:${NOUN}|assum\\p{L}+|suppos(?:e|ing|ons)|illustrative|hypothetical\\p{L}*|proposed|` +
    "(?:we|i) (?:\\p{L}+ )?(?:propose|recommend|suggest|aim)|angenommen|nehmen wir|wir nehmen|supon\\p{L}+|supposant|(?:我们)?建议)(?![a-z])",
  "iu",
);
const TITLE = new RegExp(`(?<![a-z])(?:${NOUN}|illustrative|hypothetical)(?![a-z])`, "iu");
/** "Assuming 5%, revenue reaches 6" ends at its comma; "we assume 5%, 3% and 40" goes on. */
const OPENS_A_CONDITION =
  /\b(?:if|assuming|supposing|supposant|suponiendo|angenommen|on|under|with|at|given)\b|[如若按在]|假[设設定]/i;
const CLAUSE_END = /[,，](?!\d)|[;；—]|\s(?=(?:and|but|while) (?:we|i|assum)\w*\b)/gi;
/** What follows is a result. */
const CONSEQUENCE =
  /[;；→=]|\b(?:so|then|which|giving|gives|yield\w*|impl(?:y|ies|ying)|result\w*|hence|therefore|would|will|reach\w*)\b|则|那么|因此|将/i;

/** The words that tell the reader that the figure at `span` of a sentence is assumed. */
export function assumptionAt(sentence: string, { start, end }: Span): string | undefined {
  if (!LABEL.test(sentence)) return undefined;
  const breaks = [...sentence.matchAll(CLAUSE_END)].map(({ index }) => index);
  const from = (breaks.findLast((at) => at < start) ?? -1) + 1;
  const to = breaks.find((at) => at >= end) ?? sentence.length;
  const [lead, tail] = [sentence.slice(0, start), sentence.slice(end, to)];
  const label = [...lead.matchAll(new RegExp(LABEL, "giu"))].at(-1);
  const opens = label ? (breaks.findLast((at) => at < label.index) ?? -1) + 1 : from;
  const isCondition = label && OPENS_A_CONDITION.test(lead.slice(opens, label.index + label[0].length));
  const follows = label && !CONSEQUENCE.test(lead.slice(label.index)) && (label.index >= from || !isCondition);
  // "15% is assumed" and "15% (an assumption)", but not "6 million assuming…" or "6 million on our assumptions".
  const trailing = LABEL.exec(tail);
  const precedes =
    trailing &&
    !/\d/.test(tail.slice(0, trailing.index)) &&
    !OPENS_A_CONDITION.test(tail.slice(0, trailing.index + trailing[0].length));
  return follows || precedes ? sentence.slice(follows ? opens : from, to).trim() : undefined;
}

/** Whether a short heading, a chart's title or a table's label says that what stands under it is assumed. */
export function headsAssumptions(words: string): boolean {
  return words.length < 60
    ? TITLE.test(words) || (LABEL.test(words) && /[:：]\s*$|^\S+$|\)$/.test(words))
    : /\b(?:illustrative|hypothetical)\b|assum[^.]*:\s*$/i.test(words);
}

export function isAssumptionNote(text: string): boolean {
  return (LABEL.exec(text)?.index ?? Infinity) <= 4;
}
