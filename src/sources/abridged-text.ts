import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { text as textOf } from "node:stream/consumers";
import type { Source, SourcePart } from "../core/source.ts";
import { inThread } from "../formats/in-thread.ts";
import type { IndexEntry, KeptFiles } from "../formats/kept/files.ts";
import type { SoughtNumber } from "../formats/kept/find-rows.ts";
import { cellsAt, locatorOf, parseRange } from "../formats/tables/range.ts";
import { fragmentOf } from "./address.ts";
import { SourceText } from "./source-text.ts";

/** Of a longer range only the start is opened: about a thousand rows. */
const MOST_PARTS_OF_A_RANGE = 25;

export function sourceTextOf(source: Source, parts: SourcePart[], files: KeptFiles): SourceText {
  return parts.some(({ omitted }) => omitted) ? new AbridgedText(source, parts, files) : new SourceText(source, parts);
}

/**
 * A source whose stored text leaves out the middle of a big table. Rows that are asked for are opened from disk, and
 * take their place among the parts. From then on they are read, cited and checked like any other.
 */
export class AbridgedText extends SourceText {
  readonly #stored: SourcePart[];
  readonly #files: KeptFiles;
  readonly #opened = new Map<number, SourcePart>();
  #entries?: Promise<IndexEntry[]>;

  constructor(source: Source, parts: SourcePart[], files: KeptFiles) {
    super(source, parts);
    this.#stored = parts;
    this.#files = files;
  }

  /** Opens the cells that an address names. If they are too many, it gives the range of those that stay shut. */
  async openAt(address: string): Promise<string | undefined> {
    const { parts, cells } = cellsAt(this.#stored, fragmentOf(address));
    if (!cells || !parts.some(({ omitted }) => omitted)) return undefined;
    const index = await this.#index();
    const named = parts.flatMap(({ omitted: { from = 0, to = 0 } = {} }) =>
      index
        .slice(from, to)
        .flatMap(([top, bottom], at) => (top <= cells.bottom && bottom >= cells.top ? from + at : [])),
    );
    await this.open(named.slice(0, MOST_PARTS_OF_A_RANGE));
    const [top] = index[named[MOST_PARTS_OF_A_RANGE] ?? -1] ?? [];
    const bottom = Math.min(cells.bottom, parseRange(parts.at(-1)?.locator ?? "")?.bottom ?? 0);
    return top === undefined ? undefined : locatorOf({ ...cells, top, bottom });
  }

  async openWords(query: string): Promise<void> {
    await this.open(await inThread("partsWithWords", [this.#files, query]));
  }

  async openLabels(lists: string[][]): Promise<void> {
    if (lists.length > 0) await this.open(await inThread("partsWithLabels", [this.#files, lists]));
  }

  async openNumbers(figures: SoughtNumber[], signal: AbortSignal): Promise<void> {
    await this.open(await inThread("partsWithNumbers", [this.#files, figures], signal));
  }

  async open(numbers: number[]): Promise<void> {
    const index = await this.#index();
    const before = this.#opened.size;
    for (const number of numbers) {
      const part = this.#opened.get(number) ?? (await this.#read(number, index));
      if (part && !this.#opened.has(number)) this.#opened.set(number, part);
    }
    if (this.#opened.size === before) return;
    const opened = [...this.#opened].sort(([one], [other]) => one - other);
    this.replaceParts(
      this.#stored.flatMap((part) => [part, ...opened.flatMap(([number, each]) => (omits(part, number) ? each : []))]),
    );
  }

  #index(): Promise<IndexEntry[]> {
    this.#entries ??= readFile(this.#files.index, "utf8").then(JSON.parse);
    return this.#entries;
  }

  async #read(number: number, index: IndexEntry[]): Promise<SourcePart | undefined> {
    const range = parseRange(this.#stored.find((part) => omits(part, number))?.locator ?? "");
    const entry = index[number];
    if (!range || !entry) return undefined;
    const [top, bottom, end] = entry;
    const text = await textOf(createReadStream(this.#files.rows, { start: index[number - 1]?.[2] ?? 0, end: end - 1 }));
    return { locator: locatorOf({ ...range, top, bottom }), text: text.slice(0, -1), number };
  }
}

function omits({ omitted }: SourcePart, number: number): boolean {
  return omitted !== undefined && number >= omitted.from && number < omitted.to;
}
