import { groupBy } from "../../../core/group-by.ts";
import { isAboutCell, isCell, isOnChart } from "../../../evidence/citations/claim.ts";
import { lineFinder } from "../../../evidence/citations/located.ts";
import type { Cited } from "../../../evidence/citations/subject.ts";
import type { Traced } from "../../../evidence/citations/trace.ts";
import { escaped, namePattern, renamed } from "../places/names.ts";
import type { Successors } from "../places/successors.ts";
import { firstUseOf } from "./citations.ts";
import { type Edit, editsWhere } from "./edits.ts";
import type { NewFigure } from "./new-figures.ts";
import type { Restyled } from "./restyle.ts";

const NUMBER = /(?<![\p{L}\d])\d+(?:[.,]\d+)*/gu;

export function figureEdit({ figure }: Traced, { written, was, exact }: Restyled & { was: number }): Edit {
  // In accounts, brackets are the minus.
  const brackets = Number(figure.sign === "brackets" && figure.tabular && was < 0 && exact >= 0);
  return { start: figure.at.start - brackets, end: figure.at.end + brackets, text: written };
}

/** Two figures may have had the same formula by chance. Each copy follows the figure that it, or its note's mark, comes after. */
export function formulaEdits(markdown: string, figures: Map<Traced, NewFigure>): Edit[] {
  const byFormula = groupBy([...figures], ([{ origin }]) => (origin?.kind === "formula" ? origin.working.written : ""));
  byFormula.delete("");
  return [...byFormula].flatMap(([written, worked]) =>
    editsWhere(markdown, new RegExp(`(?<=[\`"'] ?)${escaped(written)}(?= ?[\`"'])`, "g"), (old, index) => {
      const at = whereUsed(markdown, index);
      const [, now] = worked.findLast(([{ figure }]) => figure.at.start < at) ?? worked[0] ?? [];
      return now?.formula?.to ?? old;
    }),
  );
}

/** What stands in a note is used where the note's mark is. */
function whereUsed(markdown: string, index: number): number {
  const label = /^\[\^[^\]\s]+\](?=:)/.exec(markdown.slice(markdown.lastIndexOf("\n", index) + 1, index))?.[0];
  return label ? firstUseOf(label, markdown) : index;
}

/** Words in a figure's note may say it again, or its operands: "48,213 over the total of 103,813". */
export function noteEdits(markdown: string, figures: Map<Traced, NewFigure>): Edit[] {
  const digitsOf = (text: string) => text.match(NUMBER)?.[0]?.replaceAll(",", "");
  return [...markdown.matchAll(/^(\[\^[^\]\s]+\]):.*/gm)].flatMap(({ 0: note, 1: label = "", index }) => {
    const changes = [...figures]
      .filter(([{ figure }]) => /\[\^[^\]]+\]/.exec(markdown.slice(figure.at.end, figure.at.end + 300))?.[0] === label)
      .flatMap(([{ figure }, { written, formula }]) => [[figure.text, written], ...(formula?.operands ?? [])]);
    const prose = note.replace(/^\S+|`[^`]*`|\[[^\]]*\]\([^)]*\)/g, (markup) => " ".repeat(markup.length));
    return editsWhere(prose, NUMBER, (number) => {
      const to = changes.find(([from = ""]) => digitsOf(from) === digitsOf(number))?.[1]?.match(NUMBER)?.[0] ?? number;
      return number.includes(",") ? to.replace(/^\d{4,}/, (whole) => BigInt(whole).toLocaleString("en-US")) : to;
    }).map(({ start, end, text }) => ({ start: index + start, end: index + end, text }));
  });
}

/** The user's renames, in the sentences and tables that rest on the new data and in their headings. Elsewhere, "2025" may be history. */
export function labelEdits(
  markdown: string,
  { claims }: Cited,
  figures: Map<Traced, NewFigure>,
  next: Successors,
): Edit[] {
  const resting = [...figures].flatMap(([{ claim }, { place }]) => (place ? [claim] : []));
  const headings = new Set(resting.map(({ heading }) => heading.trim()));
  const titles = claims.filter((claim) =>
    isOnChart(claim) ? resting.some((cell) => isAboutCell(claim, cell)) : headings.has(claim.text.trim()),
  );
  const inSentences = new Set([...resting, ...titles].flatMap(({ offsets = [] }) => offsets));
  const lines = markdown.split("\n");
  const inTables = new Set<number>();
  for (const { line } of resting.filter(isCell))
    for (let at = line; !inTables.has(at) && lines[at - 1]?.includes("|"); at--) inTables.add(at);
  const lineAt = lineFinder(markdown);
  const isMarkup = (at: number) =>
    /(?:\[\^[^\]]*|\]\([^)]*|`=[^`]*)$/.test(markdown.slice(markdown.lastIndexOf("\n", at) + 1, at));
  const isFigure = (at: number) =>
    [...figures.keys()].some(({ figure }) => figure.at.start <= at && at < figure.at.end);
  const pattern = namePattern(next.renames.map(({ from }) => from));
  return editsWhere(markdown, pattern, (name) => renamed(name, next.renames)).filter(
    ({ start }) => !isFigure(start) && (inSentences.has(start) || (inTables.has(lineAt(start)) && !isMarkup(start))),
  );
}
