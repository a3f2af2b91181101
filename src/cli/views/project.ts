import { join } from "node:path";
import { asksInWords } from "../../core/ask.ts";
import { causesBesideGaps, checksBesideAsks, gapsAmong } from "../../core/ask-standing.ts";
import type { ChangeSet } from "../../core/choice.ts";
import { conflictsToSettle } from "../../core/conflicts.ts";
import type { Project, Review } from "../../core/project.ts";
import type { Signal } from "../../core/signal.ts";
import { tallyInWords } from "../../core/standing.ts";
import { isLive } from "../../core/status.ts";
import type { TraceEvent } from "../../core/trace.ts";
import { asArgument, formatNumber, plural } from "../../core/words.ts";
import type { Delivery } from "../deliver.ts";
import { askLines } from "./asks.ts";
import { changeSetLines } from "./change-set.ts";
import { checkLines } from "./checks.ts";
import { refreshLines } from "./refresh.ts";
import {
  aligned,
  bold,
  cyan,
  dim,
  dollars,
  dotted,
  duration,
  indented,
  MARK,
  oneLine,
  STATUS,
  spendInWords,
  yellow,
} from "./style.ts";
import { taskLines } from "./tasks.ts";

const OUTPUTS_SHOWN = 5;
const WAIVERS_SHOWN = 5;

export function openingLines({ id, revision, limits, recorded }: Project): string[] {
  const budget = `${dollars(limits.usd)} (${formatNumber(limits.tokens)} tokens if unpriced)`;
  const perTask = `${plural(limits.stepsPerTask, "step")} and ${plural(limits.minutesPerTask, "minute")} a task`;
  return [
    dotted(bold(`Project ${id}`), revision > 1 && `revision ${revision}`),
    dim(`Limits: ${dotted(budget, perTask)}`),
    ...(recorded
      ? ["This is a recording: the model's words are replayed. Planner, skills and checks run for real."]
      : []),
    "",
  ];
}

export function traceLine({ task, kind, message, failed }: TraceEvent): string {
  return `${failed ? MARK.bad : " "} ${dim(`[${task ?? kind}]`)} ${oneLine(message)}`;
}

export type Outcome = { project: Project; signals: Signal[]; changes: ChangeSet | null; delivery: Delivery };

/** How a run ends: its asks, tasks, checks and reading, then the status, the cost and where the files are. */
export function outcomeLines({ project, signals, changes, delivery }: Outcome): string[] {
  const { title, asks, tasks, reading, contractChanges, notes, status, unfinished } = project;
  const checks = checksBesideAsks(project);
  if (project.unchanged) return [oneLine(project.unchanged)];
  return [
    bold(oneLine(title)),
    ...askLines(asks),
    ...(asks.length > 0 ? section("Tasks", taskLines(tasks)) : taskLines(tasks)),
    ...section(
      "Changes to the contract",
      contractChanges.map((change) => `  • ${change}`),
    ),
    ...(project.refresh ? refreshLines(project.refresh) : []),
    ...(changes?.changes.length ? ["", ...changeSetLines(changes, asks)] : []),
    ...checkLines(checks),
    ...(reading ? readingLines(reading) : []),
    ...section(
      "Notes",
      [...notes, ...delivery.notes].map((note) => `  ${MARK.warning} ${note}`),
    ),
    ...signals.flatMap(signalLines),
    "",
    dotted(bold(unfinished ? "Unfinished" : STATUS[status]), asksInWords(asks), tallyInWords(checks)),
    ...aligned([
      [
        dim("  Cost"),
        dotted(
          project.revision > 1 ? `${spendInWords(project)} over all revisions` : spendInWords(project),
          duration(project.startedAt, project.endedAt),
          project.recorded && "recorded, so nothing was spent",
        ),
      ],
      ...labelled("Files", fileLines(delivery)),
      ...labelled("Next", nextSteps(project).map(cyan)),
    ]),
  ];
}

export function signalLines({ id, question, options }: Signal): string[] {
  return [
    "",
    `${MARK.question} ${bold(oneLine(question))}`,
    ...options.map((option, index) => `  ${index + 1}. ${oneLine(option)}`),
    `  ${cyan(`handover answer ${id} <number>`)}`,
  ];
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", bold(heading), ...lines] : [];
}

function labelled(label: string, lines: string[]): string[][] {
  return lines.map((line, index) => [index === 0 ? dim(`  ${label}`) : "", line]);
}

function readingLines({ verdict, summary, issues }: Review): string[] {
  return [
    "",
    `${bold("Reading")} ${dim(dotted(verdict.replaceAll("-", " "), "a model's opinion, which changes no status"))}`,
    ...indented(summary, 2),
    ...issues.map((issue) => `  • ${oneLine(issue)}`),
  ];
}

function fileLines({ folder, paths, drafts, receipt }: Delivery): string[] {
  const hidden = paths.length - OUTPUTS_SHOWN;
  return [
    ...paths
      .slice(0, OUTPUTS_SHOWN)
      .map((path) => `${join(folder, path)}${drafts.includes(path) ? `  ${yellow("draft")}` : ""}`),
    ...(hidden > 0 ? [dim(`and ${hidden} more in ${folder}`)] : []),
    ...(paths.length === 0 ? ["none"] : []),
    ...(receipt ? [receipt] : []),
  ];
}

function nextSteps(project: Project): string[] {
  const { id, status, asks, failure } = project;
  // Any other failure is printed with a fix of its own.
  if (status === "done" || isLive(status) || (failure && failure.code !== "contract")) return [];
  const conflicts = conflictsToSettle(project);
  if (conflicts.length > 0)
    return conflicts.flatMap(({ path }) =>
      ["current", "other"].map((side) => `handover settle ${id} ${asArgument(path)} --keep ${side}`),
    );
  const waivable =
    status === "failed" ? [...gapsAmong(asks).slice(0, WAIVERS_SHOWN), ...causesBesideGaps(project).slice(0, 1)] : [];
  return [`handover resume ${id}`, ...waivable.map((each) => `handover waive ${id} ${each.id}`)];
}

export function haltedLines(project: Project): string[] {
  const next = nextSteps(project).map((step) => `  ${cyan(step)}`);
  return [dotted(bold(STATUS[project.status]), oneLine(project.title)), ...next];
}
