import { groupBy } from "../../core/group-by.ts";
import { agrees, areAlike, type Difference, differenceOf } from "../../sources/figures/agreement.ts";
import { type Figure, valuesOf } from "../../sources/figures/figure.ts";
import { type Holder, SourceText } from "../../sources/source-text.ts";
import { termsOf, weightOf } from "../../sources/terms.ts";
import { type Claim, isCell } from "../citations/claim.ts";
import { holdersByLabels } from "../citations/labels.ts";
import { NumberIndex } from "./number-index.ts";
import type { Written } from "./written.ts";

/** `shared` weighs the words that the place has in common with the figure's sentence or labels. */
export type Hit = { holder: Holder; shared: number; rounded: boolean };
export type Miss = { holder: Holder; differs: Difference };

const MOST_ROWS_NAMED = 200;
const FEW_ALIKE = 3;
const HEADING_WEIGHT = 0.3;

type Weighted = [word: string, weight: number];

/** Looks for figures in sources. The numbers decide what holds a figure; words only put the places in order. */
export class FigureSearch {
  readonly texts: SourceText[];
  readonly numbers: NumberIndex;
  readonly #terms = new Map<string, Set<string>>();
  readonly #rowsByLabel: Map<string, Omit<Holder, "figure">[]>;

  constructor(texts: SourceText[]) {
    this.texts = texts;
    this.numbers = new NumberIndex(texts.flatMap(({ holders }) => holders));
    const rows = texts.flatMap((text) =>
      text.statements.flatMap((statement) =>
        statement.isHeader ? [] : statement.labels.map((label) => ({ text, statement, label })),
      ),
    );
    this.#rowsByLabel = groupBy(rows, ({ label }) => label.toLowerCase());
  }

  /** The places that hold a figure, best first, and what it may have been meant to be. */
  find({ claim, figure }: Written): { hits: Hit[]; nearest?: Miss } {
    const named = this.#namedBy(claim);
    const own = this.#termsOf(isCell(claim) ? `${claim.context} ${claim.text} ${claim.caption}` : claim.text);
    const words = [...new Set([...own, ...this.#termsOf(claim.heading)])].map(
      (word): Weighted => [word, weightOf(word) * (own.has(word) ? 1 : HEADING_WEIGHT)],
    );
    const ranked = (holders: Holder[]) =>
      holders
        .map((holder) => ({ holder, shared: this.#shared(words, holder), rounded: isRounded(figure, holder.figure) }))
        .sort(
          (one, other) =>
            Number(named.has(other.holder.figure)) - Number(named.has(one.holder.figure)) ||
            other.shared - one.shared ||
            Number(one.rounded) - Number(other.rounded),
        );
    const like = this.numbers.like(figure);
    const hits = ranked(like.filter((holder) => agrees(figure, holder.figure)));
    const [best] = hits;
    if (best && named.has(best.holder.figure)) return { hits };
    const missOf = (holder: Holder) => ({ holder, differs: differenceOf(figure, holder.figure) ?? "value" });
    const underLabels = [...named.values()].filter((holder) => areAlike(figure, holder.figure));
    if (underLabels.length === 1 && underLabels[0]) return { hits, nearest: missOf(underLabels[0]) };
    // Two digits are in every large source at some scale, so a miss must have more or a word in common.
    const isTelling = like.length <= FEW_ALIKE || figure.value / figure.step >= 100;
    const [miss] = ranked(
      like.filter(
        (holder) =>
          !holder.figure.incidental &&
          (!best || !isRounded(figure, holder.figure)) &&
          missOf(holder).differs !== "value",
      ),
    ).filter(({ shared, rounded }) => (best ? shared > best.shared + 1 : shared > 0 || (!rounded && isTelling)));
    return { hits, nearest: miss && missOf(miss.holder) };
  }

  /** The cells that a cell's own labels name. A label of very many rows names none of them. */
  #namedBy({ labels }: Claim): Map<Figure, Holder> {
    const rows = labels.map((label) => this.#rowsByLabel.get(label.toLowerCase()) ?? []);
    const few = new Set(rows.filter(({ length }) => length <= MOST_ROWS_NAMED).flat());
    const named = [...groupBy(few, ({ text }) => text)].flatMap(([text, own]) => {
      const statements = [...new Set(own.map(({ statement }) => statement))];
      const focus = { statements, spans: [], isExact: false, takes: () => true };
      const narrowed = new SourceText(text.source, text.parts, text, focus);
      return holdersByLabels(labels, narrowed).named.map((holder) => ({ ...holder, text }));
    });
    return new Map(named.map((holder) => [holder.figure, holder]));
  }

  #shared(words: Weighted[], { statement, figure }: Holder): number {
    const { row } = statement;
    const about = row
      ? [...row.cells.map(({ text }) => text).filter(isWords), row.table.header[figure.column ?? -1]?.text ?? ""]
      : [statement.text];
    const theirs = about.map((text) => this.#termsOf(text));
    return words.reduce((sum, [word, weight]) => sum + (theirs.some((each) => each.has(word)) ? weight : 0), 0);
  }

  /** A year tells one column from the next, so here it counts as a word. */
  #termsOf(text: string): Set<string> {
    const terms = this.#terms.get(text) ?? new Set([...termsOf(text), ...(text.match(YEARS) ?? [])]);
    this.#terms.set(text, terms);
    return terms;
  }
}

const YEARS = /(?<![\d.,])(?:19|20)\d\d(?!\d|[.,]\d)/g;
const isWords = (cell: string) => /\p{L}|^(?:19|20)\d\d$/u.test(cell);

/** Whether digits were lost, whatever the scale. */
function isRounded(claimed: Figure, stated: Figure): boolean {
  const digitsOf = (value: number) => value.toExponential(10).split("e")[0];
  return !valuesOf(stated).some((value) => digitsOf(value) === digitsOf(claimed.value));
}
