import { agrees, areAlike } from "../../sources/figures/agreement.ts";
import type { Figure } from "../../sources/figures/figure.ts";
import type { Holder, SourceText } from "../../sources/source-text.ts";
import { type Claim, type ClaimedFigure, isCell } from "./claim.ts";
import { type Derivation, derive, type Working, workingFor } from "./derivation.ts";
import { holdersByLabels } from "./labels.ts";
import { type Cited, restsOnAbsentText, textsFor } from "./subject.ts";

/** What a formula may be made of: another figure of the work, or a number in a source or in the user's words. */
export type Known = Traced | Holder;

export type Origin =
  | { kind: "place" | "user"; holder: Holder }
  | { kind: "formula"; working: Working<Known> }
  | { kind: "assumption"; label: string }
  | { kind: "repeat"; of: Traced };

export type Traced = {
  claim: Claim;
  figure: ClaimedFigure;
  /** "failed" is not what its citation or formula gives. "unchecked" may rest on a text that is not at hand. */
  state: "traced" | "failed" | "untraced" | "unchecked";
  origin?: Origin;
  /** The places of its own citation, the numbers that they offer, and what its own formula gives if it is not that. */
  cites: SourceText[];
  offered: Holder[];
  derivation?: Derivation<Known>;
  /** It comes from a result that assumes this, and the work does not say so. */
  unstated?: { name: string; value: number };
};

/** "A 1500-word report" gives no figure. */
const LENGTH = /^[ -]?(?:words?|slides?|pages?|characters?|字)/i;

/** Finds the origin of every figure, by rules that a reader could apply by hand. What a sentence means is not read. */
export function traceFigures(cited: Cited): Traced[] {
  const byClaim = cited.claims.map((claim) =>
    claim.figures.filter(({ role }) => role === "figure").map((figure) => atOwnPlace(claim, figure, cited)),
  );
  const all = byClaim.flat();
  const openCount = () => all.filter(({ origin }) => !origin).length;
  const offer = (find: (trace: Traced) => Origin | undefined) => (sentence: Traced[]) => {
    for (const trace of sentence) if (!trace.origin && isFree(trace, sentence)) trace.origin = find(trace);
  };
  // The surest way first. A formula may build on any figure, wherever that stands, so each success starts them again.
  const ways = [
    (sentence: Traced[]) => workFormulas(sentence, all, cited),
    offer(
      (trace) => placeAmong(trace.claim.addresses, trace, cited) ?? inRowLabel(trace) ?? inUsersWords(trace, cited),
    ),
    offer((trace) => repeated(trace, all)),
    offer((trace) => placeAmong(trace.figure.own.addresses.length ? [] : trace.claim.nearby, trace, cited)),
  ];
  const tracesMore = (way: (sentence: Traced[]) => void) => {
    const open = openCount();
    for (const sentence of byClaim) way(sentence);
    return openCount() < open;
  };
  while (ways.some(tracesMore));
  for (const trace of all) {
    trace.unstated = unstatedAssumption(trace, all, cited);
    trace.state = stateOf(trace, cited);
  }
  return all;
}

/** A cell is compared by its labels, unless it cites its very place. */
function holdersFor(claim: Claim, texts: SourceText[]): { possible: Holder[]; named: Holder[] } {
  const found = texts.map((text) =>
    isCell(claim) && !text.isExact ? holdersByLabels(claim.labels, text) : { possible: text.holders, named: [] },
  );
  return found.length === 1 && found[0]
    ? found[0]
    : { possible: found.flatMap(({ possible }) => possible), named: found.flatMap(({ named }) => named) };
}

/** The first that is the very number, or else the first that it is a fair rounding of. */
function holderOf(figure: Figure, holders: Holder[]): Holder | undefined {
  const isHolder = (holder: Holder) => agrees(figure, holder.figure);
  return (
    holders.find((each) => each.figure.value === figure.value && !each.figure.incidental && isHolder(each)) ??
    holders.find(isHolder)
  );
}

function atOwnPlace(claim: Claim, figure: ClaimedFigure, cited: Cited): Traced {
  const cites = textsFor(figure.own, cited);
  // In "120 (2024: 100)", the labels speak of the first figure alone.
  const isAside = claim.figures.some((other) => other.role === "figure" && other.start < figure.start);
  const { possible, named } = holdersFor(isAside ? { ...claim, labels: [] } : claim, cites);
  const { assumed } = figure.own;
  // On a whole page, a number that equals an assumption does so by chance.
  const holder = holderOf(figure, assumed ? possible.filter(({ text }) => text.isExact) : possible);
  const origin: Origin | undefined = holder
    ? { kind: "place", holder }
    : assumed
      ? { kind: "assumption", label: assumed }
      : undefined;
  const offered = origin ? [] : named.length ? named : possible;
  return { claim, figure, state: "untraced", origin, cites, offered };
}

/**
 * Whether a figure that is not at its own citation may have another origin: the citation is there for another figure
 * of the sentence, or has no figure of this sort. Otherwise two figures could change places, or one be misquoted.
 */
function isFree({ claim, figure, offered }: Traced, sentence: Traced[]): boolean {
  const { addresses, formulas } = figure.own;
  if (formulas.length > 0 && !sentence.some((other) => formulas.includes(formulaOf(other)))) return false;
  const servesAnother = sentence.some(
    (other) =>
      (other.origin?.kind === "place" || formulaOf(other)) && String(other.figure.own.addresses) === String(addresses),
  );
  // Citations of whole sources point at nothing in particular, so a sentence shares them.
  const isShared =
    !isCell(claim) && claim.addresses.length > addresses.length && !offered.some(({ text }) => text.isExact);
  return servesAnother || isShared || !offered.some((holder) => areAlike(figure, holder.figure));
}

const formulaOf = ({ origin }: Traced) => (origin?.kind === "formula" ? origin.working.written : "");

function placeAmong(addresses: string[], { claim, figure }: Traced, cited: Cited): Origin | undefined {
  const holder = holderOf(figure, holdersFor(claim, textsFor({ addresses }, cited)).possible);
  return holder && { kind: "place", holder };
}

/** The 102 of "Store 102 had 2,886 visits" opens the row of the cell that is cited. */
function inRowLabel({ figure, cites }: Traced): Origin | undefined {
  const rows = cites
    .filter(({ isExact }) => isExact)
    .flatMap((text) => text.statements.map((statement) => ({ text, statement })));
  const labels = rows.flatMap((row) =>
    row.statement.figures.filter(({ column }) => column === 0).map((label) => ({ ...row, figure: label })),
  );
  const holder = holderOf(figure, labels);
  return holder && { kind: "place", holder };
}

function inUsersWords({ figure }: Traced, { brief }: Cited): Origin | undefined {
  const isLength = ({ statement, figure: { end } }: Holder) => LENGTH.test(statement.part.text.slice(end, end + 12));
  const holder = holderOf(
    figure,
    brief.holders.filter((each) => !isLength(each)),
  );
  return holder && { kind: "user", holder };
}

/** A figure takes the formula that follows it, or any of its sentence once that one has gone to another figure. */
function workFormulas(sentence: Traced[], all: Traced[], cited: Cited): void {
  const claim = sentence[0]?.claim;
  const open = sentence.filter(({ origin }) => !origin || (origin.kind === "place" && !origin.holder.text.isExact));
  if (!claim?.formulas.length || open.length === 0) return;
  const texts = textsFor(claim, cited);
  const holdersOf = (isExact: boolean) =>
    texts.filter((text) => text.isExact === isExact).flatMap(({ holders }) => holders);
  const traced = [...sentence, ...all].filter(({ origin }) => origin);
  const known = [...holdersOf(true), ...traced, ...holdersOf(false), ...cited.brief.holders];
  const derivations = claim.formulas.map((formula) =>
    derive<Known>(formula, known, (each) => "text" in each && each.text.isExact),
  );
  for (const trace of open) {
    const { formulas } = trace.figure.own;
    const own = derivations.filter(({ written }) => formulas.includes(written));
    const servesAnother = sentence.some(
      (other) => formulas.includes(formulaOf(other)) && other.figure.own.formulas.includes(formulaOf(other)),
    );
    const unused = derivations.filter(({ written }) => !sentence.map(formulaOf).includes(written));
    const working = (servesAnother ? unused : own)
      .map((derivation) => workingFor(derivation, trace.figure, (input) => !restsOn(input, trace)))
      .find(Boolean);
    trace.derivation = working || servesAnother ? undefined : own[0];
    if (working) trace.origin = { kind: "formula", working };
  }
}

function restsOn(known: Known, target: Traced, seen = new Set<Known>()): boolean {
  if (!("claim" in known) || seen.has(known)) return false;
  seen.add(known);
  const { origin } = known;
  const inputs =
    origin?.kind === "formula"
      ? origin.working.inputs.map((input) => input.known)
      : origin?.kind === "repeat"
        ? [origin.of]
        : [];
  return known === target || inputs.some((input) => restsOn(input, target, seen));
}

/** A summary or a heading may say a figure again without its citation. A rounding of one digit could be chance. */
function repeated({ figure }: Traced, all: Traced[]): Origin | undefined {
  const isTelling = Boolean(figure.hedge) || figure.value / figure.step >= 10 || figure.scale > 1;
  const firsts = all.filter(
    ({ origin, figure: other }) =>
      origin &&
      origin.kind !== "repeat" &&
      (figure.tabular ||
        other.tabular ||
        figure.kind === other.kind ||
        (figure.kind === "count" && other.kind === "money")),
  );
  const exactly = ({ origin, figure: other }: Traced) => (origin?.kind === "place" ? origin.holder.figure : other);
  const of =
    firsts.find((first) => first.figure.value === figure.value && agrees(figure, first.figure)) ??
    (isTelling ? firsts.find((first) => agrees(figure, exactly(first))) : undefined);
  return of && { kind: "repeat", of };
}

/** A number that a model typed into a computation is hidden in its result, unless the work or the user states it. */
function unstatedAssumption({ origin }: Traced, all: Traced[], { claims, brief }: Cited): Traced["unstated"] {
  const assumptions = origin?.kind === "place" ? origin.holder.text.source.assumptions : undefined;
  if (!assumptions?.length) return undefined;
  const stated = [
    ...all.filter(
      (other) =>
        other.origin &&
        !(
          other.origin.kind === "place" &&
          other.origin.holder.text.source.assumptions?.length &&
          !other.figure.own.assumed
        ),
    ),
    ...brief.holders,
  ]
    .map(({ figure }) => figure)
    .concat(claims.flatMap(({ figures }) => figures.filter(({ role }) => role !== "figure")));
  const spellings = ({ value, kind }: Figure) =>
    kind === "percent" ? [value, value / 100, 1 + value / 100, 1 - value / 100] : [value];
  return assumptions.find(
    ({ value }) => !stated.flatMap(spellings).some((each) => Math.abs(each - Math.abs(value)) <= each * 1e-9),
  );
}

function stateOf({ claim, figure, origin, derivation, unstated }: Traced, cited: Cited): Traced["state"] {
  if (origin) return unstated ? "failed" : "traced";
  const isBacked = figure.own.addresses.length > 0 || derivation !== undefined;
  const isAnyAbsent = [...cited.lookups.values()].some(({ state }) => state === "text-absent");
  if (restsOnAbsentText(claim, cited) || (isAnyAbsent && (!isBacked || derivation || claim.figures.length > 1)))
    return "unchecked";
  return isBacked ? "failed" : "untraced";
}
