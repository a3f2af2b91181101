import type { Ask } from "./ask.ts";
import { snippetOf } from "./change-snippet.ts";
import type { ListedChange } from "./choice.ts";
import { formatNumber, plural, truncate } from "./words.ts";

export const ACTIONS: Record<ListedChange["action"], string> = {
  replace: "Changed",
  insert: "Added",
  delete: "Removed",
  move: "Moved",
  comment: "Comment",
};

/** `4.2 Payment: “30 days” → “45 days”`, on one line. */
export function changeInWords({ action, where, before, after }: ListedChange, length = 120): string {
  const quoted = (words: string) => (words ? `“${truncate(words.replace(/\s+/g, " "), length)}”` : "nothing");
  if (action === "replace") {
    // Long texts, such as a chart's data, may differ only past the cut.
    const shown = before.length > length || after.length > length ? snippetOf({ before, after }) : { before, after };
    return `${where}: ${quoted(shown.before.trim())} → ${quoted(shown.after.trim())}`;
  }
  const words = action === "delete" ? before : after;
  return `${where}: ${ACTIONS[action].toLowerCase()}${words && ` ${quoted(words)}`}`;
}

/** "12 changes", "12 changes, 2 dropped" */
export function changesInWords(total: number, dropped: number): string {
  return `${plural(total, "change")}${dropped > 0 ? `, ${formatNumber(dropped)} dropped` : ""}`;
}

export type ChangeGroup = { ask: string; text: string; changes: ListedChange[] };

/** In the order of the asks. Changes whose ask has since been withdrawn come last. */
export function groupedByAsk(changes: ListedChange[], asks: Pick<Ask, "id" | "text">[]): ChangeGroup[] {
  const ids = new Set([...asks.map(({ id }) => id), ...changes.map(({ ask }) => ask)]);
  return [...ids]
    .map((id) => ({
      ask: id,
      text: asks.find((ask) => ask.id === id)?.text ?? "Other changes",
      changes: changes.filter(({ ask }) => ask === id),
    }))
    .filter((group) => group.changes.length > 0);
}
