import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDollarSign,
  CircleDot,
  CircleMinus,
  CirclePause,
  CircleStop,
  CircleX,
  LoaderCircle,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Deliverable, Project, ProjectStatus, Revision, Task } from "../../core/project.ts";

export type Tone = "good" | "bad" | "warn" | "live" | "quiet";
export type Look = { word: string; icon: LucideIcon; tone: Tone };

export const LOOKS: Record<ProjectStatus | Task["status"] | Deliverable["status"], Look> = {
  planning: { word: "Planning", icon: LoaderCircle, tone: "live" },
  running: { word: "Running", icon: LoaderCircle, tone: "live" },
  waiting: { word: "Waiting for you", icon: CircleDot, tone: "warn" },
  paused: { word: "Paused", icon: CirclePause, tone: "warn" },
  "over-budget": { word: "Over budget", icon: CircleDollarSign, tone: "warn" },
  stopped: { word: "Stopped", icon: CircleStop, tone: "quiet" },
  done: { word: "Done", icon: CircleCheck, tone: "good" },
  failed: { word: "Failed", icon: CircleX, tone: "bad" },
  pending: { word: "Pending", icon: Circle, tone: "quiet" },
  skipped: { word: "Skipped", icon: CircleMinus, tone: "quiet" },
  accepted: { word: "Accepted", icon: CircleCheck, tone: "good" },
  rejected: { word: "Not accepted", icon: CircleX, tone: "bad" },
};

export const NOT_RUN: Look = { word: "Not run", icon: CircleDashed, tone: "warn" };

export function lookOfRevision({ status, unchecked, unfinished }: Project | Revision): Look {
  if (unchecked) return { word: "Not checked", icon: CircleDashed, tone: "quiet" };
  return unfinished ? { word: "Unfinished", icon: CircleDashed, tone: "warn" } : LOOKS[status];
}

/** The icon alone, for rows whose text says the rest. */
export function Mark({ look: { icon: Icon, tone, word } }: { look: Look }) {
  return (
    <Icon className={Icon === LoaderCircle ? "mark spin" : "mark"} data-tone={tone} role="img" aria-label={word} />
  );
}

export function Status({ look: { icon: Icon, tone, word }, count }: { look: Look; count?: string }) {
  return (
    <span className="status" data-tone={tone}>
      <Icon className={Icon === LoaderCircle ? "mark spin" : "mark"} />
      {count ? `${word} · ${count}` : word}
    </span>
  );
}

export function Tag({ tone = "quiet", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="tag" data-tone={tone}>
      {children}
    </span>
  );
}

export function OpinionTag() {
  return (
    <span
      className="tag"
      data-tone="quiet"
      data-basis="opinion"
      title="A model's judgement, which can never accept the work"
    >
      Opinion
    </span>
  );
}
