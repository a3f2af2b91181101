import "./receipt.css";
import { type ReactNode, useEffect, useState } from "react";
import { bearsOn, checksBesideAsks, gapsAmong, isToldBy } from "../../core/ask-standing.ts";
import type { CheckResult } from "../../core/check.ts";
import type { Contract } from "../../core/contract.ts";
import type { Deliverable, Project } from "../../core/project.ts";
import { blocks, resultInWords, resultOf, tallyInWords } from "../../core/standing.ts";
import { isLive } from "../../core/status.ts";
import { formatNumber } from "../../core/words.ts";
import { contractInWords } from "../kinds/index.ts";
import { formatDollars, formatDuration } from "../ui/format.ts";
import { Words } from "../ui/notice.tsx";
import { Mark } from "../ui/status.tsx";
import { AskList } from "./asks/ask-list.tsx";
import { anchorOf, lookOfCheck } from "./checks/check-row.tsx";
import { READING_VERDICTS } from "./checks/reading.tsx";
import { sharedContracts } from "./plan/shared-contracts.ts";
import { usePlanEdits } from "./plan/use-plan-edits.ts";
import { linesOf } from "./receipt-lines.ts";
import { verdictOn } from "./verdict.ts";

/** How many checks the slip lists, over all deliverables, before it sums up the rest. */
const LINES = 11;
const LINES_UNDER_ASKS = 4;

/** The project at a glance: its asks, then what was promised or, once there are checks, what was measured. */
export function Receipt({ project, current }: { project: Project; current: boolean }) {
  const { deliverables, reading, tasks, cost, tokens, limits, notes } = project;
  const edited = usePlanEdits(project);
  const asks = project.status === "waiting" ? edited.asks : project.asks;
  const checks = checksBesideAsks(project);
  const room = asks.length > 0 ? LINES_UNDER_ASKS : LINES;
  const ofAll = project.revision > 1 ? ", all revisions" : "";
  const stamp = verdictOn(project);
  const finished = tasks.filter(({ status }) => status === "done").length;
  const isOfDeliverable = ({ target }: CheckResult) => deliverables.some(({ targets }) => targets.includes(target));
  const isTold = (check: CheckResult) =>
    check.state === "passed" ? asks.some((ask) => bearsOn(check, ask)) : isToldBy(gapsAmong(asks), check);
  const otherCauses = checks.filter((check) => blocks(check) && !isOfDeliverable(check));
  return (
    <section className="slip receipt" aria-label="Receipt">
      <div>
        <header>
          <div>
            <h2 className="heading">{checks.length ? "Receipt" : "Contract"}</h2>
            <p className="eyebrow">
              Revision {project.revision}
              {project.brand && ` · ${project.brand}`}
            </p>
          </div>
          {stamp && (
            <p className="stamp" data-tone={stamp.tone}>
              {stamp.word}
            </p>
          )}
        </header>
        {asks.length > 0 && <AskList project={project} asks={asks} waivable={current && !isLive(project.status)} />}
        {deliverables.length === 0 && (
          <p className="muted">The contract is fixed with the plan, before any work starts.</p>
        )}
        {otherCauses.length > 0 && (
          <div>
            <p className="receipt-item">
              <strong>This revision</strong>
            </p>
            <Lines checks={otherCauses} lines={3} />
          </div>
        )}
        {checks.length === 0 ? (
          <Contracts project={project} />
        ) : (
          deliverables.map((deliverable) => (
            <DeliverableLines
              key={deliverable.task}
              deliverable={deliverable}
              checks={checks.filter(({ target }) => deliverable.targets.includes(target))}
              isTold={isTold}
              lines={Math.max(2, Math.floor(room / deliverables.length) - (deliverables.length - 1))}
            />
          ))
        )}
        {reading && asks.length > 0 && (
          <a className="receipt-line" href="#reading" title={reading.summary} data-basis="opinion">
            <span>reading</span>
            <span className="clip">{READING_VERDICTS[reading.verdict].toLowerCase()}</span>
          </a>
        )}
        <dl>
          {project.status === "failed" && finished < tasks.length && !project.checks.some(blocks) && (
            <Total name="Tasks finished">
              <strong>
                {finished} of {tasks.length}
              </strong>
            </Total>
          )}
          <Total name="Time">
            {!isLive(project.status) ? (
              formatDuration(project.startedAt, project.endedAt ?? project.updatedAt)
            ) : (
              <Clock since={project.startedAt} />
            )}
          </Total>
          <Total name={`Tokens${ofAll}`}>{formatNumber(tokens.total)}</Total>
          {isLive(project.status) && <Total name="Budget">{formatDollars(limits.usd)}</Total>}
          <Total name={`Cost${ofAll}`}>
            {cost === null && tokens.total > 0 ? "no price given" : <strong>{formatDollars(cost ?? 0)}</strong>}
          </Total>
        </dl>
        {notes.length > 0 && (
          <ul className="receipt-notes" aria-label="Notes">
            {notes.map((note) => (
              <li key={note}>
                <Words text={note} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

/** One for each deliverable. Under review they follow the user's edits. */
function Contracts({ project }: { project: Project }) {
  const { steps } = usePlanEdits(project);
  const fixed = project.deliverables.map(({ task, contract }) => ({ key: task, contract }));
  return sharedContracts(project.status === "waiting" ? steps : fixed).map(({ keys, contract }) => (
    <Clauses key={keys[0]} contract={contract} />
  ));
}

function Clauses({ contract }: { contract: Contract }) {
  return (
    <ul className="clauses">
      {contractInWords(contract).map((clause) => (
        <li key={clause}>{clause}</li>
      ))}
    </ul>
  );
}

function DeliverableLines({
  deliverable,
  checks,
  isTold,
  lines,
}: {
  deliverable: Deliverable;
  checks: CheckResult[];
  /** Whether an ask above has given this check's result. */
  isTold(check: CheckResult): boolean;
  lines: number;
}) {
  if (checks.length === 0) return <Clauses contract={deliverable.contract} />;
  const file = checks.flatMap(({ files }) => files).find(({ path }) => deliverable.targets.includes(path));
  return (
    <div>
      <p className="receipt-item">
        <strong className="clip">{file?.path ?? deliverable.title}</strong>
        {file && <span title={`SHA-256 ${file.sha256}`}>#{file.sha256.slice(0, 7)}</span>}
      </p>
      <Lines checks={checks.filter((check) => !isTold(check))} lines={lines} />
    </div>
  );
}

function Lines({ checks, lines }: { checks: CheckResult[]; lines: number }) {
  const { shown, rest } = linesOf(checks, lines);
  return (
    <>
      {shown.map((check) => (
        <a
          key={anchorOf(check)}
          className="receipt-line"
          href={`#${anchorOf(check)}`}
          title={check.claim}
          data-basis={check.basis}
        >
          <span>{shortNameOf(check)}</span>
          <span className="clip">{shortValueOf(check)}</span>
          <Mark look={lookOfCheck(check)} />
        </a>
      ))}
      {rest.length > 0 && (
        <a className="receipt-line" href="#checks">
          <span>{rest.length} more</span>
          <span className="clip" title={tallyInWords(rest)}>
            {tallyInWords(rest)}
          </span>
        </a>
      )}
    </>
  );
}

/** A tick beside "overflow" would read as if there were some, so a check that is named after a fault gets a "no". */
function shortNameOf({ id }: CheckResult): string {
  const name = id.replace(/^\w+\./, "").replaceAll("-", " ");
  return /error|conflict|blank|overflow|broken|placeholder|stand in|thinking|template text|outside/.test(name)
    ? `no ${name}`
    : name;
}

/** A value that is too long for the slip is left to the check's own row. */
function shortValueOf(check: CheckResult): string {
  const { basis, measured = "" } = check;
  if (["waived", "not-run"].includes(resultOf(check))) return resultInWords(check).toLowerCase();
  if (basis !== "fact") return basis;
  return measured.length <= 16 ? measured : "";
}

function Total({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="receipt-line">
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Clock({ since }: { since: string }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return formatDuration(since, null);
}
