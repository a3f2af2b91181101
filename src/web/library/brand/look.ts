import type { CSSProperties } from "react";
import { BrandColourSchema, type BrandValues, FontNameSchema } from "../../../core/brand.ts";
import { paletteOf } from "../../../core/brand-palette.ts";

/** What a preview shows until a brand has colours of its own. */
export const STAND_IN_COLOURS = ["#1F5FD6", "#14A3A3", "#F0A02B", "#0F2547", "#D1495B", "#8494AB"];

/** CSS variables from the same palette as the work is made with. What is only half typed is passed over. */
export function lookOf({ colours, fonts }: Pick<BrandValues, "colours" | "fonts">): CSSProperties {
  const valid = colours.flatMap((colour) => BrandColourSchema.safeParse(colour).data ?? []);
  const { accents = [], ...shades } = paletteOf(valid.length > 0 ? valid : STAND_IN_COLOURS) ?? {};
  const family = (name: string | undefined, fallback: string) =>
    FontNameSchema.safeParse(name).success ? `"${name?.trim()}", ${fallback}` : fallback;
  const body = family(fonts.body, "Calibri, Carlito, var(--sans)");
  return Object.fromEntries([
    ...accents.map((hex, index) => [`--brand-${index + 1}`, `#${hex}`]),
    ...Object.entries(shades).map(([name, hex]) => [`--brand-${name}`, `#${hex}`]),
    ["--brand-body", body],
    ["--brand-heading", family(fonts.heading, body)],
  ]);
}
