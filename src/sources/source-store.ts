import type { FailedSource, Source, SourcePart } from "../core/source.ts";
import { sha256 } from "../store/hash.ts";
import type { Records } from "../store/records.ts";
import { sourceTextOf } from "./abridged-text.ts";
import { tableFilesOf } from "./attachments/stored.ts";
import type { SourceText } from "./source-text.ts";

export type NewSource = Pick<Source, "kind" | "address" | "title" | "mediaType" | "inputs" | "assumptions"> & {
  aliases?: string[];
  parts: SourcePart[];
  /** What its reader left out or could not decide. */
  notes?: string[];
};

/** A source that is read from a project's file whenever it is needed, and has no record. */
export type HeldSource = { source: Source; parts: SourcePart[] };

export const indexRecordOf = (id: string) => `sources/index/${id}.json`;
export const textRecordOf = (id: string) => `sources/text/${id}.json`;
/** Notes may quote a user's file, so they are kept apart from `sources/`, which travels with a hand-over. */
const notesRecordOf = (id: string) => `tables/${id}.notes.json`;

/** Its id follows from its address and its text. */
export function describeSource({ parts, aliases = [], ...about }: Omit<NewSource, "notes">): Source {
  const text = parts.map((part) => part.text).join("\n\n");
  const whole = text + parts.map(({ omitted }) => omitted?.digest ?? "").join("");
  const id = sha256(`${about.address}\n${whole}`).slice(0, 16);
  const fetchedAt = new Date().toISOString();
  return { id, ...about, aliases, fetchedAt, sha256: sha256(whole), characters: text.length };
}

type View = {
  /** Sources at these addresses are not listed, nor is what was computed from them. */
  outdated?: ReadonlySet<string>;
  /** A time. A version that was stored since then is not listed where there is an earlier one. */
  before?: string;
  held?: HeldSource[];
};

/** What a project has really read. One record a source, so that parallel tasks and processes never share a file. */
export class SourceStore {
  readonly #records: Records;
  readonly #view: View;

  constructor(records: Records, view: View = {}) {
    this.#records = records;
    this.#view = view;
  }

  /** The same stored sources, and these beside them. */
  holding(held: HeldSource[]): SourceStore {
    return new SourceStore(this.#records, { ...this.#view, held });
  }

  async add({ notes, ...read }: NewSource): Promise<Source> {
    const source = describeSource(read);
    await this.#records.writeJson(textRecordOf(source.id), read.parts);
    if (notes) await this.#records.writeJson(notesRecordOf(source.id), notes);
    await this.keep(source);
    return source;
  }

  keep(source: Source): Promise<void> {
    return this.#records.writeJson(indexRecordOf(source.id), source);
  }

  async fail(address: string, reason: string): Promise<void> {
    const failure: FailedSource = { address, reason, at: new Date().toISOString() };
    await this.#records.writeJson(`sources/failed/${sha256(address).slice(0, 16)}.json`, failure);
  }

  async list(): Promise<Source[]> {
    const { outdated, before, held = [] } = this.#view;
    const stored = await this.#readAll<Source>("sources/index");
    const all = stored.filter(({ address, inputs = [] }) => ![address, ...inputs].some((each) => outdated?.has(each)));
    const isEarlier = ({ fetchedAt }: Source) => before === undefined || fetchedAt < before;
    // A source that is read again unchanged gets the later time, so one goes only where an earlier version stays.
    const versioned = new Set(all.filter(isEarlier).map(({ address }) => address));
    return [
      ...all.filter((each) => isEarlier(each) || !versioned.has(each.address)),
      ...held.map(({ source }) => source),
    ];
  }

  failures(): Promise<FailedSource[]> {
    return this.#readAll("sources/failed");
  }

  /** Null when the text did not travel with a hand-over, as an attachment's does only on request. */
  async parts({ id }: Source): Promise<SourcePart[] | null> {
    return this.#view.held?.find(({ source }) => source.id === id)?.parts ?? this.#records.readJson(textRecordOf(id));
  }

  async notes(source: Source): Promise<string[]> {
    return (await this.#records.readJson<string[]>(notesRecordOf(source.id))) ?? [];
  }

  async text(source: Source): Promise<SourceText | null> {
    const parts = await this.parts(source);
    return parts && sourceTextOf(source, parts, await tableFilesOf(this.#records, source));
  }

  async #readAll<Value>(folder: string): Promise<Value[]> {
    const names = (await this.#records.list(folder)).filter((name) => name.endsWith(".json"));
    const values = await Promise.all(names.map((name) => this.#records.readJson<Value>(name)));
    return values.filter((value) => value !== null);
  }
}
