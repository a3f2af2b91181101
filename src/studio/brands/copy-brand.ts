import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type BrandFileKey, BrandFileKeySchema, type BrandKit, hasOwnLook, NO_BRAND } from "../../core/brand.ts";
import { HandoverError, joinAdvice } from "../../core/errors.ts";
import { templatesIn } from "../../kinds/templates.ts";
import { type Brands, MEND, type SavedBrand } from "../../library/brands.ts";

/** `kit` names the records that `files` are to become. */
export type BrandCopy = { kit: BrandKit; files: { record: string; bytes: Uint8Array }[] };

/** Left unsaid, it is the default brand, if there is one. */
export async function chosenBrand(brands: Brands, wanted: string | null | undefined): Promise<SavedBrand | undefined> {
  if (wanted === null || wanted?.trim().toLowerCase() === NO_BRAND) return undefined;
  const brand = wanted ? await brands.find(wanted) : (await brands.list()).find((each) => each.default);
  if (!brand?.fault) return brand;
  throw new HandoverError({ code: "broken-brand", problem: brand.fault, ...joinAdvice(MEND, "Or choose no brand.") });
}

/** All that work needs of a brand, so that nothing which happens to the brand afterwards can change that work. */
export async function copyOfBrand(brand: BrandKit): Promise<BrandCopy> {
  const { name, colours, fonts, tone } = brand;
  const copy: BrandCopy = { kit: { name, colours, fonts, tone }, files: [] };
  function add(key: BrandFileKey, fileName: string, bytes: Uint8Array): void {
    const record = `brand/${key}/${fileName}`;
    copy.kit[key] = record;
    copy.files.push({ record, bytes });
  }
  for (const key of BrandFileKeySchema.options) {
    const path = brand[key];
    if (path) add(key, basename(path), await readFile(path));
  }
  const made = !brand.deckTemplate && hasOwnLook(brand) && (await templatesIn("template").fromBrand?.(brand));
  if (made) add("deckTemplate", made.name, made.bytes);
  return copy;
}
