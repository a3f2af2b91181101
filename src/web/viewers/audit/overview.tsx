import { ArrowRight } from "lucide-react";
import { use } from "react";
import type { LedgerEntry } from "../../../core/ledger.ts";
import { isProblem, ledgerInWords, markingOf, positionOf } from "../../../core/ledger-words.ts";
import { Button } from "../../ui/button.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { FindingNote } from "../finding-note.tsx";
import type { PlacedFinding } from "../findings-in.ts";
import { AuditContext } from "./audit-context.ts";
import { FindingFlag, MarkingIcon } from "./figure-mark.tsx";

/** What a checker wants first: what is wrong, and what was only assumed. */
export function Overview({ problems, opinions }: { problems: LedgerEntry[]; opinions: PlacedFinding[] }) {
  const { entries, show } = use(AuditContext);
  const assumed = entries.filter((entry) => markingOf(entry) === "assumption" && !entry.repeats);
  return (
    <Scroller className="audit-body" label="Overview">
      <div className="two-lines">
        <h2 className="heading">{ledgerInWords(entries)}</h2>
        <p className="hint">
          {entries.length > 0
            ? "A traced number is what its origin gives. Whether the sentence says the same is for you to see."
            : "Years, dates, list numbers and numbers in names are not figures."}
        </p>
      </div>
      {entries.length > 0 && (
        <div>
          <Button icon={ArrowRight} onClick={() => show(entries[0])}>
            Step through them
          </Button>
        </div>
      )}
      <Figures title="To look at" entries={problems} />
      {opinions.map((placed) => (
        <FindingNote key={placed.key} placed={placed} />
      ))}
      <Figures title="Assumptions" entries={assumed} />
      {entries.length > 0 && <Keys />}
    </Scroller>
  );
}

function Figures({ title, entries }: { title: string; entries: LedgerEntry[] }) {
  const { findings, show } = use(AuditContext);
  if (entries.length === 0) return null;
  return (
    <div>
      <h3 className="eyebrow">{title}</h3>
      <ul className="leads">
        {entries.map((entry) => (
          <li key={entry.number}>
            <button type="button" onClick={() => show(entry)}>
              {isProblem(entry) || !findings.has(entry.number) ? (
                <MarkingIcon marking={markingOf(entry)} />
              ) : (
                <FindingFlag />
              )}
              <strong>{entry.text}</strong>
              <span className="grow clip muted">{entry.context}</span>
              <span className="measure">{positionOf(entry)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Keys() {
  return (
    <p className="audit-keys hint wide-only">
      <span>
        <kbd>J</kbd> <kbd>K</kbd> step
      </span>
      <span>
        <kbd>N</kbd> next problem
      </span>
      <span>
        <kbd>Esc</kbd> back
      </span>
    </p>
  );
}
