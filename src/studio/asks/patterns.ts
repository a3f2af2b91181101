import { isDeepStrictEqual } from "node:util";
import type { Contract } from "../../core/contract.ts";
import { contractInWords } from "../../kinds/contracts.ts";
import { kindOf } from "../../kinds/index.ts";
import { clausesOf, deliverableOf, holdsTo } from "./clauses.ts";
import type { NewAsk } from "./list.ts";

/** An ask for each clause that patterns read in these words, and that a contract has taken up. */
export function asksReadByPatterns(words: string, contracts: Contract[]): NewAsk[] {
  const sentences = [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(words)].map(({ segment }) =>
    segment.trim(),
  );
  const asks = new Map<string, NewAsk>();
  for (const contract of contracts) {
    const bare = deliverableOf(contract);
    const read = (text: string) => clausesOf(kindOf(contract).readBrief?.(text, bare) ?? bare);
    for (const entry of read(words)) {
      const clauses = { ...bare, ...Object.fromEntries([entry]) };
      const text = contractInWords(clauses).find((line) => !contractInWords(bare).includes(line));
      if (!text || !holdsTo(contract, clauses)) continue;
      const quote = sentences.find((sentence) => read(sentence).some((each) => isDeepStrictEqual(each, entry)));
      asks.set(JSON.stringify(clauses), { text, quote: quote ?? words, clauses, byCodeAlone: true });
    }
  }
  return [...asks.values()];
}
