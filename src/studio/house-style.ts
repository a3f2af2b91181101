import { join } from "node:path";
import { BrandFileKeySchema } from "../core/brand.ts";
import type { HouseStyle } from "../core/house-style.ts";
import { isTheme } from "../core/themes.ts";
import type { Records } from "../store/records.ts";
import type { StoredRequest } from "../store/schema.ts";

/** A project's style, from its own copies of what it was given. A template that was chosen wins over the brand's. */
export function houseStyleOf(records: Records, { template, wordTemplate, brand }: StoredRequest): HouseStyle {
  const locate = (record?: string) => record && (isTheme(record) ? record : join(records.root, record));
  return {
    template: locate(template || brand?.deckTemplate) ?? null,
    wordTemplate: locate(wordTemplate ?? brand?.wordTemplate),
    brand: brand && {
      name: brand.name,
      colours: brand.colours,
      fonts: brand.fonts,
      tone: brand.tone,
      logo: locate(brand.logo),
    },
  };
}

/** The records that hold the templates which the user chose for it. */
export function templateRecordsOf({ template, wordTemplate }: StoredRequest): string[] {
  return [template, wordTemplate].flatMap((record) => (record && !isTheme(record) ? record : []));
}

export function brandRecordsOf({ brand }: StoredRequest): string[] {
  return BrandFileKeySchema.options.flatMap((key) => brand?.[key] ?? []);
}
