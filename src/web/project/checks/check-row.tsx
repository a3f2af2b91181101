import {
  ChevronRight,
  CircleAlert,
  Lightbulb,
  MessageSquareQuote,
  MessageSquareWarning,
  Signature,
} from "lucide-react";
import { useState } from "react";
import type { CheckResult } from "../../../core/check.ts";
import type { Project } from "../../../core/project.ts";
import { type Result, resultInWords, resultOf } from "../../../core/standing.ts";
import { plural } from "../../../core/words.ts";
import { recordUrl } from "../../client/addresses.ts";
import { useAction } from "../../client/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/dialog.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { LOOKS, type Look, Mark, NOT_RUN, OpinionTag, Tag } from "../../ui/status.tsx";
import { Findings } from "./findings.tsx";

export function anchorOf({ id, target }: CheckResult): string {
  return `check-${id}-${encodeURIComponent(target)}`;
}

/** The green tick is for facts alone: an opinion in favour proves nothing, and gets no colour. */
export function lookOfCheck(check: CheckResult): Look {
  const opinion = check.basis === "opinion";
  const looks: Record<Result, Omit<Look, "word">> = {
    passed: check.basis === "fact" ? LOOKS.done : { icon: opinion ? MessageSquareQuote : Lightbulb, tone: "quiet" },
    failed: opinion ? { icon: MessageSquareWarning, tone: "bad" } : LOOKS.failed,
    warning: { icon: { fact: CircleAlert, opinion: MessageSquareWarning, hint: Lightbulb }[check.basis], tone: "warn" },
    "not-run": check.required ? NOT_RUN : { ...NOT_RUN, tone: "quiet" },
    waived: { icon: Signature, tone: "warn" },
  };
  return { ...looks[resultOf(check)], word: resultInWords(check) };
}

/** A claim reads as good news, so one that does not hold says so in words. */
const TAGS: Partial<Record<Result, string>> = { failed: "Not met", waived: "Waived by you" };

export function CheckLine({ check }: { check: CheckResult }) {
  const opinion = check.basis === "opinion";
  const result = resultOf(check);
  const look = lookOfCheck(check);
  return (
    <span className="check-line">
      <Mark look={look} />
      <span className="claim-words">
        <span className={opinion ? "opinion" : undefined}>{check.claim}</span>
        {opinion && <OpinionTag />}
        {check.basis === "hint" && <Tag tone="quiet">Hint</Tag>}
        {result !== "passed" && <Tag tone={look.tone}>{TAGS[result] ?? look.word}</Tag>}
      </span>
      {check.measured && <span className={opinion ? "opinion muted" : "measure"}>{check.measured}</span>}
    </span>
  );
}

type RowProps = { project: Project; check: CheckResult };

export function CheckRow({ project, check, open, waivable }: RowProps & { open: boolean; waivable: boolean }) {
  const [waiving, setWaiving] = useState(false);
  return (
    <details className="fold check" id={anchorOf(check)} open={open}>
      <summary>
        <CheckLine check={check} />
        <ChevronRight className="chevron" />
      </summary>
      <div className="stack">
        <Findings project={project} check={check} />
        <Pictures projectId={project.id} check={check} />
        <footer className="row wrap">
          <span className="measure grow">
            {check.id} · {judgedFiles(check)}
          </span>
          {waivable && (
            <Button icon={Signature} onClick={() => setWaiving(true)}>
              Accept this finding
            </Button>
          )}
        </footer>
      </div>
      {waiving && <WaiverDialog project={project} check={check} onClose={() => setWaiving(false)} />}
    </details>
  );
}

function judgedFiles({ files }: CheckResult): string {
  const [only] = files;
  return only && files.length === 1
    ? `judged ${only.path} at SHA-256 ${only.sha256.slice(0, 12)}`
    : `judged ${plural(files.length, "file")}`;
}

export function Pictures({
  projectId,
  check: { pictures },
}: {
  projectId: string;
  check: Pick<CheckResult, "pictures">;
}) {
  if (!pictures?.length) return null;
  return (
    <ul className="pictures">
      {pictures.map(({ label, record }) => (
        <li key={`${label}:${record}`}>
          <a href={recordUrl(projectId, record)} target="_blank" rel="noreferrer">
            <img src={recordUrl(projectId, record)} alt="" loading="lazy" />
            <span className="hint clip">{label}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function WaiverDialog({ project, check, onClose }: RowProps & { onClose(): void }) {
  const waive = useAction(project.id, "/waivers", { inline: true, onDone: onClose });
  return (
    <FormDialog
      title="Accept this finding?"
      description={`“${check.claim}” will no longer hold the work back. The receipt will say that you waived it, for these exact files.`}
      action="Accept"
      state={waive}
      onClose={onClose}
      onSubmit={(form) =>
        waive.mutate({ check: check.id, target: check.target, reason: form.get("reason") || undefined })
      }
    >
      <TextArea label="Your reason, for the receipt (optional)" name="reason" maxLength={1000} />
    </FormDialog>
  );
}
