import { plural } from "../../core/words.ts";

const SENTENCES = {
  "tracked change": () => "Tracked changes were read as accepted.",
  picture: (count: number) =>
    `Left out: the content of ${plural(count, "picture")}. Attach a picture by itself to have it read.`,
  object: (count: number) =>
    `Left out: ${plural(count, "embedded object")}, such as a workbook, an old equation or a control. Attach such a file by itself.`,
  chunk: (count: number) =>
    `Left out: ${plural(count, "inserted file")} that Word has not yet merged into the text. Open the document in Word and save it again.`,
  ink: (count: number) => `Left out: ${plural(count, "piece")} of handwriting.`,
  arrow: (count: number) => `Left out: what ${plural(count, "drawn arrow")} lead${count === 1 ? "s" : ""} from and to.`,
  contents: () => "The contents list was left out, since it repeats the headings.",
  placeholder: (count: number) =>
    `Left out: the placeholder text of ${plural(count, "form field")} that nobody filled in.`,
  field: (count: number) =>
    `Left out: ${plural(count, "field")} with no stored value. Open the document in Word, update its fields and save it again.`,
  hidden: (count: number) => `Left out: ${plural(count, "hidden footnote")}.`,
  covered: (count: number) => `Left out: the text of ${plural(count, "cell")} that a merged cell covers.`,
  tabbed: (count: number) =>
    `The columns of ${plural(count, "table")} set with tabs could not be told apart, so figures may not stand under the right headings.`,
  symbol: (count: number) => `The meaning of ${plural(count, "character")} in a symbol font is not known.`,
  numeral: () => "Some lists count in a script that is not known, and are numbered 1, 2, 3 instead.",
};

/** What was met in a Word file and not read as it is shown. */
export class Omissions {
  readonly #counts = new Map<keyof typeof SENTENCES, number>();
  readonly #others = new Set<string>();

  count(kind: keyof typeof SENTENCES): void {
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1);
  }

  has(kind: keyof typeof SENTENCES): boolean {
    return this.#counts.has(kind);
  }

  say(sentence: string): void {
    this.#others.add(sentence);
  }

  notes({ except }: { except?: keyof typeof SENTENCES } = {}): string[] {
    return [
      ...[...this.#counts].filter(([kind]) => kind !== except).map(([kind, count]) => SENTENCES[kind](count)),
      ...this.#others,
    ];
  }
}
