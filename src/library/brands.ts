import { join } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import {
  BLANK_BRAND,
  type BrandFileKey,
  BrandFileKeySchema,
  type BrandKit,
  type BrandValues,
  BrandValuesSchema,
} from "../core/brand.ts";
import { HandoverError, messageOf, parseInput, problemOf } from "../core/errors.ts";
import { folderOf } from "../core/paths.ts";
import { listOf } from "../core/words.ts";
import { namesIn } from "../store/disk.ts";
import { namesClash } from "../store/file-names.ts";
import { Folder } from "../store/folder.ts";
import { newId } from "../store/ids.ts";

/** Its files are paths on disk. One that cannot be read has a `fault`, and is otherwise blank. */
export type SavedBrand = BrandKit & { id: string; default: boolean; fault?: string };

export type NamedBytes = { name: string; bytes: Uint8Array };

/** What is left out stays as it is, and null removes a file. */
export type BrandUpdate = Partial<BrandValues & { default: boolean } & Record<BrandFileKey, NamedBytes | null>>;

const DEFINITION = "brand.json";
/** Holds the id of the default brand, so that there can be only one. */
const DEFAULT = "default";
const FILE_KEYS = BrandFileKeySchema.options;
const path = z.string().optional();
const DefinitionSchema = BrandValuesSchema.extend({ logo: path, deckTemplate: path, wordTemplate: path });

/** The user's brands, each a folder in `brands/` with a brand.json that names its files. */
export class Brands {
  readonly #shelf: Folder;
  readonly #oneAtATime = pLimit(1);

  constructor(home: string) {
    this.#shelf = new Folder(join(home, "brands"));
  }

  async list(): Promise<SavedBrand[]> {
    const chosen = (await this.#shelf.exists(DEFAULT)) && (await this.#shelf.readText(DEFAULT)).trim();
    const brands: SavedBrand[] = [];
    for (const id of await namesIn(this.#shelf.root)) {
      if (await this.#shelf.exists(`${id}/${DEFINITION}`))
        brands.push({ ...(await this.#load(id)), id, default: id === chosen });
    }
    return brands.sort((one, other) => one.name.localeCompare(other.name));
  }

  /** By its id, or its name in any case. */
  async find(wanted: string): Promise<SavedBrand> {
    const all = await this.list();
    const found = all.find(({ id }) => id === wanted) ?? all.find(({ name }) => namesClash(name, wanted.trim()));
    if (found) return found;
    const names = all.map(({ name }) => `"${name}"`);
    throw new HandoverError({
      code: "no-such-brand",
      kind: "not-found",
      problem: `There is no brand "${wanted}".`,
      fix: names.length > 0 ? `Choose ${listOf(names, "disjunction")}.` : "Add it in the Library.",
      fixOnPage: "It may have been deleted. Choose another, or none.",
    });
  }

  create(update: BrandUpdate): Promise<SavedBrand> {
    return this.#oneAtATime(() => this.#save(newId("b"), BLANK_BRAND, update));
  }

  update(wanted: string, update: BrandUpdate): Promise<SavedBrand> {
    return this.#oneAtATime(async () => {
      const { id } = await this.find(wanted);
      return this.#save(id, await this.#definition(id), update);
    });
  }

  remove(wanted: string): Promise<void> {
    return this.#oneAtATime(async () => {
      const brand = await this.find(wanted);
      await this.#shelf.remove(brand.id);
      if (brand.default) await this.#shelf.remove(DEFAULT);
    });
  }

  /** New files go under new names and the definition is written last, so that a save which fails changes nothing. */
  async #save(id: string, before: BrandKit, update: BrandUpdate): Promise<SavedBrand> {
    const { name = before.name, colours = before.colours, fonts = before.fonts, tone = before.tone } = update;
    const all = await this.list();
    if (all.some((other) => other.id !== id && namesClash(other.name, name))) {
      const problem = `There is a brand called "${name}" already.`;
      throw new HandoverError({ code: "name-taken", kind: "conflict", problem, fix: "Give this one another name." });
    }
    const after: BrandKit = { ...before, name, colours, fonts, tone };
    for (const key of FILE_KEYS) {
      const file = update[key];
      if (file !== undefined) after[key] = file ? `${newId(key)}/${file.name}` : undefined;
      if (file) await this.#shelf.write(`${id}/${after[key]}`, file.bytes);
    }
    await this.#shelf.write(`${id}/${DEFINITION}`, `${JSON.stringify(after, null, 2)}\n`);
    for (const key of FILE_KEYS) {
      const old = before[key];
      if (old && old !== after[key]) await this.#shelf.remove(`${id}/${folderOf(old) || old}`);
    }
    if (update.default) await this.#shelf.write(DEFAULT, id);
    else if (update.default === false && all.find((brand) => brand.default)?.id === id)
      await this.#shelf.remove(DEFAULT);
    return this.find(id);
  }

  async #load(id: string): Promise<BrandKit & { fault?: string }> {
    try {
      const kit = await this.#definition(id);
      for (const key of FILE_KEYS) {
        const file = kit[key] && `${id}/${kit[key]}`;
        if (file && !(await this.#shelf.exists(file))) throw unreadable(id, `its file ${kit[key]} is missing`);
        kit[key] = file && (await this.#shelf.resolve(file));
      }
      return kit;
    } catch (error) {
      return { ...BLANK_BRAND, name: id, fault: problemOf(error).problem };
    }
  }

  async #definition(id: string): Promise<BrandKit> {
    const file = `${id}/${DEFINITION}`;
    let value: object;
    try {
      value = JSON.parse(await this.#shelf.readText(file));
    } catch (error) {
      throw unreadable(id, `it is not JSON (${messageOf(error)})`);
    }
    return parseInput(DefinitionSchema, { ...BLANK_BRAND, ...value }, `brands/${file}`, MEND);
  }
}

export const MEND = "Correct that file in the data folder, or delete the brand in the Library.";

function unreadable(id: string, why: string): HandoverError {
  return new HandoverError({
    code: "broken-brand",
    problem: `brands/${id}/${DEFINITION} cannot be used: ${why}.`,
    fix: MEND,
  });
}
