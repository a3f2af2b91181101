import { evaluate, parseFormula } from "./formula.ts";
import type { LedgerEntry, Origin, Spot } from "./ledger.ts";
import type { SourceNames } from "./source-names.ts";
import { formatNumber, plural } from "./words.ts";

/** How a figure is marked: by its origin, unless something is wrong with it. */
export type Marking = Origin["kind"] | Exclude<LedgerEntry["state"], "traced">;

/** In the order of a legend. */
export const MARKINGS: Record<Marking, string> = {
  failed: "Failed",
  untraced: "Untraced",
  unchecked: "Not checked",
  cell: "Cell",
  passage: "Passage",
  query: "Computed",
  formula: "Formula",
  user: "Your words",
  assumption: "Assumption",
};

export function markingOf({ state, origin }: LedgerEntry): Marking {
  return state === "traced" ? (origin?.kind ?? "untraced") : state;
}

export function isProblem({ state }: LedgerEntry): boolean {
  return state !== "traced";
}

/** Only the markings that occur. */
export function countMarkings(entries: LedgerEntry[]): { marking: Marking; count: number }[] {
  return (Object.keys(MARKINGS) as Marking[])
    .map((marking) => ({ marking, count: entries.filter((entry) => markingOf(entry) === marking).length }))
    .filter(({ count }) => count > 0);
}

/** "All 42 figures are traced", "40 of 42 figures are traced". */
export function ledgerInWords(entries: LedgerEntry[]): string {
  const traced = entries.length - entries.filter(isProblem).length;
  if (entries.length === 0) return "It has no figures";
  if (entries.length === 1) return `Its one figure is ${traced ? "" : "not "}traced`;
  const share = traced === entries.length ? "All" : `${formatNumber(traced)} of`;
  return `${share} ${plural(entries.length, "figure")} ${traced === 1 ? "is" : "are"} traced`;
}

export function positionOf({ slide, line }: LedgerEntry): string {
  return slide ? `Slide ${slide}` : `Line ${line}`;
}

/** A cell's labels: "North · Revenue". */
export function labelsOf({ row, column }: Spot): string {
  return [row, column].filter(Boolean).join(" · ");
}

/** An origin in one line. */
export function originInWords(origin: Origin, names: SourceNames): string {
  if (origin.kind === "formula") return arithmeticOf(origin.formula);
  if (origin.kind === "user") return `“${origin.quote}”`;
  if (origin.kind === "assumption") return `“${origin.label}”`;
  return spotInWords(origin, names);
}

/** "North · Revenue · sales.xlsx, sheet Q3, cell C7". */
export function spotInWords(spot: Spot, names: SourceNames): string {
  return [labelsOf(spot), names.name(spot.address)].filter(Boolean).join(" · ");
}

/** A check's message is written for a model too, and so holds addresses. */
export function withSourceNames(message: string, names: SourceNames): string {
  return message.replace(/\b(?:attachment|query):\S*[^\s.,;:)”`]/g, (address) => names.name(address));
}

/** The sum as it can be done by hand, and its result also in the figure's own scale where that differs. */
export function workingOf({ formula, result }: Extract<Origin, { kind: "formula" }>, figure: string) {
  const parsed = parseFormula(formula);
  const plain = parsed ? evaluate(parsed) : result;
  const scaled =
    Math.abs(plain - result) > Math.abs(result) / 2 && resultInWords(result) + (figure.endsWith("%") ? "%" : "");
  return { arithmetic: arithmeticOf(formula), result: [resultInWords(plain), scaled].filter(Boolean).join(", or ") };
}

/** "(5.1 − 4.2) ÷ 4.2", as it is written on paper. */
function arithmeticOf(formula: string): string {
  const [, arithmetic = formula] = formula.normalize("NFKC").split(/[=≈]/);
  return arithmetic.trim().replace(/[*x]/g, "×").replaceAll("/", "÷").replaceAll("-", "−");
}

/** Enough digits to see how a figure was rounded. */
export function resultInWords(result: number): string {
  const digits = Math.abs(result) < 1000 ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 2 };
  return result.toLocaleString("en-US", digits).replace("-", "−");
}
