import fc from "fast-check";
import { expect, test } from "vitest";
import { BrandColourSchema } from "./brand.ts";
import { paletteOf } from "./brand-palette.ts";
import { colourOfHex, contrast } from "./colour.ts";

const ratio = (ink, ground) => contrast(colourOfHex(ink), colourOfHex(ground));
const anyColour = fc.oneof(
  fc.constantFrom("#FFFFFF", "#000000", "#FFFF00", "#777777"),
  fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`),
);

test("text is legible and there are six accents, whatever a brand's colours are", () => {
  const property = fc.property(fc.array(anyColour, { minLength: 1, maxLength: 6 }), (colours) => {
    const { accents, deep, tint, page, link, ink, muted } = paletteOf(colours);
    const pairs = [
      [link, page],
      [link, "FFFFFF"],
      [ink, page],
      [muted, page],
      [deep, "FFFFFF"],
      [tint, deep],
    ];
    for (const [text, ground] of pairs) expect(ratio(text, ground)).toBeGreaterThanOrEqual(4.5);
    expect(accents).toHaveLength(6);
    for (const accent of accents) expect(ratio(accent, "FFFFFF")).toBeGreaterThan(1.35);
    expect(new Set(accents.slice(colours.length)).size).toBe(6 - colours.length);
  });
  fc.assert(property, { seed: 16, numRuns: 500 });
});

test("a brand's colours stay exact and in order, a bright yellow too", () => {
  expect(paletteOf(["#FFC72C", "#0B6E4F"]).accents.slice(0, 2)).toEqual(["FFC72C", "0B6E4F"]);
  expect(paletteOf(["#0B6E4F"]).link).toBe("0B6E4F");
});

test("a colour is taken as people copy it", () => {
  expect([" #0b6e4f ", "0B6E4F", "#fa0"].map((typed) => BrandColourSchema.parse(typed))).toEqual([
    "#0B6E4F",
    "#0B6E4F",
    "#FFAA00",
  ]);
});
