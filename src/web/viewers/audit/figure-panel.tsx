import { ChevronLeft, ChevronRight, X } from "lucide-react";
import { use } from "react";
import type { LedgerEntry } from "../../../core/ledger.ts";
import { MARKINGS, markingOf, positionOf, withSourceNames } from "../../../core/ledger-words.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice, Words } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { FindingNote } from "../finding-note.tsx";
import type { PlacedFinding } from "../findings-in.ts";
import { AuditContext } from "./audit-context.ts";
import { MarkingIcon } from "./figure-mark.tsx";
import { type Lookup, OriginView } from "./origin-view.tsx";
import { Keys } from "./overview.tsx";

const UNCHECKED = "The text of its source is not at hand.";

type Props = Lookup & { entry: LedgerEntry; step(by: number): void; nextProblem?(): void };

export function FigurePanel({ entry, step, nextProblem, ...lookup }: Props) {
  const { entries, findings, show } = use(AuditContext);
  const { number, text, context, state, origin, problem, repeats } = entry;
  const marking = markingOf(entry);
  const first = repeats ? entries[repeats - 1] : undefined;
  return (
    <>
      <header className="row">
        <span className="eyebrow grow" aria-live="polite">
          Figure {number} of {entries.length}
          <span className="visually-hidden">
            : {text}, {MARKINGS[marking]}
          </span>
        </span>
        {nextProblem && (
          <Button variant="quiet" onClick={nextProblem}>
            Next problem
          </Button>
        )}
        <IconButton label="Previous figure" icon={ChevronLeft} onClick={() => step(-1)} />
        <IconButton label="Next figure" icon={ChevronRight} onClick={() => step(1)} />
        <IconButton label="Back to the overview" icon={X} onClick={() => show()} />
      </header>
      <Scroller key={number} className="audit-body" label={`Figure ${number}`}>
        <div className="figure-head">
          <h2>{text}</h2>
          <span className="origin-tag" data-marking={marking}>
            <MarkingIcon marking={marking} />
            {MARKINGS[marking]}
          </span>
          <p className="muted wide-only">{context}</p>
        </div>
        {state !== "traced" && (
          <Notice tone={state === "unchecked" ? "warn" : "bad"}>
            <Words text={problem ? withSourceNames(problem, lookup.names) : UNCHECKED} />
          </Notice>
        )}
        {findings.get(number)?.map((placed) => (
          <FindingNote key={placed.key} placed={withNames(placed, lookup)} />
        ))}
        {first && (
          <button type="button" className="repeats hint" onClick={() => show(first)}>
            Repeats figure {first.number}, {positionOf(first).toLowerCase()}
          </button>
        )}
        {origin && <OriginView origin={origin} {...lookup} />}
      </Scroller>
      <Keys />
    </>
  );
}

function withNames(placed: PlacedFinding, { names }: Lookup): PlacedFinding {
  return { ...placed, finding: { ...placed.finding, problem: withSourceNames(placed.finding.problem, names) } };
}
