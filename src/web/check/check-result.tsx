import "../project/checks/checks.css";
import { ChevronRight, Download, FilePen } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { Link } from "react-router";
import type { CheckResult as Check } from "../../core/check.ts";
import {
  type CheckedFigure,
  FIGURES_CHECK,
  type FileVerdict,
  FOUND_IS_NOT_RIGHT,
  figuresInWords,
  GROUPS,
  type Group,
  groupOf,
} from "../../core/file-check.ts";
import { withExtension } from "../../core/paths.ts";
import { blocks, failuresFirst, tallyInWords } from "../../core/standing.ts";
import { formatNumber } from "../../core/words.ts";
import { saveAs } from "../client/download.ts";
import { request } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { isChangeable } from "../kinds/index.ts";
import { CheckLine } from "../project/checks/check-row.tsx";
import { Button } from "../ui/button.tsx";
import { formatSpend } from "../ui/format.ts";
import { Notice, Words } from "../ui/notice.tsx";
import { Section } from "../ui/section.tsx";
import { LOOKS, Status } from "../ui/status.tsx";
import { FigureRow } from "./figure-row.tsx";
import { arrivalOf, isWorkbook, type Order } from "./order.ts";

const ROWS_AT_FIRST = 50;

export function CheckResult({ checked, verdict }: { checked: Order; verdict: FileVerdict }) {
  const name = checked.file?.name ?? "";
  const { accepted, checks, figures = [], notes = [], spend } = verdict;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, []);
  const save = useSingleMutation({
    async mutationFn() {
      const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify({ figures, notes })];
      const response = await request("/api/checks/workbook", { method: "POST", headers, body });
      saveAs(await response.blob(), withExtension(name, "figures.xlsx"));
    },
  });
  const unread = checks.filter((check) => check.basis === "opinion" && check.state === "not-run" && blocks(check));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the rows inside it
    <div className="check-result" onKeyDown={stepThroughRows}>
      <header className="stack">
        <div className="row wrap">
          <h2 className="heading grow" ref={heading} tabIndex={-1}>
            {name}
          </h2>
          <Status look={LOOKS[accepted ? "accepted" : "rejected"]} />
          {isChangeable(name) && (
            <Link className="button" to="/" state={arrivalOf(checked, accepted)}>
              <FilePen />
              Change this file
            </Link>
          )}
          {figures.length > 0 && (
            <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
              Workbook
            </Button>
          )}
        </div>
        {isWorkbook(name) ? (
          <p className="hint">
            Recomputing shows that its results follow from its formulas, not that the formulas or the inputs are right.
          </p>
        ) : (
          <>
            <p>
              {" "}
              {figures.length > 0 ? figuresInWords(figures) : "It has no figures to look for"}.
              {spend && ` The reading used ${formatSpend(spend)}.`}
            </p>
            <p className="hint">{FOUND_IS_NOT_RIGHT}</p>
          </>
        )}
        {[...unread.map(({ reason = "" }) => reason), ...notes].map((note) => (
          <Notice key={note} tone="warn">
            <Words text={note} />
          </Notice>
        ))}
      </header>
      {(Object.keys(GROUPS) as Group[]).map((group) => (
        <Figures key={group} group={group} figures={figures.filter((figure) => groupOf(figure) === group)} />
      ))}
      <Section title="Checks" note={tallyInWords(checks)}>
        <div className="card list rows">
          {failuresFirst(checks).map((check) => (
            <CheckRow key={check.id} check={check} />
          ))}
        </div>
      </Section>
    </div>
  );
}

function Figures({ group, figures }: { group: Group; figures: CheckedFigure[] }) {
  const [isAll, setAll] = useState(false);
  if (figures.length === 0) return null;
  const shown = isAll ? figures : figures.slice(0, ROWS_AT_FIRST);
  const advice = group === "not-found" && "Correct each, add its source, or say in the text that it is assumed.";
  return (
    <Section title={GROUPS[group]} note={[formatNumber(figures.length), advice].filter(Boolean).join(" · ")}>
      <div className="card list rows">
        {shown.map((figure) => (
          <FigureRow key={figure.number} figure={figure} />
        ))}
        {shown.length < figures.length && (
          <div className="list-row">
            <Button onClick={() => setAll(true)}>Show all {formatNumber(figures.length)}</Button>
          </div>
        )}
      </div>
    </Section>
  );
}

/** Findings about figures stand in the list above. */
function CheckRow({ check }: { check: Check }) {
  const findings = check.id === FIGURES_CHECK || check.basis === "opinion" ? [] : check.findings;
  const reason = check.reasonOnPage ?? check.reason;
  if (!reason && findings.length === 0) {
    return (
      <div className="list-row">
        <CheckLine check={check} />
      </div>
    );
  }
  return (
    <details className="fold check" open={blocks(check) || check.basis === "hint"}>
      <summary>
        <CheckLine check={check} />
        <ChevronRight className="chevron" />
      </summary>
      <div className="stack">
        <ul className="findings">
          {[...(reason ? [{ problem: reason, fix: "" }] : []), ...findings].map(({ problem, fix }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: findings never change places
            <li key={index}>
              <p>
                <Words text={problem} />
              </p>
              <p className="muted">
                <Words text={fix} />
              </p>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

function stepThroughRows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[event.key];
  if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
  const rows = [...event.currentTarget.querySelectorAll("summary")];
  const next = rows[rows.indexOf(event.target as HTMLElement) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
