import { assumptionAt } from "../../sources/assumptions.ts";
import { POINT_GROUPED } from "../../sources/figures/digits.ts";
import type { Figure } from "../../sources/figures/figure.ts";
import type { Backing, Mark } from "./inline.ts";
import type { Located } from "./located.ts";
import { type Role, roleOf } from "./numbers.ts";

/** A number in the work. Its `start` and `end` are in its claim's text, and `at` in the Markdown. */
export type ClaimedFigure = Figure & {
  role: Role;
  at: { start: number; end: number; line: number };
  /** Of its sentence's citations and formulas, those that come next after it, and the words that call it assumed. */
  own: Backing;
};

/** A sentence, or one cell of a table or chart, with whatever is cited for it. */
export type Claim = Backing & {
  form: "sentence" | "table" | "chart" | "chart-title" | "chart-note" | "block-quotation";
  text: string;
  line: number;
  /** Of a sentence: where each of its characters stands in the Markdown. */
  offsets?: number[];
  /** What it leans on: the sentence before it, or a cell's labels. */
  context: string;
  /** A cell's row and column. */
  labels: string[];
  /** The heading above it, and its table's caption, its chart's title and unit, or what it stands under in a component. */
  heading: string;
  caption?: string;
  figures: ClaimedFigure[];
  /** The sources that its section or slide names as a whole. */
  nearby: string[];
};

export const isCell = ({ form }: Claim) => form === "table" || form === "chart";
export const isOnChart = ({ form }: Claim) => form === "chart-title" || form === "chart-note";

/** Whether a title or a note stands on the chart that has this cell. */
export function isAboutCell({ caption, heading }: Claim, cell: Claim): boolean {
  return cell.form === "chart" && cell.caption === caption && cell.heading === heading;
}

/** Gives each figure its place in the Markdown and its own citation. The marks' places are in `words`. */
export function claimedFigures(
  figures: Figure[],
  words: Located,
  marks: Mark[],
  backing: Backing,
  lineAt: (offset: number) => number,
): ClaimedFigure[] {
  return figures.map((figure) => {
    const sign = /[-−–+]?[$€£¥]?[-−–]?$/.exec(words.text.slice(Math.max(0, figure.start - 3), figure.start))?.[0] ?? "";
    const lead = figure.sign === "minus" || figure.sign === "plus" ? sign.length : Number(/^[$€£¥]/.test(figure.text));
    const [start = 0, last = 0] = [words.offsets[figure.start - lead], words.offsets[figure.end - 1]];
    const next = (some: Mark[]) => groupAfter(figure, some, words.text);
    const addresses = next(marks.filter((mark) => mark.addresses.length)).flatMap((mark) => mark.addresses);
    const noted = marks.find((mark) => mark.at > figure.start);
    return {
      ...figure,
      text: words.text.slice(figure.start - lead, figure.end),
      role: roleOf(figure, words.text),
      ...(POINT_GROUPED.test(figure.text) && figure.tabular && { otherScales: [...(figure.otherScales ?? []), 1000] }),
      at: { start, end: last + 1, line: lineAt(start) },
      own: {
        addresses: addresses.length ? addresses : backing.addresses,
        formulas: next(marks.filter((mark) => mark.formulas.length)).flatMap((mark) => mark.formulas),
        assumed:
          assumptionAt(words.text, figure) ??
          noted?.assumed ??
          (backing.addresses.length ? undefined : backing.assumed),
      },
    };
  });
}

/** The marks that stand together next after a figure, or else the last ones. */
function groupAfter({ start }: Figure, marks: Mark[], text: string): Mark[] {
  const at = (marks.find((mark) => mark.at > start) ?? marks.at(-1))?.at ?? 0;
  return marks.filter((mark) => !/[\p{L}\p{N}]/u.test(text.slice(Math.min(at, mark.at), Math.max(at, mark.at))));
}
