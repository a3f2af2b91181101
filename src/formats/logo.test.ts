import sharp from "sharp";
import { expect, test } from "vitest";
import { logoPng, logoSvg } from "../../test/support/brands.ts";
import { asLogoPng, logoForPaper, readLogo } from "./logo.ts";

test.each([
  ["#12355B", "light"],
  ["#FFFFFF", "dark"],
  ["#F2A541", "both"],
])("a logo in %s suits %s backgrounds", async (colour, suits) => {
  expect(await readLogo(await logoPng(colour))).toMatchObject({ suits });
});

test("a JPEG loses its white margins, and a coloured tile keeps its own", async () => {
  const on = async (background) =>
    readLogo(await asLogoPng("logo.jpg", await sharp(logoSvg()).flatten({ background }).jpeg().toBuffer()));

  expect((await on("#FFFFFF")).height).toBeLessThan(50);
  expect(await on("#FFD200")).toMatchObject({ width: 200, height: 100 });
});

test("only a white logo is set on a plate for paper", async () => {
  const dark = await logoPng();
  const plated = await sharp(await logoForPaper(await logoPng("#FFFFFF"), "0F2547"))
    .raw()
    .toBuffer();

  expect([...plated.subarray(0, 3)]).toEqual([0x0f, 0x25, 0x47]);
  expect(await logoForPaper(dark)).toBe(dark);
});

test("a picture that shows nothing, as a white logo saved on white, is refused", async () => {
  const onWhite = await sharp(logoSvg("#FFFFFF")).flatten({ background: "#FFFFFF" }).jpeg().toBuffer();

  await expect(asLogoPng("logo.jpg", onWhite)).rejects.toThrow("logo.jpg is blank");
  await expect(asLogoPng("logo.svg", logoSvg("none"))).rejects.toThrow("logo.svg is blank");
});
