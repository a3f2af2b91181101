import "./checks.css";
import { RefreshCw } from "lucide-react";
import { checksBesideAsks } from "../../../core/ask-standing.ts";
import type { CheckResult } from "../../../core/check.ts";
import type { Project } from "../../../core/project.ts";
import { blocks, causesAmong, failuresFirst, standingOf, tallyInWords } from "../../../core/standing.ts";
import { isLive } from "../../../core/status.ts";
import { useAction } from "../../client/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { Section } from "../../ui/section.tsx";
import { LOOKS, Status } from "../../ui/status.tsx";
import { anchorOf, CheckRow } from "./check-row.tsx";

export function Checks({ project, current }: { project: Project; current: boolean }) {
  const { deliverables } = project;
  const checks = checksBesideAsks(project);
  const causes = causesAmong(project.checks);
  const actionable = current && !isLive(project.status);
  const { statusOf } = standingOf(project);
  const ownerOf = ({ target }: CheckResult) => deliverables.find(({ targets }) => targets.includes(target));
  const groups = [...Map.groupBy(failuresFirst(checks), ownerOf)];
  return (
    <Section
      id="checks"
      title="Checks"
      note={tallyInWords(checks)}
      action={actionable && checks.length > 0 && <RecheckButton project={project} />}
    >
      {groups.map(([deliverable, group]) => (
        <div className="card list rows" key={deliverable?.task ?? ""}>
          {deliverables.length > 1 && deliverable && (
            <h3 className="list-row checks-of">
              <span className="grow clip">{deliverable.title}</span>
              <Status look={LOOKS[statusOf(deliverable)]} />
            </h3>
          )}
          {group.map((check) => (
            <CheckRow
              key={anchorOf(check)}
              project={project}
              check={check}
              open={causes.includes(check) || (check.state === "failed" && !check.waived)}
              waivable={actionable && blocks(check)}
            />
          ))}
        </div>
      ))}
      {checks.length === 0 && (
        <p className="card list-row muted">Nothing has been checked. Code checks the real files when a task ends.</p>
      )}
    </Section>
  );
}

export function RecheckButton({ project }: { project: Project }) {
  const recheck = useAction(project.id, "/recheck");
  return (
    <Button icon={RefreshCw} busy={recheck.isPending} onClick={() => recheck.mutate({})}>
      Check again
    </Button>
  );
}
