import { type Ask, type Evidence, gapsFirst } from "./ask.ts";
import type { CheckResult, Finding } from "./check.ts";
import { causesAmong } from "./standing.ts";
import { plural, truncate } from "./words.ts";

/** An ask that stands for a whole brief quotes all of it. */
const QUOTE_CHARACTERS = 300;

/** A Project, a Receipt and a stored outcome all fit. One from before asks existed has none. */
type Accounted = { asks?: Ask[]; checks: CheckResult[] };

/** The asks that hold the work back. */
export function gapsAmong(asks: Ask[] = []): Ask[] {
  return gapsFirst(asks.filter(({ state }) => state === "unmet"));
}

/** The checks without those that only stand for an ask, which is listed and counted with the asks. */
export function checksBesideAsks({ asks = [], checks }: Accounted): CheckResult[] {
  const told = asks.filter(({ state }) => state === "unmet" || state === "waived");
  return checks.filter((check) => !told.some(({ id }) => id === check.id));
}

export function bearsOn(check: CheckResult, ask: Ask): boolean {
  return check.id === ask.id || ask.checks.some(({ id, target }) => id === check.id && target === check.target);
}

/** Whether a failed check has nothing to add to the reasons that these asks give. */
export function isToldBy(asks: Ask[], check: CheckResult): boolean {
  const own = asks.filter((ask) => bearsOn(check, ask));
  const isTold = ({ problem }: Finding) => own.some(({ id, reason }) => id === check.id || reason === problem);
  return own.length > 0 && check.findings.every(isTold);
}

/** What else holds the work back, once its gaps have been told. */
export function causesBesideGaps({ asks, checks }: Accounted): CheckResult[] {
  const gaps = gapsAmong(asks);
  return causesAmong(checks).filter((check) => !isToldBy(gaps, check));
}

/** "1 of 9 asks unmet". Empty when none is. */
export function gapsInBrief(asks: Ask[]): string {
  const { length } = gapsAmong(asks);
  return length > 0 ? `${length} of ${plural(asks.length, "ask")} unmet` : "";
}

export const CANNOT = "The agent said that it could not do this";

/** Why an ask is unmet or was not judged, on one line. Empty when no reason is known. */
export function reasonInWords({ reason = "", cannot }: Ask): string {
  const words = reason.replace(/\s+/g, " ").trim();
  return cannot ? `${CANNOT}${words ? `: ${words}` : "."}` : words;
}

/** An unmet ask where it stands alone: "Not met: “Add a price table”. No prices are given." */
export function gapInWords(ask: Ask): string {
  return `Not met: “${ask.text.replace(/\s+/g, " ").replace(/\.$/, "")}”. ${reasonInWords(ask)}`.trimEnd();
}

/** A passage that a model pointed at stands in quotes, and a measure bare. Empty where the reason has said it. */
export function evidenceInWords({ basis, state, reason }: Ask, { text }: Pick<Evidence, "text">): string {
  if (!text || text === reason) return "";
  return basis === "opinion" && (state === "met" || state === "unmet") ? `“${text}”` : text;
}

/** The user's own words for an ask, unless its text only repeats them. */
export function quoteBeside({ text, quote }: Pick<Ask, "text" | "quote">): string | null {
  const bare = (words: string) => words.toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");
  return quote && bare(quote) !== bare(text) ? truncate(quote, QUOTE_CHARACTERS) : null;
}
