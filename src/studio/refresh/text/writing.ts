import { isCell } from "../../../evidence/citations/claim.ts";
import type { Cited } from "../../../evidence/citations/subject.ts";
import type { Traced } from "../../../evidence/citations/trace.ts";
import { escaped, namePattern, renamed } from "../places/names.ts";
import type { Successors } from "../places/successors.ts";
import { type Edit, editsWhere } from "./edits.ts";
import type { NewFigure } from "./new-figures.ts";

/** Each figure in its place, and each formula wherever it is written. */
export function figureEdits(markdown: string, figures: Map<Traced, NewFigure>): Edit[] {
  return [...figures].flatMap(([{ figure }, { written, was, exact, formula }]) => {
    const { start, end } = figure.at;
    // In accounts, brackets are the minus.
    const brackets = Number(figure.sign === "brackets" && figure.tabular && was < 0 && exact >= 0);
    const formulas = formula && new RegExp(`(?<=[\`"'] ?)${escaped(formula.from)}(?= ?[\`"'])`, "g");
    return [
      { start: start - brackets, end: end + brackets, text: written },
      ...(formulas ? editsWhere(markdown, formulas, () => formula.to) : []),
    ];
  });
}

/** The user's renames, in the sentences and tables that rest on the new data. Elsewhere, "2025" may be history. */
export function labelEdits(
  markdown: string,
  { claims }: Cited,
  figures: Map<Traced, NewFigure>,
  next: Successors,
): Edit[] {
  const resting = new Set([...figures].flatMap(([{ claim }, { place }]) => (place ? [claim] : [])));
  const lines = markdown.split("\n");
  const inTables = new Set<number>();
  for (const { line } of [...resting].filter(isCell))
    for (let at = line; !inTables.has(at) && /\||^title:/.test(lines[at - 1] ?? ""); at--) inTables.add(at);
  const inSentences = new Set(claims.flatMap((claim) => (resting.has(claim) && claim.offsets) || []));
  const isMarkup = (at: number) =>
    /(?:\[\^[^\]]*|\]\([^)]*|`=[^`]*)$/.test(markdown.slice(markdown.lastIndexOf("\n", at) + 1, at));
  const isFigure = (at: number) =>
    [...figures.keys()].some(({ figure }) => figure.at.start <= at && at < figure.at.end);
  const pattern = namePattern(next.renames.map(({ from }) => from));
  return editsWhere(markdown, pattern, (name) => renamed(name, next.renames)).filter(
    ({ start }) =>
      !isFigure(start) &&
      (inSentences.has(start) || (inTables.has(markdown.slice(0, start).split("\n").length) && !isMarkup(start))),
  );
}
