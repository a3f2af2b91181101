import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Labels, labelledFaults } from "../client/faults.ts";
import { problemIn } from "../client/http.ts";
import type { Tone } from "./status.tsx";

const ICONS: Record<Tone, LucideIcon> = {
  good: CircleCheck,
  bad: CircleAlert,
  warn: TriangleAlert,
  live: Info,
  quiet: Info,
};

export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      <Icon />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

type ErrorNoticeProps = { error: Error | null; action?: ReactNode; labels?: Labels };

/** With a form's `labels`, what was refused is named as the form names it. */
export function ErrorNotice({ error, action, labels }: ErrorNoticeProps) {
  if (!error) return null;
  const { problem, fix } = problemIn(error);
  const faults = labels ? labelledFaults(error, labels) : [];
  return (
    <Notice tone="bad" action={action}>
      {(faults.length ? faults : [problem]).map((sentence) => (
        <p key={sentence}>
          <Words text={sentence} />
        </p>
      ))}
      <p className="muted">
        <Words text={fix} />
      </p>
    </Notice>
  );
}

/** The studio's messages put commands between backticks. Everything in them stays text. */
export function Words({ text }: { text: string }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never change places
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
