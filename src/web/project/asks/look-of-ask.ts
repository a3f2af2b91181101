import { MessageSquareQuote, MessageSquareWarning, Signature } from "lucide-react";
import { type Ask, type AskState, askStateInWords } from "../../../core/ask.ts";
import { LOOKS, type Look, NOT_RUN } from "../../ui/status.tsx";

/** As with checks, the green tick is for what code proved. A model's word in favour gets no colour. */
export function lookOfAsk({ state, basis }: Pick<Ask, "state" | "basis">): Look {
  const looks: Record<AskState, Omit<Look, "word">> = {
    proved: LOOKS.done,
    met: { icon: MessageSquareQuote, tone: "quiet" },
    unmet: basis === "opinion" ? { icon: MessageSquareWarning, tone: "bad" } : LOOKS.failed,
    waived: { icon: Signature, tone: "warn" },
    "not-judged": NOT_RUN,
    pending: LOOKS.pending,
  };
  return { ...looks[state], word: askStateInWords(state) };
}
