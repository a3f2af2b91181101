import type { Spend } from "../../core/spend.ts";

export function formatDollars(amount: number): string {
  return amount > 0 && amount < 0.005
    ? "<$0.01"
    : amount.toLocaleString("en-US", { style: "currency", currency: "USD" });
}

export function formatTokens(count: number): string {
  return `${count.toLocaleString("en-US", { notation: "compact" })} tokens`;
}

/** Dollars where the endpoint gives a price, else tokens. An unknown price is never shown as free. */
export function formatSpend({ cost, tokens }: Spend): string {
  return cost === null && tokens.total > 0 ? formatTokens(tokens.total) : formatDollars(cost ?? 0);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function formatDuration(from: string, to: string | null): string {
  const seconds = Math.max(0, Math.round(((to ? Date.parse(to) : Date.now()) - Date.parse(from)) / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function formatMoment(at: string): string {
  return new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export function formatAge(at: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(at)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });
}
