import "./audit.css";
import "./audit-panel.css";
import { Sheet } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { LedgerEntry, ProjectLedger } from "../../../core/ledger.ts";
import { countMarkings, isProblem, MARKINGS, markingOf } from "../../../core/ledger-words.ts";
import { useSourceNames } from "../../citations/use-source-names.ts";
import { ledgerWorkbookUrl } from "../../client/addresses.ts";
import { download } from "../../client/download.ts";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useFileView } from "../use-file.ts";
import type { ViewerProps } from "../viewer-props.ts";
import { AuditContext } from "./audit-context.ts";
import { findingsOnLedger } from "./figure-findings.ts";
import { MarkingIcon } from "./figure-mark.tsx";
import { FigurePanel } from "./figure-panel.tsx";
import { Overview } from "./overview.tsx";
import { useSteps } from "./use-steps.ts";

/** `children` shows the work, with a `FigureMark` for each figure. */
type Props = ViewerProps & { children(ledger: ProjectLedger): ReactNode };

/** The work, with a legend above it and the origin of one figure beside it. */
export function Audit(props: Props) {
  return (
    <Loaded query={useFileView<ProjectLedger>(props, "/ledger")}>
      {(ledger) => <Frame {...props} ledger={ledger} />}
    </Loaded>
  );
}

function Frame({ project, output, ledger, children }: Props & { ledger: ProjectLedger }) {
  const { entries } = ledger;
  const names = useSourceNames(project.id, ledger.markdown);
  const { byFigure: findings, wordsOnly } = useMemo(
    () => findingsOnLedger(project.checks, ledger),
    [project.checks, ledger],
  );
  const needsLook = (entry: LedgerEntry) => isProblem(entry) || findings.has(entry.number);
  const { current, show, step, seek } = useSteps(entries, needsLook);

  return (
    <AuditContext value={{ entries, current, findings, show }}>
      {ledger.notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      <div className="audit">
        <div className="viewer-bar">
          <fieldset className="legend grow" aria-label="Figures by origin">
            {countMarkings(entries).map(({ marking, count }) => (
              <button
                key={marking}
                type="button"
                data-marking={marking}
                title="Go to the next of these"
                onClick={() => seek((entry) => markingOf(entry) === marking)}
              >
                <MarkingIcon marking={marking} />
                {MARKINGS[marking]} <span className="measure">{count}</span>
              </button>
            ))}
          </fieldset>
          <Button
            variant="quiet"
            icon={Sheet}
            aria-label="Save the ledger as a workbook"
            onClick={() => download(ledgerWorkbookUrl(project, output.path))}
          >
            <span className="wide-only">Workbook</span>
          </Button>
        </div>
        {children(ledger)}
        <section className="audit-panel" aria-label="Origin">
          {current ? (
            <FigurePanel
              place={project}
              names={names}
              entry={current}
              step={step}
              nextProblem={entries.some(needsLook) ? () => seek(needsLook) : undefined}
            />
          ) : (
            <Overview problems={entries.filter(needsLook)} opinions={wordsOnly} />
          )}
        </section>
      </div>
    </AuditContext>
  );
}
