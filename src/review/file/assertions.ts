import { groupBy } from "../../core/group-by.ts";
import { isCell } from "../../evidence/citations/claim.ts";
import type { Origin, Traced } from "../../evidence/citations/trace.ts";
import { type Placed, stateOf } from "../../evidence/file-figures/place.ts";
import { addressOf, placeAt } from "../../sources/places.ts";
import type { SourceText } from "../../sources/source-text.ts";
import type { Assertion } from "../assertions.ts";
import type { Confirmation } from "./confirm.ts";

/** Each sentence and row, as if it cited the places that the model pointed at. Where it named none, all sources count. */
export function assertionsOn(
  all: Placed[],
  confirmations: ReadonlyMap<Placed, Confirmation>,
  texts: SourceText[],
): { assertion: Assertion; figures: Placed[] }[] {
  const byLine = groupBy(all, ({ claim, at }) =>
    isCell(claim) ? JSON.stringify([at, claim.caption, claim.line]) : claim,
  );
  return [...byLine.values()].flatMap((figures) => {
    const [first] = figures;
    if (!first || !figures.some((each) => confirmations.has(each) || each.working)) return [];
    const { claim } = first;
    const pointed = figures.flatMap((each) => confirmations.get(each) ?? []);
    const rows = new Map(pointed.flatMap(({ holders }) => holders.map(({ statement, text }) => [statement, text])));
    const places = [...rows].flatMap(([statement, text]) => placeAt(text, addressOf(text, statement)) ?? []);
    const cells = [...new Set(figures.map((each) => `${each.claim.context}: ${each.claim.text}`))];
    const assertion: Assertion = {
      form: isCell(claim) ? "row" : "sentence",
      text: isCell(claim) ? cells.join("; ") : claim.text,
      line: claim.line,
      context: isCell(claim) ? (claim.caption ?? "") : claim.context,
      heading: claim.heading === claim.text ? "" : claim.heading,
      cites: [...places, ...(pointed.some(({ holders }) => holders.length === 0) ? texts : [])],
      figures: figures.map((each) => ({ text: each.figure.text, origin: originOf(each) })),
    };
    return { assertion, figures };
  });
}

function originOf(placed: Placed): Origin | undefined {
  const { working, hits, given, figure, repeats } = placed;
  if (working) {
    const inputs = working.inputs.map(({ known, ...input }) => ({
      ...input,
      known: "claim" in known ? traceOf(known, placed) : known,
    }));
    return { kind: "formula", working: { ...working, inputs } };
  }
  if (stateOf(placed) === "not-found") return undefined;
  if (figure.own.assumed) return { kind: "assumption", label: figure.own.assumed };
  if (hits[0]) return { kind: "place", holder: hits[0].holder };
  if (given) return { kind: "user", holder: given };
  return repeats && { kind: "repeat", of: traceOf(repeats, placed) };
}

/** One step back is enough for the judge, and two formulas may rest on each other's figures. */
function traceOf(placed: Placed, from: Placed): Traced {
  const origin = originOf(from.working ? { ...placed, working: undefined, repeats: undefined } : placed);
  return { claim: placed.claim, figure: placed.figure, state: "traced", origin, cites: [], offered: [] };
}
