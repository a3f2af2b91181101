import { plain, type Words } from "../drawing/drawing.ts";

/** The paint of a status. What has not begun is grey. */
export type Status = "good" | "warning" | "bad" | "grey";
export type Stated = { status?: Status; words: Words };

const MARKS: Record<Status, RegExp> = {
  good: /\s*[🟢🟩✅]\ufe0f?\s*/u,
  warning: /\s*[🟡🟠🟨🟧⚠]\ufe0f?\s*/u,
  bad: /\s*[🔴🟥❌]\ufe0f?\s*/u,
  grey: /\s*[⚪⚫⬜]\ufe0f?\s*/u,
};

/** Words that say one thing wherever they stand. "High" may be a risk or a confidence, and "Amber" an owner. */
const WORDS: Record<Status, RegExp> = {
  good: /^(?:on[ -]track|done|completed?)$/i,
  warning: /^at[ -]risk$/i,
  bad: /^(?:off[ -]track|late|overdue|blocked)$/i,
  grey: /^not started$/i,
};

const COLOURS = new Map<string, Status>([
  ["green", "good"],
  ["amber", "warning"],
  ["yellow", "warning"],
  ["red", "bad"],
]);

const STATUSES = Object.keys(MARKS) as Status[];

/** The status that a coloured emoji gives, in any language, and the words without it. */
export function statusOf(words: Words): Stated {
  const said = plain(words);
  const marked = STATUSES.find((status) => MARKS[status].test(said));
  if (!marked) return { status: STATUSES.find((status) => WORDS[status].test(said)), words };
  const spans = words.map((span) => ({ ...span, text: span.text.replace(MARKS[marked], " ") }));
  const rest = spans.slice(
    Math.max(
      0,
      spans.findIndex(({ text }) => text.trim()),
    ),
  );
  return {
    status: marked,
    words: rest.map((span, at) => (at === 0 ? { ...span, text: span.text.trimStart() } : span)),
  };
}

/** A column's cells. Names of colours count where it holds nothing else. Among statuses, any other word is grey. */
export function statusesOf(column: Words[]): Stated[] {
  const colourOf = (words: Words) => COLOURS.get(plain(words).toLowerCase());
  if (column.filter(plain).every(colourOf)) return column.map((words) => ({ words, status: colourOf(words) }));
  const cells = column.map(statusOf);
  if (!cells.some(({ status }) => status)) return cells;
  return cells.map(({ words, status }) => ({ words, status: status ?? (plain(words) ? "grey" : undefined) }));
}
