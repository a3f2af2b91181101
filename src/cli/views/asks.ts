import { type Ask, type AskState, askStateInWords, asksInWords, gapsFirst } from "../../core/ask.ts";
import { evidenceInWords, quoteBeside, reasonInWords } from "../../core/ask-standing.ts";
import { truncate } from "../../core/words.ts";
import { placeOf } from "./checks.ts";
import { bold, dim, dotted, MARK, oneLine } from "./style.ts";

const EVIDENCE_SHOWN = 3;
const PASSAGE_CHARACTERS = 160;

/** The tick is for what code proved. Each state differs in its sign and its word, so none depends on colour. */
const MARKS: Record<AskState, string> = {
  proved: MARK.good,
  met: MARK.opinion,
  unmet: MARK.bad,
  waived: MARK.warning,
  "not-judged": MARK.skipped,
  pending: MARK.waiting,
};

/** Every ask and what became of it, gaps first. */
export function askLines(asks: Ask[]): string[] {
  return asks.length > 0 ? ["", bold(asksInWords(asks)), ...gapsFirst(asks).flatMap(rowLines)] : [];
}

/** For `verify`, which asks no model. */
export function reportedAskLines(asks: Ask[]): string[] {
  if (asks.length === 0) return [];
  const judged = asks.some(({ basis, state }) => basis === "opinion" && (state === "met" || state === "unmet"));
  const caveat = judged ? " Those that a model judged are reported here, and not judged again." : "";
  return ["", `The receipt lists ${asksInWords(asks)}.${caveat}`];
}

function rowLines(ask: Ask): string[] {
  const { id, text, state, revision, evidence } = ask;
  const remarks = dotted(
    askStateInWords(state),
    state === "met" && "a model's opinion",
    revision > 1 && `asked in revision ${revision}`,
    state === "unmet" && id,
  );
  const quote = quoteBeside(ask);
  const hidden = evidence.length - EVIDENCE_SHOWN;
  const details = [
    quote && `${dim("you wrote:")} “${oneLine(quote)}”`,
    reasonInWords(ask),
    ...evidence.slice(0, EVIDENCE_SHOWN).map((each) => {
      const place = oneLine(placeOf(each));
      const seen = oneLine(evidenceInWords(ask, each));
      // A reason names its file, so the bare name would add nothing.
      if (!seen && place === each.at.path) return "";
      return [place && bold(place), seen && dim(truncate(seen, PASSAGE_CHARACTERS))].filter(Boolean).join("  ");
    }),
    hidden > 0 && dim(`and ${hidden} more, which --json lists`),
  ];
  return [
    `  ${MARKS[state]} ${oneLine(text)}  ${dim(remarks)}`,
    ...details.filter(Boolean).map((line) => `      ${line}`),
  ];
}
