import { ArrowUpRight, ChevronRight } from "lucide-react";
import { useState } from "react";
import type { CheckResult } from "../../../core/check.ts";
import { CLAIMS_CONTRADICTED, isClaimsCheck } from "../../../core/claim-checks.ts";
import { isInside } from "../../../core/paths.ts";
import type { Project } from "../../../core/project.ts";
import { Button } from "../../ui/button.tsx";
import { Log } from "../../ui/log.tsx";
import { Words } from "../../ui/notice.tsx";
import { FindingWords } from "../../viewers/finding-note.tsx";
import { findingsOf, type PlacedFinding, pathOf, placeInWords } from "../../viewers/findings-in.ts";
import { StageLink } from "../stage-link.tsx";

export function Findings({ project, check, most = 8 }: { project: Project; check: CheckResult; most?: number }) {
  const [all, setAll] = useState(false);
  const findings = findingsOf(check);
  const shown = all ? findings : findings.slice(0, most);
  if (!check.reason && findings.length === 0) return null;
  return (
    <ul className="findings" data-basis={check.basis}>
      {check.reason && (
        <li>
          <Words text={check.reasonOnPage ?? check.reason} />
        </li>
      )}
      {shown.map((placed) => (
        <li key={placed.key}>
          <FindingWords check={check} finding={placed.finding} />
          {canBeShown(project, placed) && (
            <StageLink className="measure finding-link" view={{ finding: placed.key }}>
              {placeInWords(placed.finding.at ?? {}, pathOf(placed))}
              <ArrowUpRight />
            </StageLink>
          )}
          {placed.finding.detail && (
            <details className="fold" open={check.id === CLAIMS_CONTRADICTED}>
              <summary className="hint">
                <ChevronRight className="chevron" />
                {isClaimsCheck(check.id) ? "The source's words" : "The tool's own words"}
              </summary>
              <Log>{placed.finding.detail}</Log>
            </details>
          )}
        </li>
      ))}
      {shown.length < findings.length && (
        <li>
          <Button onClick={() => setAll(true)}>Show all {findings.length}</Button>
        </li>
      )}
    </ul>
  );
}

/** A finding that a file is missing has nothing to link to. */
function canBeShown({ outputs }: Project, placed: PlacedFinding): boolean {
  const wanted = pathOf(placed);
  return (
    Boolean(placed.finding.at?.screenshot) ||
    outputs.some(({ path }) => path === wanted || path === "." || isInside(wanted, path))
  );
}
