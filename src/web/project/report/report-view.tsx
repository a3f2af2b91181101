import { ChevronRight } from "lucide-react";
import { asksInWords } from "../../../core/ask.ts";
import { headlineOf, type Report, testedInWords, waivedIn } from "../../../core/report.ts";
import { plural } from "../../../core/words.ts";
import { formatMoment } from "../../ui/format.ts";
import { Commands } from "../../ui/log.tsx";
import { Words } from "../../ui/notice.tsx";
import { LOOKS, type Look, Mark, NOT_RUN } from "../../ui/status.tsx";
import { lookOfAsk } from "../asks/look-of-ask.ts";
import { Pictures } from "../checks/check-row.tsx";

const MISSING = { ...NOT_RUN, word: "Missing" };
const WAIVED = lookOfAsk({ state: "waived", basis: "fact" });

/** What is missing comes first, if anything is. The agents' accounts can be long, and come after what was measured. */
export function ReportView({ projectId, report }: { projectId: string; report: Report }) {
  const { runIt, missing, asks = [], screenshots } = report;
  const waived = waivedIn(report);
  return (
    <article className="statement report">
      <h2 className="heading">{headlineOf(report)}</h2>
      <p className="measure">
        Revision {report.revision} · {formatMoment(report.endedAt)}
        {asks.length > 0 && ` · ${asksInWords(asks)}`}
      </p>
      {missing.length > 0 && <Lines title="Missing" look={MISSING} lines={missing} />}
      {waived.length > 0 && <Lines title="Accepted without" look={WAIVED} lines={waived} />}
      {runIt && (
        <>
          <h3 className="eyebrow">Run it</h3>
          {runIt.length > 0 ? <Commands lines={runIt} /> : <p className="muted">No start command is known.</p>}
          <Tested tested={report.tested} />
        </>
      )}
      {missing.length === 0 && <Lines title="Missing" look={MISSING} lines={missing} />}
      <Built {...report.built} />
      {screenshots.length > 0 && <h3 className="eyebrow">Screenshots</h3>}
      <Pictures projectId={projectId} check={{ pictures: screenshots }} />
    </article>
  );
}

function Built({ tasks, files }: Report["built"]) {
  return (
    <>
      <h3 className="eyebrow">Built</h3>
      {tasks.map(({ title, done, summary }) => (
        <div className="report-line" key={`${title}\n${summary}`}>
          <Mark look={done ? LOOKS.done : LOOKS.failed} />
          <p>{title}</p>
          {summary && (
            <p className="opinion muted" title="The agent's own words">
              <Words text={summary} />
            </p>
          )}
        </div>
      ))}
      <details className="fold" open={files.length > 0 && files.length <= 6}>
        <summary>
          <span className="measure">{plural(files.length, "file")} changed</span>
          <ChevronRight className="chevron" />
        </summary>
        <ul className="changed-files">
          {files.map(({ path, change }) => (
            <li className="row" key={path}>
              <code className="grow clip">{path}</code>
              <span className="hint">{change}</span>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}

function Tested({ tested }: Pick<Report, "tested">) {
  return (
    <>
      <h3 className="eyebrow">Tested</h3>
      {tested ? (
        <div className="report-line">
          <Mark look={tested.passed ? LOOKS.done : LOOKS.failed} />
          <p>
            <code>{tested.command}</code> {testedInWords(tested)}
          </p>
          <p className="hint">{formatMoment(tested.at)}</p>
        </div>
      ) : (
        <p className="muted">No tests were run.</p>
      )}
    </>
  );
}

function Lines({ title, look, lines }: { title: string; look: Look; lines: string[] }) {
  return (
    <>
      <h3 className="eyebrow">{title}</h3>
      {lines.length === 0 && <p className="muted">Nothing.</p>}
      {[...new Set(lines)].map((line) => (
        <div className="report-line" key={line}>
          <Mark look={look} />
          <p>
            <Words text={line} />
          </p>
        </div>
      ))}
    </>
  );
}
