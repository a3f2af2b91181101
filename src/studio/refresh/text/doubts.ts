import type { Rename } from "../../../core/refresh.ts";
import { type Claim, isAboutCell, isCell, isOnChart } from "../../../evidence/citations/claim.ts";
import { type Cited, textsFor } from "../../../evidence/citations/subject.ts";
import type { Traced } from "../../../evidence/citations/trace.ts";
import { markOf } from "../../../sources/handles.ts";
import type { SourceText } from "../../../sources/source-text.ts";
import type { Statement } from "../../../sources/statements.ts";
import { gridAt } from "../places/grids.ts";
import { isLost } from "../places/lost.ts";
import { mentions, moveInWords } from "../places/names.ts";
import type { Successors } from "../places/successors.ts";
import type { NewFigure } from "./new-figures.ts";

/** A sentence whose meaning may have moved, by its number among the sentences of its file. */
export type Doubt = { sentence: number; was: string; changes: string[]; places: string[] };

const MOST_ROWS = 15;
const MOST_CHANGES = 12;
const FOLLOWS = "It follows a sentence that changed, and may lean on it";
/** Such a sentence rests on the rows beside its own. */
const COMPARES =
  /\b(?:(?!interest|invest|request|suggest)\w{3,}est|best|most|least|top|worst|lead(?:s|ing|er)?|led|ahead|behind|than|only|every|all|rank\w*)\b|最/i;

const hasFigures = ({ figures }: Claim) => figures.some(({ role }) => role === "figure");

export const sentencesAmong = (claims: Claim[]) => claims.filter((claim) => !isCell(claim));

const changeInWords = ({ figure, claim }: Traced, { written, was, exact, place }: NewFigure) =>
  `${isCell(claim) ? `${claim.context}: ` : ""}${figure.text} is now ${written}${was * exact < 0 ? `: a ${was < 0 ? "negative number has turned positive" : "positive number has turned negative"}` : ""} (${place})`;

type Changes = {
  figures: Map<Traced, NewFigure>;
  changed: [Traced, NewFigure][];
  moves: Rename[];
  /** Rows added to or dropped from a table, by the line of one of its cells. */
  rows: Map<number, string[]>;
};

/** The sentences, headings and charts' titles and notes whose figures or cited places changed, and what a paragraph goes on to say of them. */
export function doubtsAbout(cited: Cited, { figures, changed, moves, rows }: Changes, next: Successors): Doubt[] {
  let followsChange = false;
  return sentencesAmong(cited.claims).flatMap((claim, sentence) => {
    const speaksFor = (other: Claim) =>
      other === claim ||
      (isOnChart(claim)
        ? isAboutCell(claim, other)
        : claim.text.trim() === claim.heading.trim() && other.heading === claim.heading && other.line >= claim.line);
    const own = [...figures].filter(([trace]) => speaksFor(trace.claim));
    const places = own.flatMap(([{ origin }]) => (origin?.kind === "place" ? [origin.holder] : []));
    const cites = textsFor(claim, cited)
      .filter((text) => text.isExact || !hasFigures(claim))
      .flatMap((text) =>
        text.statements
          .filter(({ isHeader }) => !isHeader)
          .slice(0, 200)
          .map((statement) => ({ text, statement })),
      );
    const shown = [...places, ...cites].flatMap(({ text, statement }) => placeIfChanged(text, statement, claim, next));
    const changes = [
      ...changed.filter(([trace]) => speaksFor(trace.claim)).map(([trace, now]) => changeInWords(trace, now)),
      ...new Set(own.flatMap(([trace]) => rows.get(trace.claim.line) ?? [])),
      ...moves.filter(({ from }) => mentions(claim.text, from)).map(moveInWords),
    ];
    const isChanged = changes.length > 0 || shown.some(({ isReason }) => isReason);
    followsChange = isChanged || (followsChange && claim.context !== "");
    if (!isChanged)
      return followsChange && !hasFigures(claim) ? [{ sentence, was: claim.text, changes: [FOLLOWS], places: [] }] : [];
    const texts = [...new Set(shown.map(({ words }) => words))].slice(0, 4);
    return [{ sentence, was: claim.text, changes: changes.slice(0, MOST_CHANGES), places: texts }];
  });
}

/** A changed passage, or a changed table with a mark on each row. `isReason` if that alone puts the sentence in doubt. */
function placeIfChanged(
  text: SourceText,
  old: Statement,
  claim: Claim,
  next: Successors,
): { words: string; isReason: boolean }[] {
  const [after, found] = [next.text(text), next.statement(text, old)];
  if (!after || isLost(found)) return [];
  const { statement } = found;
  const [was, is] = [gridAt(text, old), gridAt(after, statement)];
  const isChanged = statement.text !== old.text;
  const marked = (each: Statement) => `${each.text} ${markOf({ text: after, statement: each })}`;
  if (!was || !is)
    return isChanged ? [{ words: `Before: ${old.text}\nNow: ${marked(statement)}`, isReason: true }] : [];
  const withNeighbours = COMPARES.test(claim.text);
  const contentOf = (rows: Statement[]) =>
    String(
      rows
        .slice(0, 1000)
        .map((row) => row.text)
        .sort(),
    );
  if (!isChanged && (!withNeighbours || contentOf(was.rows) === contentOf(is.rows))) return [];
  const rows = is.rows.length > MOST_ROWS ? [statement] : is.rows;
  const part = rows === is.rows ? "" : ` (1 of ${is.rows.length} rows)`;
  const words = [
    `${after.source.title}${part}`,
    ...(rows.includes(is.head) ? [] : [is.head.text]),
    ...rows.map(marked),
  ].join("\n");
  const saysOldLabel = old.labels.some((label) => !statement.labels.includes(label) && mentions(claim.text, label));
  return [{ words, isReason: withNeighbours || saysOldLabel || !hasFigures(claim) }];
}
