import type { FailedSource, Source } from "../core/source.ts";
import { AbridgedText } from "./abridged-text.ts";
import { addressKey } from "./address.ts";
import { placeAt } from "./places.ts";
import type { SourceStore } from "./source-store.ts";
import type { SourceText } from "./source-text.ts";

/** What an address leads to. A page that was opened twice and had changed has two texts, the newest first. */
export type Lookup =
  | { state: "found"; texts: SourceText[] }
  | { state: "never-opened"; failure?: FailedSource }
  | { state: "no-such-part"; source: Source; locators: string[] }
  | { state: "text-absent"; source: Source };

/** The stored sources by address, for the length of one check or search: each is read and indexed at most once. */
export class SourceCache {
  readonly #store: SourceStore;
  readonly #byAddress = new Map<string, Source[]>();
  readonly #failures: Map<string, FailedSource>;
  readonly #wholeTexts = new Map<string, Promise<SourceText | null>>();
  readonly #lookups = new Map<string, Lookup>();
  readonly sources: Source[];

  static async of(store: SourceStore): Promise<SourceCache> {
    return new SourceCache(store, await store.list(), await store.failures());
  }

  private constructor(store: SourceStore, sources: Source[], failures: FailedSource[]) {
    this.#store = store;
    this.sources = sources.toSorted((one, other) => other.fetchedAt.localeCompare(one.fetchedAt));
    this.#failures = new Map(failures.map((failure) => [addressKey(failure.address), failure]));
    for (const source of this.sources) {
      for (const key of new Set([source.address, ...source.aliases].map(addressKey))) {
        this.#byAddress.set(key, [...(this.#byAddress.get(key) ?? []), source]);
      }
    }
  }

  sourceAt(address: string): Source | undefined {
    return this.#byAddress.get(addressKey(address))?.[0];
  }

  async lookUp(address: string): Promise<Lookup> {
    const lookup = this.#lookups.get(address) ?? (await this.#find(address));
    this.#lookups.set(address, lookup);
    return lookup;
  }

  async #find(address: string): Promise<Lookup> {
    const versions = this.#byAddress.get(addressKey(address)) ?? [];
    const [source] = versions;
    if (!source) return { state: "never-opened", failure: this.#failures.get(addressKey(address)) };
    const wholes = (await Promise.all(versions.map((version) => this.read(version)))).filter((text) => text !== null);
    if (!wholes[0]) return { state: "text-absent", source };
    for (const whole of wholes) if (whole instanceof AbridgedText) await whole.openAt(address);
    const texts = wholes.flatMap((whole) => placeAt(whole, address) ?? []);
    if (texts.length) return { state: "found", texts };
    return { state: "no-such-part", source, locators: wholes[0].parts.map(({ locator }) => locator).filter(Boolean) };
  }

  /** Null when its text is not here. */
  read(source: Source): Promise<SourceText | null> {
    const text = this.#wholeTexts.get(source.id) ?? this.#store.text(source);
    this.#wholeTexts.set(source.id, text);
    return text;
  }
}
