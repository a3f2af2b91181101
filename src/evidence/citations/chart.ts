import { endOfNames, lookUp } from "../../core/chart/names.ts";
import { levelIn, styleOfPattern } from "../../core/chart/numbers.ts";
import { drawableChartOf } from "../../core/markdown/chart.ts";
import { noteMarksAt } from "../../core/note-marks.ts";
import { inTable } from "../../sources/figures/in-table.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import { cellsIn } from "../../sources/statements.ts";
import { type Cell, claimsOfCells } from "./cells.ts";
import { type Claim, claimedFigures } from "./claim.ts";
import { type Backing, backingOf, type Labels } from "./inline.ts";
import { type Located, settingIn, settingsIn, shownLine, sliceOf } from "./located.ts";

/** `backing` is what holds for the whole chart. */
type Setting = Pick<Claim, "heading" | "nearby"> & {
  backing: Backing;
  labels: Labels;
  lineAt(offset: number): number;
};

/** The claims of a `chart` block: its title, its notes and target, and each cell of its table. */
export function claimsOfChart(body: Located, setting: Setting): Claim[] {
  const { backing, labels, lineAt, ...section } = setting;
  const title = shownLine(settingIn(body, "title"));
  const chart = drawableChartOf(body.text);
  const format = styleOfPattern(settingIn(body, "format").text);
  const isFollowed = chart?.series.some(({ style }) => style.suffix === (format?.suffix ?? style.suffix));
  const { prefix = "", suffix = "" } = (isFollowed && format) || {};
  // A format's "m" tells the reader the scale, as the unit does.
  const unit = [(prefix + suffix).trim(), settingIn(body, "unit").text].filter(Boolean).join(", ");
  const written = rowsIn(body, lineAt);
  // Points without names have figures in their first column.
  const lacksNames = chart?.series.length === written[0]?.length;
  const rows = written.map((row) => (lacksNames ? [{ ...(row[0] as Cell), text: "" }, ...row] : row));
  const ownUnits = (chart?.series ?? []).flatMap(({ line }, at) =>
    line === "own-axis" || (chart?.type === "scatter" && at === 0) ? [at + 1] : [],
  );
  const table = { ...section, form: "chart" as const, rows, caption: title.text, unit, ownUnits, backing };
  const cells = claimsOfCells(table, lineAt);

  const names = [...(rows[0] ?? []), ...rows.flatMap((row) => row.slice(0, 1))].map(({ text }) => text);
  const notes = settingsIn(body, "note")
    .map(shownLine)
    .map((note) => {
      const colon = endOfNames(note.text, names);
      return colon > 0 && Array.isArray(lookUp(note.text.slice(0, colon), names)) ? sliceOf(note, colon + 1) : note;
    });
  const target = shownLine(settingsIn(body, "target").at(-1) ?? sliceOf(body, 0, 0));
  const remarks = [...notes, target].map((words) => {
    const claim = claimOfWords(words, setting, { unit, isTarget: words === target });
    return { ...claim, form: "chart-note" as const };
  });
  const titled = { ...claimOfWords(title, setting), form: "chart-title" as const };
  const said = [titled, ...remarks].filter(({ text }) => text.trim());
  return [...said.map((claim) => ({ ...claim, caption: cells[0]?.caption })), ...cells];
}

function rowsIn(body: Located, lineAt: Setting["lineAt"]): Cell[][] {
  const unstarred = body.text.replaceAll("*", " ");
  return [...body.text.matchAll(/^(?!\s*\w+\s*[:：]|[-:|\s]+$).*\|.*$/gm)].map(({ 0: row, index }) =>
    cellsIn(unstarred, { start: index, end: index + row.length }).map(({ start, end }) => ({
      ...shownLine(sliceOf(body, start, end)),
      marks: [],
      line: lineAt(body.offsets[index] ?? 0),
    })),
  );
}

/**
 * These words may round or repeat what the text has worked out, so the chart's source does not bind their figures.
 * A footnote in them does. A bare number may be in the chart's unit.
 */
function claimOfWords(words: Located, setting: Setting, { unit = "", isTarget = false } = {}): Omit<Claim, "form"> {
  const { backing, labels, lineAt, ...section } = setting;
  const noted = noteMarksAt(words.text);
  const text = noted.reduce(
    (all, { at, length }) => all.slice(0, at) + " ".repeat(length) + all.slice(at + length),
    words.text,
  );
  const marks = noted.map(({ label, at }) => ({ addresses: [], formulas: [], ...labels.notes.get(label), at }));
  const own = { ...backingOf(marks), assumed: backing.assumed };
  const level = isTarget ? levelIn(text) : undefined;
  const isLevel = ({ start, end }: { start: number; end: number }) => level && start < level.end && level.start < end;
  const read = figuresIn(text).map((found) => {
    const figure = isLevel(found) && found.kind === "year" ? { ...found, kind: "count" as const } : found;
    return unit && figure.kind === "count" && !figure.unit ? inTable(figure, { column: "", title: unit }) : figure;
  });
  const figures = claimedFigures(read, { ...words, text }, marks, own, lineAt);
  return {
    ...own,
    ...section,
    addresses: [...new Set([...own.addresses, ...backing.addresses])],
    text,
    offsets: words.offsets,
    line: lineAt(words.offsets[0] ?? 0),
    context: "",
    labels: [],
    figures: figures.map((figure) => (isLevel(figure) ? { ...figure, role: "figure" } : figure)),
  };
}
