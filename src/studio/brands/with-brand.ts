import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HouseStyle } from "../../core/house-style.ts";
import { Brands } from "../../library/brands.ts";
import { Records } from "../../store/records.ts";
import { houseStyleOf } from "../house-style.ts";
import { chosenBrand, copyOfBrand } from "./copy-brand.ts";

/** Lends the style that a project would have with this brand, where there is no project and no database. */
export async function withBrand<Result>(
  home: string,
  name: string | undefined,
  use: (style: HouseStyle) => Promise<Result>,
): Promise<Result> {
  const brand = await chosenBrand(new Brands(home), name ?? null);
  if (!brand) return use({ template: null });
  const { kit, files } = await copyOfBrand(brand);
  const records = new Records(await mkdtemp(join(tmpdir(), "handover-brand-")));
  try {
    for (const { record, bytes } of files) await records.write(record, bytes);
    return await use(houseStyleOf(records, { brand: kit }));
  } finally {
    await rm(records.root, { recursive: true, force: true });
  }
}
