import { z } from "zod";
import { MAX_ASK_CHARACTERS, MAX_ASKS } from "../../core/ask.ts";
import type { Contract } from "../../core/contract.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import { withExtension } from "../../core/paths.ts";
import { listOf, truncate } from "../../core/words.ts";
import type { Provable } from "../../kinds/accounting.ts";
import { sameDeliverable } from "../../kinds/contracts.ts";
import { ContractSchema, kindOf } from "../../kinds/index.ts";
import { digitsIn } from "../../sources/figures/digits.ts";
import { spelledIn } from "../../sources/figures/spelled.ts";
import { boundTo, deliverableOf, holdsTo } from "./clauses.ts";
import { type NewAsk, unbound } from "./list.ts";
import { asWrittenIn } from "./quotes.ts";

const DrawnAskSchema = z.object({
  quote: z.string(),
  text: z.string().trim().min(1),
  about: z.string().nullish().catch(null),
  clauses: z.record(z.string(), z.unknown()).nullish().catch(null),
  proved: z.boolean().optional().catch(false),
});
const FollowUpAskSchema = DrawnAskSchema.extend({ change: z.boolean().optional().catch(false) });
type DrawnAsk = z.infer<typeof FollowUpAskSchema>;

/** A slip here must not cost the plan that comes with it. Null stands for an entry that could not be read. */
const listOfAsks = <Ask>(ask: z.ZodType<Ask>) => z.array(ask.nullable().catch(null)).catch([]);
export const DrawnAsksSchema = listOfAsks(DrawnAskSchema);
export const AddedAsksSchema = listOfAsks(FollowUpAskSchema);
export type DrawnAsks = (DrawnAsk | null)[];

/** What the asks were drawn from. */
export type Request = {
  words: string;
  /** The attachments, as far as the model was shown them. */
  outlines: string;
  contracts: Contract[];
  note(message: string): void;
};

/** How far a bound may lie from the figure that it comes from, as with "about 500". */
const FIGURE_TOLERANCE = 0.1;

/** The asks for which the user's words were found. `isComplete` is false when there are none, or one was left out. */
export function verifiedAsks(drawn: DrawnAsks, request: Request): { asks: NewAsk[]; isComplete: boolean } {
  const inWords = asWrittenIn(request.words);
  const found = drawn.slice(0, MAX_ASKS).flatMap((ask) => {
    const quote = ask && inWords(ask.quote);
    if (ask && !quote) request.note(`The ask “${truncate(ask.text, 120)}” is left out: you did not write its words.`);
    return ask && quote ? [askOf({ ...ask, quote }, request)] : [];
  });
  const holds = (clauses: Contract) => holdsTo(boundTo(found, deliverableOf(clauses)), clauses);
  // Two asks may want different values of one clause, such as a bar chart and a line chart.
  const asks = found.map((ask) => (!ask.clauses || holds(ask.clauses) ? ask : unbound(ask)));
  return { asks, isComplete: asks.length > 0 && asks.length === drawn.length };
}

function askOf(drawn: DrawnAsk, request: Request): NewAsk {
  const deliverables = request.contracts.filter(({ path = "" }) => !isResearchNote(path));
  const stem = (path: string) => withExtension(path, "");
  const named = deliverables.findLast(({ path }) => path && drawn.about && stem(path) === stem(drawn.about));
  const ask: NewAsk = {
    text: truncate(drawn.text, MAX_ASK_CHARACTERS),
    quote: drawn.quote,
    ...(named && { about: named.path }),
    ...(drawn.change && { isChange: true }),
  };
  const wanted = Object.entries(drawn.clauses ?? {}).filter(([, value]) => value !== null);
  if (wanted.length === 0) return ask;

  const takesThem = (contract: Contract) => wanted.every(([clause]) => kindOf(contract).provable?.[clause]);
  const candidates = (named ? [named] : deliverables).filter(takesThem);
  const contract = candidates.at(-1);
  // "In German" may be meant of a report and its deck, and a clause of one would not prove that.
  const isProved = drawn.proved && candidates.every((each) => contract && sameDeliverable(each, contract));
  const provable = (contract && kindOf(contract).provable) ?? {};
  const parsed = contract && ContractSchema.safeParse({ ...deliverableOf(contract), ...Object.fromEntries(wanted) });
  if (parsed?.success && wanted.every(([clause, value]) => isStated(value, provable[clause], drawn.quote, request)))
    return { ...ask, clauses: parsed.data, ...(isProved && { byCodeAlone: true }) };
  const proposal = listOf(wanted.map(([clause, value]) => `${clause} ${truncate(JSON.stringify(value), 80)}`));
  request.note(`A model will judge “${truncate(drawn.text, 120)}”, because code cannot hold it to ${proposal}.`);
  return ask;
}

/** A clause is the user's only if its words or its figure are: a model may not turn "short" into 300 words. */
function isStated(value: unknown, provable: Provable | undefined, quote: string, request: Request): boolean {
  if (provable?.stated === "figure") {
    const { min, max } = value as { min?: number; max?: number };
    const isStatedBound = (bound: number) =>
      figuresOf(quote).some((figure) => Math.abs(bound - figure) <= Math.ceil(figure * FIGURE_TOLERANCE));
    // "Under 80 words" may come with a least of 0 or 1.
    const bounds = [min && (min > 1 || max === undefined) ? min : [], max ?? []].flat();
    return bounds.length > 0 && bounds.every(isStatedBound);
  }
  if (provable?.stated !== "items" || !Array.isArray(value)) return true;
  const inRequest = asWrittenIn(`${request.words}\n${request.outlines}`);
  // A sign is asked for by its name, as in "use no commas".
  return value.every((item) => !/[\p{L}\p{N}]/u.test(item) || inRequest(item));
}

function figuresOf(quote: string): number[] {
  const text = quote.normalize("NFKC");
  const grouped = text.match(/\d+(?:[.,' ]\d{3})*/g) ?? [];
  return [
    ...grouped.map((digits) => Number(digits.replace(/\D/g, ""))),
    ...[...digitsIn(text), ...spelledIn(text)].map(({ value }) => value),
  ];
}
