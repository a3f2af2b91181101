import { type Refresh, refreshInWords, unplacedInWords, WORDING_UNREAD } from "../../core/refresh.ts";
import type { TraceEntry } from "../../core/trace.ts";

/** What code did, for the trace. */
export function traceOf(report: Refresh, rewords: boolean): TraceEntry[] {
  const { figures, rows, unplaced, notes, wording } = report;
  const detail = [
    ...figures.map(({ path, from, to, sentence, place }) => `${path}: ${from} → ${to} in “${sentence}” (${place})`),
    ...rows.map(({ path, row, change }) => `${path}: ${change} the row ${row}`),
    ...unplaced.map((each) => `${each.path}: not placed: ${unplacedInWords(each)}`),
  ].join("\n");
  const said = [...notes, ...(wording === "unread" && !rewords ? [WORDING_UNREAD] : [])];
  return [
    { kind: "build", message: `Recomputed by code: ${refreshInWords(report)}.`, ...(detail && { detail }) },
    ...said.map((message) => ({ kind: "note" as const, message })),
  ];
}
