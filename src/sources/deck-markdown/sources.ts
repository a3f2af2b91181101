import type { SourceNames } from "../../core/source-names.ts";
import { placesInWords, printedAddress } from "../../core/source-places.ts";
import { truncate } from "../../core/words.ts";
import { isWeb } from "../../formats/cited/addresses.ts";
import type { Cited } from "../../formats/cited/footnotes.ts";
import { columnLetters } from "../../formats/column-letters.ts";
import { type Block, flatBlocks, type Line, plainLine, type Span } from "../../formats/deck/outline.ts";
import { thinMarks } from "./marks.ts";

/** About what one line of small print holds. */
const FOOT_CHARACTERS = 150;
const MOST_NAMED_FIGURES = 3;

/** A source with the places that are cited in it. One that is only named has no address, and a file that the author has named has no `mark`. */
type Entry = { mark: string; words: string; addresses: string[] };

/** What one slide says besides its content. A cover has no `foot`, and shows only the `remarks`. */
export type SmallPrint = { foot: string[]; remarks: string[]; workings: string[] };

/** Numbers a deck's sources, and gathers the small print of the slide that is being read. */
export class DeckSources {
  /** How many citations there have been. */
  count = 0;
  readonly #names: SourceNames;
  readonly #hasList: boolean;
  readonly #inDeck = new Map<string, Entry>();
  readonly #onSlide = new Map<string, Entry>();
  #remarks: string[] = [];
  #calculations: { figure: string; marks: string[] }[] = [];
  readonly #workings = new Set<string>();

  /** Without a list of sources on a last slide, each slide's notes give the addresses of the web pages that it cites. */
  constructor(names: SourceNames, { hasList = true } = {}) {
    this.#names = names;
    this.#hasList = hasList;
  }

  /** A file that the author has named needs no number: its name at the foot tells a reader all there is to look up. */
  cite({ address, words }: Cited): Span {
    this.count++;
    const credits = this.#names.credits(address);
    for (const name of credits) this.#enter(name, { mark: "", words: name }, /^query:/i.test(address) ? "" : address);
    if (credits.length > 0) return { text: "", isMark: true };
    const key = address ? this.#names.keyOf(address) : words;
    const mark = this.#inDeck.get(key)?.mark ?? `[${this.#numbered().length + 1}]`;
    this.#enter(key, { mark, words }, address);
    return { text: mark, isMark: true };
  }

  #enter(key: string, named: Omit<Entry, "addresses">, address: string): void {
    for (const entries of [this.#inDeck, this.#onSlide]) {
      const entry = entries.get(key) ?? { ...named, addresses: [] };
      if (address) entry.addresses.push(address);
      entries.set(key, entry);
    }
  }

  #numbered(): Entry[] {
    return [...this.#inDeck.values()].filter(({ mark }) => mark);
  }

  /** A note that the slide shows in full. Notes have letters, since the numbers are those of the last slide. */
  remark(words: string): Span {
    if (!this.#remarks.includes(words)) this.#remarks.push(words);
    return { text: letterOf(this.#remarks.indexOf(words)), isMark: true };
  }

  /** A figure of the slide that no source states. `from` are the marks of those that its formula cites. */
  calculated(figure: string, from: Span[]): void {
    this.#calculations.push({ figure, marks: from.map(({ text }) => text).filter(Boolean) });
  }

  explain(working: string): void {
    this.#workings.add(working);
  }

  /** Ends a slide, and takes from it the marks that tell a reader nothing. */
  close(title: Span[], blocks: Block[]): SmallPrint {
    const entries = [...this.#inDeck.keys()].flatMap((key) => this.#onSlide.get(key) ?? []);
    const shown = thinMarks(title, blocks, entries.length === 1 ? entries[0]?.mark : undefined);
    const isNumbered = entries.some(({ mark }) => shown.has(mark));
    const marked = (mark: string, words: string) =>
      shown.has(mark) || (isNumbered && /\d/.test(mark)) ? `${mark} ${words}` : words;
    const { source, sources, semicolon, brackets, workings } = this.#names.wording;
    // A cell's figure is found on the slide's picture by its text alone, so the foot must not repeat it.
    if (flatBlocks(blocks).some(({ type }) => type === "table")) for (const one of this.#calculations) one.figure = "";
    const credit = (entry: Entry, isShort: boolean) =>
      marked(entry.mark, this.#nameOf(entry, isShort)) + this.#calculatedFrom(entry.mark).map(brackets).join("");
    const line = (isShort: boolean) =>
      (entries.length > 1 ? sources : source) +
      [...entries.map((entry) => credit(entry, isShort)), ...this.#calculatedFrom(undefined)].join(semicolon);
    const remarks = this.#remarks.map((words, index) => marked(letterOf(index), words));
    const assuming = entries.filter(({ addresses: [address = ""] }) => this.#names.assumed(address));
    const print = {
      foot: entries.length > 0 ? [...remarks, line(line(false).length > FOOT_CHARACTERS)] : remarks,
      remarks: [...remarks, ...assuming.map((entry) => this.#nameOf(entry, true))],
      workings: [
        ...(this.#workings.size > 0 ? [workings, ...this.#workings] : []),
        ...(this.#hasList ? [] : entries).flatMap(({ addresses: [address = ""] }) =>
          isWeb(address) ? source + printedAddress(address) : [],
        ),
      ],
    };
    this.#onSlide.clear();
    this.#workings.clear();
    this.#remarks = [];
    this.#calculations = [];
    return print;
  }

  /** Each source once, for the last slide. None, if all of them are only named. */
  listed(): Line[] {
    const entries = this.#numbered();
    if (entries.every(({ addresses }) => addresses.length === 0)) return [];
    return entries.map((entry) => {
      const [link = ""] = entry.addresses;
      const name = this.#nameOf(entry, false);
      const host = isWeb(link) && URL.parse(link)?.hostname;
      const words = host ? [{ text: name === host ? "" : `${name} · ` }, { text: host, link }] : [{ text: name }];
      return plainLine([{ text: `${entry.mark} `, bold: true }, ...words]);
    });
  }

  /** Says which figures are calculated from a source, if any are. With no `mark`, those whose formula cites none. */
  #calculatedFrom(mark: string | undefined): string[] {
    const { calculated, comma } = this.#names.wording;
    const found = this.#calculations.filter(({ marks }) =>
      mark === undefined ? marks.length === 0 : marks.includes(mark),
    );
    const figures = [...new Set(found.map(({ figure }) => figure))];
    const isNamed = figures.length <= MOST_NAMED_FIGURES && !figures.includes("");
    return found.length > 0 ? [calculated(isNamed ? figures.join(comma) : "", mark !== undefined)] : [];
  }

  /** An attachment is named with its pages or sheets, never linked: the link would lead nowhere on another machine. */
  #nameOf({ words, addresses }: Entry, isShort: boolean): string {
    const names = this.#names;
    const [address = ""] = addresses;
    const joined = (...parts: string[]) => parts.filter(Boolean).join(names.wording.comma);
    if (/^query:/i.test(address))
      return isShort ? joined(names.subject(address), names.assumed(address)) : names.title(address);
    if (!address) return words;
    const label = isWeb(address) && !names.storedTitle(address) && !isWeb(words) && words;
    const places = placesInWords(addresses, names.wording, { cells: false });
    const title = label || names.title(address);
    return joined(isShort ? truncate(title, 40) : title, places);
  }
}

const letterOf = (index: number) => `[${columnLetters(index).toLowerCase()}]`;
