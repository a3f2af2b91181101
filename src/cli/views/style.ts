import picocolors from "picocolors";
import stringWidth from "string-width";
import type { Problem } from "../../core/errors.ts";
import type { ProjectStatus } from "../../core/project.ts";
import type { Spend } from "../../core/spend.ts";
import { plural } from "../../core/words.ts";

/** Views always colour. The terminal takes the colours out again where they would not show. */
export const { bold, dim, red, green, yellow, cyan } = picocolors.createColors(true);

export const MARK = {
  good: green("✓"),
  /** A model's word in favour, which proves nothing and gets no colour. */
  opinion: "~",
  bad: red("✗"),
  warning: yellow("!"),
  question: cyan("?"),
  busy: cyan("●"),
  waiting: dim("○"),
  skipped: dim("–"),
};

export const STATUS: Record<ProjectStatus, string> = {
  planning: `${MARK.busy} Planning`,
  waiting: `${MARK.question} Waiting`,
  running: `${MARK.busy} Running`,
  paused: `${MARK.warning} Paused`,
  stopped: `${MARK.warning} Stopped`,
  "over-budget": `${MARK.warning} Over budget`,
  done: `${MARK.good} Done`,
  failed: `${MARK.bad} Failed`,
};

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function indented(text: string, spaces: number): string[] {
  return text.split("\n").map((line) => " ".repeat(spaces) + line);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Rows with their cells lined up, by the width that a terminal gives them. */
export function aligned(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const padded = (cell: string, column: number) => cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}

export function problemLines({ problem, fix }: Pick<Problem, "problem" | "fix">): string[] {
  const labelled = (label: string, text: string) =>
    text.split("\n").map((line, index) => (index === 0 ? `${label} ${line}` : `       ${line}`));
  return [...labelled(red(bold("error:")), problem), ...labelled(`  ${bold("fix:")}`, fix)];
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2).replace(/(?<=\.\d\d+?)0+$/, "")}`;
}

export function spendInWords({ cost, tokens }: Spend): string {
  return dotted(cost !== null && dollars(cost), plural(tokens.total, "token"));
}

export function duration(from: string, to: string | null): string {
  const seconds = Math.max(0, Math.round(((to ? Date.parse(to) : Date.now()) - Date.parse(from)) / 1000));
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
