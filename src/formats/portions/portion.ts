import type { Position } from "../../core/file-check.ts";

/** A stretch of anyone's file as Markdown, with where it stands. `hasLines` if its lines mean something to the user. */
export type Portion = { markdown: string; at: Position; hasLines?: boolean };

/** `notes` say what was not read. */
export type Portions = { portions: Portion[]; notes: string[] };

/** Plain words, which Markdown must not take for its own marks. */
export function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&#]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, "\\$&");
}

export function markdownTable([header = [], ...body]: string[][]): string {
  const width = body.reduce((most, row) => Math.max(most, row.length), header.length);
  const line = (cells: string[]) =>
    `| ${Array.from({ length: width }, (_, index) => escaped(cells[index] ?? "")).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(width)}`, ...body.map(line)].join("\n");
}
