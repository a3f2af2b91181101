import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { hasOwnLook } from "../../core/brand.ts";
import { paletteOf } from "../../core/brand-palette.ts";
import type { HouseStyle } from "../../core/house-style.ts";
import type { Stationery, WordTemplate } from "../../formats/export/stationery.ts";
import { designOfTemplate } from "../../formats/export/template/look.ts";
import { openTemplate } from "../../formats/export/template/open.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { logoForPaper } from "../../formats/logo.ts";
import { refuseOversized } from "../../formats/ooxml/open-package.ts";

/** What documents in this style are set on. */
export async function stationeryOf({ wordTemplate, brand }: Partial<HouseStyle>): Promise<Stationery | undefined> {
  if (wordTemplate) return { template: await readTemplate(wordTemplate) };
  if (!brand || !hasOwnLook(brand)) return undefined;
  const { colours, fonts, logo } = brand;
  const palette = paletteOf(colours);
  return {
    accents: palette?.accents,
    fonts,
    logo: logo ? await logoForPaper(await readFile(logo), palette?.deep) : undefined,
  };
}

export async function accentsOf({ wordTemplate, brand }: HouseStyle): Promise<string[]> {
  if (wordTemplate) return ownInThread(import.meta.url, accentsOfTemplate, [wordTemplate]);
  return paletteOf(brand?.colours ?? [])?.accents ?? [];
}

export async function accentsOfTemplate(path: string): Promise<string[]> {
  const { word, page } = openTemplate(await readTemplate(path));
  return designOfTemplate(word, page).accents;
}

export async function readTemplate(path: string, name = basename(path)): Promise<WordTemplate> {
  refuseOversized((await stat(path)).size, name);
  return { name, bytes: await readFile(path) };
}
