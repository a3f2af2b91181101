import type { LedgerEntry, ProjectLedger } from "../../core/ledger.ts";
import {
  countMarkings,
  ledgerInWords,
  MARKINGS,
  markingOf,
  originInWords,
  positionOf,
  withSourceNames,
} from "../../core/ledger-words.ts";
import type { Source } from "../../core/source.ts";
import { SourceNames } from "../../core/source-names.ts";
import { truncate } from "../../core/words.ts";
import { aligned, bold, dim, dotted, MARK, oneLine } from "./style.ts";

const STATE_MARKS = { traced: MARK.good, failed: MARK.bad, untraced: MARK.bad, unchecked: MARK.warning };

export function ledgerLines({ ledger, sources }: { ledger: ProjectLedger; sources: Source[] }): string[] {
  const names = new SourceNames(sources, { citedIn: ledger.markdown });
  const rows = ledger.entries.map((entry) => [
    `${STATE_MARKS[entry.state]} ${dim(String(entry.number))}`,
    oneLine(entry.text),
    dim(positionOf(entry)),
    MARKINGS[markingOf(entry)],
    oneLine(remarkOn(entry, names)),
  ]);
  return [...aligned(rows), ...(rows.length > 0 ? [""] : []), ...ledgerSummary(ledger)];
}

export function ledgerSummary({ path, revision, entries, notes }: ProjectLedger): string[] {
  const counts = countMarkings(entries).map(({ marking, count }) => `${MARKINGS[marking]} ${count}`);
  return [
    dotted(bold(path), `revision ${revision}`, ledgerInWords(entries)),
    ...(counts.length > 0 ? [dim(dotted(...counts))] : []),
    ...notes.map((note) => `${MARK.warning} ${note}`),
  ];
}

function remarkOn({ problem, origin, context }: LedgerEntry, names: SourceNames): string {
  return problem ? withSourceNames(problem, names) : truncate(origin ? originInWords(origin, names) : context, 100);
}
