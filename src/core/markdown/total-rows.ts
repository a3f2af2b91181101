import type { Table, TableRow } from "mdast";
import { proseOf } from "./spans.ts";

/** A label that is nothing but the word. */
export const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|(?:gesamt|zwischen)?summe|sum|(?:ins)?gesamt|gesamtergebnis|totale?|total général|totaal|合 *计|总 *计|小 *计|合 *計|総計|小計|總計)[:：]?$/i;
/** "Total cost", or "Total (12 shops)". Further up a table, "Total cost of ownership" is a row like any other. */
const OPENS_AS_TOTAL = /^(?:(?:grand )?total|summe|gesamt|totaal|totale)[\s,(]|^(?:合 *计|总 *计|合 *計|総計)[（(]/i;

/** The rows that sum up those above them, and are set apart. */
export function totalRowsOf({ children: [, ...rows] }: Table): TableRow[] {
  const labels = rows.map(({ children }) => children.map((cell) => proseOf(cell).trim()).find(Boolean) ?? "");
  const isOnlyOne = labels.filter((label) => OPENS_AS_TOTAL.test(label)).length === 1;
  const closes = (label: string, at: number) => at === rows.length - 1 && isOnlyOne && OPENS_AS_TOTAL.test(label);
  const isTotal = labels.map((label, at) => at > 0 && (TOTAL.test(label) || closes(label, at)));
  return rows.filter((_, at) => isTotal[at]);
}
