import { withHighlightsFollowing } from "../../../core/markdown/component-highlight.ts";
import type { Refresh, Rename, Unplaced } from "../../../core/refresh.ts";
import { type Claim, isCell } from "../../../evidence/citations/claim.ts";
import { readClaims } from "../../../evidence/citations/claims.ts";
import type { Cited } from "../../../evidence/citations/subject.ts";
import { type Traced, traceFigures } from "../../../evidence/citations/trace.ts";
import { isLost, type Lost, quotedList } from "../places/lost.ts";
import { distinct, mentions, moveInWords } from "../places/names.ts";
import type { Successors } from "../places/successors.ts";
import { withChartNamesFollowing } from "./chart-names.ts";
import { newCitations, withoutOrphanedNotes } from "./citations.ts";
import { wordsOfClaim } from "./claim-words.ts";
import { type Doubt, doubtsAbout, sentencesAmong } from "./doubts.ts";
import { withEdits } from "./edits.ts";
import { type NewFigure, NewFigures, styleOf } from "./new-figures.ts";
import { overtaken } from "./ranking.ts";
import { type Following, followRows } from "./rows.ts";
import { shownRows, tablesAmong } from "./shown-rows.ts";
import { followWords } from "./word-cells.ts";
import { figureEdit, formulaEdits, labelEdits, noteEdits } from "./writing.ts";

/** `turned` are words that the new figures make wrong, which a model may mend. `layout` refuses the refresh. */
export type Recomputed = Pick<Refresh, "figures" | "rows" | "unplaced" | "notes"> & {
  text: string;
  turned: Unplaced[];
  doubts: Doubt[];
  layout: Lost[];
};

type Open = { claim: Claim; text: string; reason: string };

/** Brings one Markdown text up to date, by code alone. `moves` are periods that are known to have moved. */
export function recompute(markdown: string, cited: Cited, next: Successors, moves: Rename[]): Recomputed {
  const { path } = cited;
  const traces = traceFigures(cited);
  const shown = shownRows(traces);
  const tables = tablesAmong(shown).map((rows) => ({ rows, follows: followRows(rows, markdown, next) }));
  const following = tables.flatMap(({ follows }) => follows ?? []);
  const words = followWords(markdown, shown, next);
  const dropped = new Set(following.flatMap(({ lines, order }) => lines.filter((line) => !order.includes(line))));
  const citations = newCitations(markdown, cited, next);
  const [figures, lost] = [new Map<Traced, NewFigure>(), new Map<Traced, Lost>()];
  const newFigures = new NewFigures({ markdown, cited, traces }, next);
  for (const trace of traces.filter(({ claim }) => !dropped.has(claim.line))) {
    const found = newFigures.of(trace);
    if (isLost(found)) lost.set(trace, found);
    else figures.set(trace, found);
  }
  const changed = [...figures].filter(
    ([trace, now]) => now.written !== styleOf(trace, markdown).written || now.was * now.exact < 0,
  );
  const edits = [
    ...citations.edits,
    ...[...figures].map(([trace, now]) => figureEdit(trace, now)),
    ...words.changes.map(({ edit }) => edit),
    ...formulaEdits(markdown, figures),
    ...noteEdits(markdown, figures),
    ...labelEdits(markdown, cited, figures, next),
  ];
  const edited = withEdits(markdown, edits);
  const after = withRows(withHighlightsFollowing(markdown, edited), following);
  const named = withChartNamesFollowing({ before: markdown, renamed: edited, after });
  const text = withoutOrphanedNotes(markdown, named.text);

  const now = readClaims(edited).claims;
  const sentenceOf = (claim: Claim) =>
    wordsOfClaim((now.length === cited.claims.length && now[cited.claims.indexOf(claim)]) || claim);
  const inWork = ({ claim, ...about }: Open) => ({ path, sentence: sentenceOf(claim), ...about });
  const unplaced = [
    ...unplacedAmong(
      cited.claims.filter(({ line }) => !dropped.has(line)),
      lost,
      citations.lost,
    ),
    ...tables.flatMap(({ rows, follows }) => (follows ? [] : overtaken(rows, next))),
  ];
  const rows = new Map(
    following.map(({ lines, changes }) => [
      lines.find((line) => !dropped.has(line)) ?? 0,
      changes.map(({ row, change }) => `The row ${row} was ${change}`),
    ]),
  );
  const allMoves = distinct([...moves, ...[...figures.values()].flatMap((each) => each.moves)]);
  const blocked = new Set(unplaced.map(({ claim }) => sentencesAmong(cited.claims).indexOf(claim)));
  return {
    text,
    figures: [
      ...changed.map(([{ claim, figure }, { written, place }]) => ({
        path,
        sentence: sentenceOf(claim),
        from: figure.text,
        to: written,
        place,
      })),
      ...words.changes.map(({ edit, ...change }) => ({ path, ...change })),
    ],
    rows: following.flatMap(({ changes }) => changes.map((change) => ({ path, ...change }))),
    unplaced: unplaced.map(inWork),
    turned: distinct([...figures].flatMap(([trace, now]) => turnedBy(trace, now)).map(inWork)),
    doubts: doubtsAbout(cited, { figures, changed, moves: allMoves, rows }, next).filter(
      ({ sentence }) => !blocked.has(sentence),
    ),
    layout: [...lost.values(), ...citations.lost.values()].filter(({ isLayout }) => isLayout),
    notes: [
      ...allMoves.filter((move) => !moves.includes(move)).map((move) => `${moveInWords(move)}.`),
      ...notesOnCells(path, following, distinct(words.unread)),
      ...named.gone.map((name) => `A chart in ${path} no longer points at “${name}”, whose row is gone.`),
    ],
  };
}

/** Each figure that is lost, and each other claim whose cited place is. */
function unplacedAmong(claims: Claim[], figures: Map<Traced, Lost>, places: Map<string, Lost>): Open[] {
  const open = [...figures].map(([{ claim, figure }, { lost }]) => ({ claim, text: figure.text, reason: lost }));
  for (const claim of claims) {
    const why = claim.addresses.map((address) => places.get(address)).find(Boolean);
    if (why && !open.some((each) => each.claim === claim)) open.push({ claim, text: "", reason: why.lost });
  }
  return open;
}

function notesOnCells(path: string, following: Following[], unread: string[]): string[] {
  const notes = following
    .flatMap(({ incomplete }) => incomplete)
    .map((row) => `The new row “${row}” in ${path} has an empty cell, which no source fills.`);
  if (unread.length > 0)
    notes.push(`Read the cells ${quotedList(unread)} in ${path}: their rows have changed, and their words were left.`);
  return notes;
}

/** Words that code can see to be wrong now: a direction, or the name of a period that has moved. */
function turnedBy({ claim, figure }: Traced, { was, exact, written, moves }: NewFigure): Open[] {
  const isSigned = /[-−–+]/.test(written + figure.text) || isCell(claim);
  const reason = `it is now ${exact < 0 ? "negative" : "positive"}, and the words still say otherwise`;
  return [
    ...(was * exact < 0 && !isSigned ? [{ claim, text: written, reason }] : []),
    ...moves
      .filter(({ from }) => mentions(wordsOfClaim(claim), from))
      .map(({ from, to }) => ({ claim, text: from, reason: `its source now says ${to}` })),
  ];
}

function withRows(text: string, following: Following[]): string {
  const lines = text.split("\n");
  const result = [...lines];
  for (const { lines: replaced, order } of following.toReversed())
    result.splice(
      (replaced[0] ?? 1) - 1,
      replaced.length,
      ...order.map((row) => (typeof row === "string" ? row : (lines[row - 1] ?? ""))),
    );
  return result.join("\n");
}
