import { readFile } from "node:fs/promises";
import { basename, dirname, parse } from "node:path";
import { Readable } from "node:stream";
import {
  BLANK_BRAND,
  type Brand,
  type BrandChange,
  type BrandDraft,
  type BrandFile,
  type BrandFileKey,
  BrandFileKeySchema,
  BrandNameSchema,
  FontNameSchema,
  MAX_BRAND_COLOURS,
} from "../../core/brand.ts";
import { HandoverError, knownError } from "../../core/errors.ts";
import { slotOfTemplate } from "../../core/house-style.ts";
import { withExtension } from "../../core/paths.ts";
import type { Upload } from "../../core/requests.ts";
import { asLogoPng, readLogo } from "../../formats/logo.ts";
import { templatesFor } from "../../kinds/templates.ts";
import type { BrandUpdate, NamedBytes, SavedBrand } from "../../library/brands.ts";
import type { Studio } from "../studio.ts";
import type { TemplateShelf } from "../template-shelf.ts";

const TEMPLATE_KEYS = { template: "deckTemplate", wordTemplate: "wordTemplate" } as const;
const WANTED = { deckTemplate: "a .pptx or .potx file", wordTemplate: "a .docx or .dotx file" };

/** Brands as the API has them: their files come in as uploads, and go out as previews. */
export class BrandShelf {
  readonly #studio: Studio;
  readonly #templates: TemplateShelf;

  constructor(studio: Studio, templates: TemplateShelf) {
    this.#studio = studio;
    this.#templates = templates;
  }

  async list(): Promise<Brand[]> {
    return Promise.all((await this.#studio.brands.list()).map(viewOf));
  }

  async read(id: string): Promise<Brand> {
    return viewOf(await this.#studio.brands.find(id));
  }

  async create(change: BrandChange): Promise<Brand> {
    return viewOf(await this.#studio.brands.create(await this.#withFiles(change)));
  }

  async update(id: string, change: BrandChange): Promise<Brand> {
    return viewOf(await this.#studio.brands.update(id, await this.#withFiles(change)));
  }

  /** The logo, or a sample in a template, as PNG. */
  async preview(id: string, key: BrandFileKey, signal: AbortSignal): Promise<Uint8Array> {
    const brand = await this.#studio.brands.find(id);
    const file = brand[key];
    if (file) return key === "logo" ? readFile(file) : this.#templates.sampleOf(file, signal);
    const problem = `The brand "${brand.name}" has no ${key}.`;
    throw new HandoverError({ code: "no-such-file", kind: "not-found", problem, fix: "Add one to the brand." });
  }

  /** An uploaded picture, as it would be saved. */
  async logoOf(uploadId: string): Promise<NamedBytes> {
    const { name, location } = await this.#studio.uploads.locate(uploadId);
    return { name: withExtension(name, "png"), bytes: await asLogoPng(name, await readFile(location)) };
  }

  async draftLogo({ id }: Upload): Promise<BrandFile> {
    const { name, bytes } = await this.logoOf(id);
    return { name, upload: id, previewUrl: `/api/brand-drafts/logos/${id}`, suits: (await readLogo(bytes)).suits };
  }

  /** What a template shows of its brand. Nothing is saved. */
  async draft({ id }: Upload): Promise<BrandDraft> {
    const { name, location } = await this.#studio.uploads.locate(id);
    const templates = templatesFor(name);
    await templates.validate(location, name);
    const { colours, fonts, logos } = await templates.brandIn(location, name);
    const notes: string[] = [];
    const logo = await this.#firstReadable(logos, notes);
    const font = (family: string | undefined) => FontNameSchema.safeParse(family).data;
    if (colours.length === 0) notes.push(`${name} has no colours of its own.`);
    if (logos.length === 0) notes.push(`No logo was found in ${name}.`);
    return {
      ...BLANK_BRAND,
      name: BrandNameSchema.safeParse(parse(name).name.replace(/[_-]+/g, " ")).data ?? BLANK_BRAND.name,
      colours: colours.slice(0, MAX_BRAND_COLOURS).map((hex) => `#${hex}`),
      fonts: { heading: font(fonts.heading), body: font(fonts.body) },
      logo,
      deckTemplate: null,
      wordTemplate: null,
      [TEMPLATE_KEYS[templates.slot]]: { name, upload: id, previewUrl: `/api/studio/templates/${id}/preview` },
      notes,
    };
  }

  async #firstReadable(logos: NamedBytes[], notes: string[]): Promise<BrandFile | null> {
    for (const { name, bytes } of logos) {
      try {
        const png = await asLogoPng(name, bytes);
        return await this.draftLogo(await this.#studio.uploads.add("logo.png", Readable.from([png])));
      } catch (error) {
        const refusal = knownError(error);
        if (!refusal) throw error;
        notes.push(`A picture that may be the logo was left out. ${refusal.problem}`);
      }
    }
    return null;
  }

  async #withFiles({ logo, deckTemplate, wordTemplate, ...values }: BrandChange): Promise<BrandUpdate> {
    const uploads = { logo, deckTemplate, wordTemplate };
    const update: BrandUpdate = values;
    for (const key of BrandFileKeySchema.options) {
      const id = uploads[key];
      if (id === null) update[key] = null;
      else if (id !== undefined) update[key] = await (key === "logo" ? this.logoOf(id) : this.#templateOf(key, id));
    }
    return update;
  }

  async #templateOf(key: keyof typeof WANTED, uploadId: string): Promise<NamedBytes> {
    const { name, location } = await this.#studio.uploads.locate(uploadId);
    if (TEMPLATE_KEYS[slotOfTemplate(name)] !== key) {
      const problem = `${name} is not ${WANTED[key]}.`;
      throw new HandoverError({ code: "unusable-template", problem, fix: `Give ${WANTED[key]} as ${key}.` });
    }
    await templatesFor(name).validate(location, name);
    return { name, bytes: await readFile(location) };
  }
}

async function viewOf({ logo, deckTemplate, wordTemplate, ...brand }: SavedBrand): Promise<Brand> {
  // A file that is replaced lies in a new folder, whose name keeps a browser from showing the old one.
  const fileOf = (key: BrandFileKey, path: string) => ({
    name: basename(path),
    previewUrl: `/api/brands/${encodeURIComponent(brand.id)}/${key}?v=${encodeURIComponent(basename(dirname(path)))}`,
  });
  // A logo that was spoilt on disk must not keep its brand from being listed, and so from being mended.
  const suits = logo
    ? (
        await readFile(logo)
          .then(readLogo)
          .catch(() => null)
      )?.suits
    : undefined;
  return {
    ...brand,
    logo: logo ? { ...fileOf("logo", logo), suits } : null,
    deckTemplate: deckTemplate ? fileOf("deckTemplate", deckTemplate) : null,
    wordTemplate: wordTemplate ? fileOf("wordTemplate", wordTemplate) : null,
  };
}
