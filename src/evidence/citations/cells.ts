import { creditsBrief, headsAssumptions, headsProposal, isAssumptionNote } from "../../sources/assumptions.ts";
import { inTable } from "../../sources/figures/in-table.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import { isLabel } from "../../sources/statements.ts";
import { type Claim, claimedFigures } from "./claim.ts";
import { type Backing, backingOf, type Mark } from "./inline.ts";
import type { Located } from "./located.ts";

/** `hasCode` where it has something in backticks, which is how a workbook names its inputs. */
export type Cell = Located & { marks: Mark[]; line: number; hasCode?: boolean };

/** `unit` is a chart's, and holds for each of its cells but those in the columns of `ownUnits`. */
type Table = Pick<Claim, "form" | "heading" | "nearby"> & {
  rows: Cell[][];
  caption: string;
  unit?: string;
  ownUnits?: number[];
  backing: Backing;
};

const RANK = /^(#|no\.?|rank|序号|排名)$/i;
const SCHEDULE = /^(days?|weeks?|months?)$/i;
const SOURCES = /^(sources?|references?|来源|出处)$/i;

/** A claim for each cell below a table's header. */
export function claimsOfCells(
  { rows, caption, unit = "", ownUnits = [], backing: inherited, ...about }: Table,
  lineAt: (offset: number) => number,
): Claim[] {
  const [header = [], ...body] = rows;
  const isRanked = RANK.test(header[0]?.text ?? "");
  // 1950 is a year among years, and an amount among amounts.
  const isAmounts = (index: number) =>
    index > 0 &&
    (about.form === "chart" ||
      (body.every((row) => !/\p{L}/u.test(row[index]?.text ?? "")) &&
        body.some((row) => /\d/.test(row[index]?.text ?? "") && !isLabel(row[index]?.text ?? ""))));
  const amounts = header.map((_, index) => isAmounts(index));
  // The first column says what a row is about, "18–24", unless it holds the table's only numbers.
  const isLabelling = (kind: string, { text }: Cell, index: number) =>
    index === 0 && header.length > 1
      ? about.form === "chart" ||
        (kind === "count" &&
          (isLabel(text) || (amounts.includes(true) && !header[0]?.hasCode) || Number(text) <= body.length))
      : SCHEDULE.test(header[index]?.text ?? "") && /^\d+\s?[-–]\s?\d+$/.test(text);
  return body.flatMap((row) => {
    const names = row.filter(({ text }, index) =>
      index === 0 ? !isRanked : index < 3 && isLabel(text) && !amounts[index] && !/\d.*\p{L}|\p{Sc}/u.test(text),
    );
    // A citation beside a figure is for that figure; one in a cell of names or sources is for the row.
    const forRow = backingOf(
      row
        .filter(({ text }, index) => index === 0 || !/\d/.test(text) || SOURCES.test(header[index]?.text ?? ""))
        .flatMap(({ marks }) => marks),
    );
    // "Assumed: a third, as in 2026" may give its reason, at any length.
    const sources = row.filter((_, index) => SOURCES.test(header[index]?.text ?? "")).map(({ text }) => text);
    const assumedSource = sources.find(isAssumptionNote);
    // A figure that is put down to the user must be theirs, whatever the heading or the label calls it.
    const isGiven = sources.some(creditsBrief);
    const under = (heading: RegExp) => row[header.findIndex(({ text }) => heading.test(text))];
    const isNamedAmount = under(/^name$/i)?.hasCode && !/^(?:year|date)$/i.test(under(/^units?$/i)?.text ?? "");
    const last = backingOf(row.at(-1)?.marks ?? []);
    return row.flatMap((cell, index): Claim[] => {
      const column = header[index]?.text ?? "";
      if (!cell.text || (isRanked && index === 0) || SOURCES.test(column)) return [];
      const own = backingOf(cell.marks);
      const others = names.filter((name) => name !== cell).map(({ text }) => text);
      const wider = [backingOf(header[index]?.marks ?? []), forRow, inherited];
      const addresses = [own, backingOf(wider), last].find((each) => each.addresses.length)?.addresses ?? [];
      const around = isGiven ? [] : [column, ...row.filter((each) => each !== cell).map(({ text }) => text)];
      const label = around.find((words) => headsAssumptions(words) || headsProposal(words)) ?? assumedSource;
      const backing = { addresses, formulas: own.formulas, assumed: isGiven ? undefined : inherited.assumed };
      const read = figuresIn(cell.text).map((figure) =>
        inTable(
          figure.kind === "year" && (amounts[index] || (isNamedAmount && index > 0 && /^\d+$/.test(cell.text)))
            ? { ...figure, kind: "count" }
            : figure,
          {
            column: unit && !ownUnits.includes(index) ? `${column} (${unit})` : column,
            row: others.join(" "),
            title: `${caption}\n${header[0]?.text}`,
          },
        ),
      );
      const figures = claimedFigures(read, cell, cell.marks, backing, lineAt).map((figure) => ({
        ...figure,
        isCharted: about.form === "chart",
        role: figure.role === "figure" && isLabelling(figure.kind, cell, index) ? ("none" as const) : figure.role,
        own: {
          ...figure.own,
          assumed: figure.own.assumed ?? label ?? wider.slice(0, 2).find(({ assumed }) => assumed)?.assumed,
        },
      }));
      const labels = [...others, column].filter(Boolean);
      const titled = [caption, unit && `(${unit})`].filter(Boolean).join(" ");
      return [
        {
          ...about,
          ...backing,
          text: cell.text,
          line: cell.line,
          context: labels.join(", "),
          labels,
          caption: titled,
          figures,
        },
      ];
    });
  });
}
