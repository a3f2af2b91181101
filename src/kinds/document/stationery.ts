import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { HouseStyle } from "../../core/house-style.ts";
import type { Stationery, WordTemplate } from "../../formats/export/stationery.ts";
import { refuseOversized } from "../../formats/ooxml/open-package.ts";

/** What documents in this style are set on. */
export async function stationeryOf({ wordTemplate }: Partial<HouseStyle>): Promise<Stationery | undefined> {
  return wordTemplate ? { template: await readTemplate(wordTemplate) } : undefined;
}

export async function readTemplate(path: string, name = basename(path)): Promise<WordTemplate> {
  refuseOversized((await stat(path)).size, name);
  return { name, bytes: await readFile(path) };
}
