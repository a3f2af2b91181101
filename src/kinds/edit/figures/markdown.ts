import { type Span, sentencesOf } from "../../../sources/sentences.ts";
import { asOneLine } from "../change-lines.ts";
import { type Change, takenOf } from "../spec/changes.ts";
import { overlap, unchanged, type Wording, withoutFormulas, wordingOf, wordingsOfGrid } from "./new-figures.ts";

const OPENING = `# New figures

Handover writes this from the list of changes, so that their figures are traced as a document's are. Numbers that a change did not bring are set as code.`;

/** The changes that bring a figure or give a source, as Markdown with citations. Empty if there are none. */
export function figuresMarkdown(list: { changes: Change[] }): string {
  const sections = takenOf(list).flatMap(sectionOf);
  return sections.length > 0 ? `${[OPENING, ...sections].join("\n\n")}\n` : "";
}

/** The id of the change under which this line of that Markdown stands. */
export function changeAt(markdown: string, line: number): string | undefined {
  const headings = markdown.split("\n", line).flatMap((each) => /^## (c\d+):/.exec(each)?.[1] ?? []);
  return headings.at(-1);
}

function sectionOf(change: Change): string[] {
  const { id, sources = [] } = change;
  const effect = withoutFormulas(change.effect);
  if (effect.markdown !== undefined) return slidesOf(change, effect.markdown);
  const note = noteOf(change);
  const mark = note && `[^${id}]`;
  const grid = effect.grid && wordingsOfGrid(effect.grid);
  const wordings = grid?.flat() ?? [wordingOf(asOneLine(effect))];
  const bringsFigures = wordings.some(({ added }) => added.length > 0);
  const citesWords = sources.length > 0 && wordings.some(({ changed }) => changed.end > changed.start);
  if (!bringsFigures && !citesWords) return [];
  const isMarked = ({ added, changed }: Wording, span: Span) =>
    (bringsFigures ? added : [changed]).some((each) => overlap(each, span));
  const marked = (wording: Wording, span: Span) => `${written(wording, span)}${isMarked(wording, span) ? mark : ""}`;
  const body = grid ? [tableOf(grid, marked)] : wordings.flatMap((wording) => paragraphsOf(wording, marked));
  return [`## ${id}: ${written(unchanged(effect.where))}`, ...body, ...(note ? [`${mark}: ${note}`] : [])];
}

/** New slides are traced as a deck is. Their footnotes get the change's id, since another change may use the same labels. */
function slidesOf({ id, effect }: Change, markdown: string): string[] {
  const slides = markdown.replace(/^\s*---\n.*?\n---\n/s, "").replace(/\[\^(?=[^\]\s]+\])/g, `[^${id}-`);
  return [`## ${id}: ${written(unchanged(effect.where))}`, slides.trim()];
}

type Marked = (wording: Wording, span: Span) => string;

const whole = ({ text }: Wording): Span => ({ start: 0, end: text.length });

function paragraphsOf(wording: Wording, marked: Marked): string[] {
  return [...wording.text.matchAll(/\S.*/g)].map(({ 0: line, index }) =>
    sentencesOf(line)
      .map(({ start, end }) => marked(wording, { start: index + start, end: index + end }))
      .join(" "),
  );
}

function tableOf([header = [], ...rows]: Wording[][], marked: Marked): string {
  const changed = rows.filter((row) => row.some((cell) => cell.changed.end > 0));
  const width = Math.max(header.length, ...changed.map((row) => row.length));
  const line = (cells: string[]) =>
    `| ${Array.from({ length: width }, (_, column) => cells[column] ?? "").join(" | ")} |`;
  return [
    // Labels are not read for figures, and a source's must match them letter for letter.
    line(header.map(({ text }) => plain(text))),
    line(Array(width).fill("---")),
    ...changed.map((row) =>
      line(row.map((cell, column) => (column === 0 && row.length > 1 ? plain(cell.text) : marked(cell, whole(cell))))),
    ),
  ].join("\n");
}

function noteOf({ sources = [], formulas = [], assumed }: Change): string {
  return [
    assumed && `Assumed: ${written(unchanged(assumed))}`,
    ...formulas.map((formula) => `\`= ${formula.replace(/^\s*=|[`\n]/g, " ").trim()}\``),
    ...sources.map(({ title, address }) => `[${plain(title)}](<${address.replace(/[<>\s]/g, encodeURIComponent)}>)`),
  ]
    .filter(Boolean)
    .join(", ");
}

function written(wording: Wording, { start, end } = whole(wording)): string {
  const { text, kept } = wording;
  let [markdown, from] = ["", start];
  for (const figure of kept.filter((each) => each.start >= start && each.end <= end)) {
    if (figure.start < from) continue;
    markdown += `${plain(text.slice(from, figure.start))}\`${plain(text.slice(figure.start, figure.end), false)}\``;
    from = figure.end;
  }
  return (markdown + plain(text.slice(from, end))).replaceAll("``", "").trim();
}

/** In the user's file, quotation marks set off defined terms and an address is just text. Neither cites anything. */
function plain(text: string, escapes = true): string {
  const words = text.replace(/\s+/g, " ").replace(/["“”„«»「」]|\bhttps?:\/\/(?:www\.)?|\bwww\./gi, "");
  return escapes ? words.replace(/[\\`*_[\]<>|&#$~]/g, "\\$&") : words;
}
