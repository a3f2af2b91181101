import type { Span } from "./sentences.ts";

const anyOf = (words: string, flags = "") => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, `iu${flags}`);

const NOUNS = "assumptions?|annahmen?|hypothèses?|supuestos?|premissas?|ipotesi|aannames?|假[设設定]|仮定|前提|想定";
const ADJECTIVES = "illustrative|hypothetical(?:ly)?";
/** These speak for their own clause alone: "Assuming 5%, revenue reaches 6". */
const CONDITIONS = "assuming|supposing|supposant|suponiendo|angenommen|^(?:if|wenn|falls)|如果";
/** These open a list. A proposal is an assumption too: the writer chose it, and nobody could cite it. */
const VERBS =
  "assumes?|assumed(?! (?:the )?(?:role|post|office|control))|suppos(?:e|ons)|suponemos|(?:we|i) (?:\\p{L}+ )?(?:propose|recommend|suggest|aim)|" +
  "wir (?:nehmen|gehen|schlagen)|(?:nehmen|gehen|schlagen) wir|(?:我们)?(?:建议|假[设設定])";
const LABEL = `${VERBS}|${CONDITIONS}|${NOUNS}|${ADJECTIVES}|proposed`;

const CLAUSE_END = /[,，](?!\d)|[;；—]|\s(?=(?:and|but|while) (?:we|i|assum\w*)\b)/gi;
/** What follows is a reason or a result, and no longer what is assumed. */
const TURN = anyOf(
  "because|since|whose|after|so|then|which|giving|gives|yield\\w*|impl(?:y|ies|ying)|hence|therefore|weil|[→=则]|那么|因[为此]",
);
/** In a later clause, or after a mere adjective, these report or predict. */
const STATEMENT = anyOf("was|were|had|cost|grew|rose|fell|would|will|reach\\w*|results?|将");

/** The words that tell the reader that the figure at `span` of a sentence is assumed. */
export function assumptionAt(sentence: string, { start, end }: Span): string | undefined {
  const labels = [...sentence.matchAll(anyOf(LABEL, "g"))];
  if (labels.length === 0) return undefined;
  const breaks = [...sentence.matchAll(CLAUSE_END)].map(({ index }) => index);
  const clauseOf = (offset: number) => (breaks.findLast((at) => at < offset) ?? -1) + 1;
  const to = breaks.find((at) => at >= end) ?? sentence.length;
  const covers = ({ 0: words, index }: RegExpExecArray) => {
    // "15% is assumed", but not "6 million assuming…" or "6 million on our assumptions".
    if (index >= end)
      return (
        index < to && !/\d|\b(?:if|on|under|with|at|given|assuming)\b/i.test(sentence.slice(end, index + words.length))
      );
    const between = sentence.slice(index + words.length, start);
    if (TURN.test(between)) return false;
    if (clauseOf(index) === clauseOf(start)) return !(/^proposed$/i.test(words) && STATEMENT.test(between));
    const opensList = /^\s*[:：]/.test(between) || (anyOf(VERBS).test(words) && !/[;；]|^[,，]/.test(between));
    return opensList && !/^if\b/i.test(sentence) && !STATEMENT.test(sentence.slice(clauseOf(start), start));
  };
  const label = labels.find(covers);
  return label && sentence.slice(clauseOf(Math.min(label.index, start)), to).trim();
}

/** Whether a heading, a title or a label says that what stands under it is assumed. One that gives a figure is a claim. */
export function headsAssumptions(words: string): boolean {
  if (anyOf(ADJECTIVES).test(words) || (/[:：]\s*$/.test(words) && anyOf(`${VERBS}|${NOUNS}`).test(words))) return true;
  const isShort = words.length < 60 && !/\d/.test(words.replace(/^[\d. ]+|\b(?:19|20)\d\d\b/g, ""));
  return (
    isShort && !anyOf("results?|findings|actuals?").test(words) && anyOf(`${NOUNS}|^assumed|assumed\\)?$`).test(words)
  );
}

/** "Proposed fees" speaks for a table or a list, though not for the prose under it. */
export function headsProposal(words: string): boolean {
  return words.length < 60 && anyOf("proposed").test(words);
}

export function isAssumptionNote(text: string): boolean {
  return (anyOf(LABEL).exec(text)?.index ?? Infinity) <= 4;
}

/** Whether a table's Source names the brief, and no assumption beside it. */
export function creditsBrief(source: string): boolean {
  return /^(?:(?:from|per) )?(?:(?:the|your) )?brief(?:ing)?\b/i.test(source) && !anyOf(LABEL).test(source);
}
