import { dirname } from "node:path";
import { expect, test } from "vitest";
import { plainStyle } from "../deck/design/layout-markup.ts";
import { listFaces, readFontFolders } from "./font-catalogue.ts";
import { fontsFrom, installedFonts } from "./fonts.ts";
import { measure } from "./measure.ts";

const fonts = await installedFonts();
const style = { ...plainStyle("body", 20, undefined), typeface: { family: "Arial" } };
const extentOf = (text, width) => measure([{ ...style, runs: [{ ...style, text }] }], width, fonts);

test.runIf(fonts.has("Arial"))("text is wrapped by the widths of its letters, not by their number", () => {
  expect(extentOf("WWWW", 1000).width).toBeCloseTo(4 * 0.944 * 20, 0);
  expect(extentOf("iiii iiii iiii", 100).lines).toBe(1);
  expect(extentOf("WWWW WWWW WWWW", 100)).toMatchObject({ lines: 3, height: 72, breaksWord: false });
  expect(extentOf("WWWWWWWW", 100)).toMatchObject({ lines: 2, breaksWord: true });
});

test("Chinese breaks between any two characters, but no line starts with a full stop", () => {
  expect(extentOf("一二三四五六七八九十", 101)).toMatchObject({ lines: 2, breaksWord: false });
  expect(extentOf("一二三四五。七八九十", 101).lines).toBe(3);
});

const arial = (await listFaces()).find(({ families }) => families.includes("liberation sans"));

test.runIf(arial)("without fontconfig, fonts are found in their folders and measure the same", async () => {
  const found = await fontsFrom(await readFontFolders([dirname(arial.file)]));

  expect(found.advance("W", "Arial", true)).toBe(fonts.advance("W", "Arial", true));
  expect([found.canDraw("é"), found.canDraw("\u{10FFF0}")]).toEqual([true, false]);
});
