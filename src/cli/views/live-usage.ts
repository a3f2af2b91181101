import { formatNumber, plural } from "../../core/words.ts";
import type { LiveUsage } from "../../model/diagnosis/live.ts";
import { aligned, bold } from "./style.ts";

/** Null when any model's price is unknown: that is never shown as free. */
export function costOf(usage: LiveUsage[]): number | null {
  return usage.some(({ usd }) => usd === null) ? null : usage.reduce((total, { usd }) => total + (usd ?? 0), 0);
}

export function usageLines(usage: LiveUsage[]): string[] {
  if (usage.length === 0) return [];
  const priced = (usd: number | null) => (usd === null ? "price unknown" : `$${usd.toFixed(4)}`);
  const rows = usage.map(({ model, calls, inputTokens, cachedTokens, outputTokens, usd }) => [
    model,
    plural(calls, "call"),
    `${plural(inputTokens, "token")} in (${formatNumber(cachedTokens)} cached)`,
    `${formatNumber(outputTokens)} out`,
    priced(usd),
  ]);
  return ["", bold(`Used by the probes: ${priced(costOf(usage))}`), ...aligned(rows)];
}
