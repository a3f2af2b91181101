import { encode as encodeBmp } from "bmp-ts";
import sharp from "sharp";
import { expect, test } from "vitest";
import { HEIC, logo, photo, screenshot, svgOf } from "../../../test/support/photos.ts";
import { preparePicture } from "./prepare.ts";

const prepared = async (image) => preparePicture("a.png", image.toBuffer ? await image.toBuffer() : image);

async function pixelAt({ bytes }, left, top) {
  return [...(await sharp(bytes).extract({ left, top, width: 1, height: 1 }).ensureAlpha().raw().toBuffer())];
}

test.each(["jpeg", "webp", "avif", "tiff"])("a %s photo becomes a JPEG, whatever it is called", async (format) => {
  const picture = await prepared(photo(360, 240).toFormat(format, { quality: 90, effort: 0 }));

  expect(picture).toMatchObject({ type: "jpg", width: 360, height: 240, focus: expect.anything() });
  expect((await sharp(picture.bytes).metadata()).format).toBe("jpeg");
});

test("a phone's HEIC stands upright", async () => {
  const picture = await prepared(HEIC);
  const [red, , blue] = await pixelAt(picture, 8, 8);

  expect(picture).toMatchObject({ type: "jpg", width: 64, height: 128 });
  expect(red - blue).toBeGreaterThan(200);
});

test("a bitmap keeps its colours, and is not taken for transparent", async () => {
  const abgr = Buffer.from([0, 30, 20, 200, 0, 200, 20, 30]);
  const picture = await prepared(encodeBmp({ data: abgr, width: 2, height: 1, bitPP: 24 }).data);

  expect(await pixelAt(picture, 0, 0)).toEqual([200, 20, 30, 255]);
});

test.each([
  ["an SVG", () => logo()],
  ["a WebP", () => sharp(logo()).webp()],
  ["a large PNG", () => sharp(logo("#112233", 2600)).png()],
])("%s logo stays transparent", async (_, make) => {
  const picture = await prepared(make());

  expect(picture.type).toBe("png");
  expect((await pixelAt(picture, 0, 0))[3]).toBe(0);
  expect(picture.focus).toBeUndefined();
});

test.each([
  [
    "a long licence before it",
    (svg) => Buffer.from(`<?xml version="1.0"?>\r\n<!-- ${"Terms. ".repeat(400)} -->\r\n${svg}`),
  ],
  ["UTF-16", (svg) => Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${svg}`, "utf16le")],
])("an SVG saved with %s gives the same picture", async (_, save) => {
  expect(await prepared(save(logo()))).toEqual(await prepared(logo()));
});

test("a large photo is scaled down", async () => {
  expect(await sharp((await prepared(photo(3000, 1000).jpeg())).bytes).metadata()).toMatchObject({
    width: 2400,
    height: 800,
  });
});

test("a photo no longer says where it was taken", async () => {
  const picture = await prepared(
    photo(300, 200)
      .withExif({ IFD3: { GPSLatitude: "51/1 30/1 0/1" } })
      .jpeg(),
  );

  expect((await sharp(picture.bytes).metadata()).exif).toBeUndefined();
});

test("a photo's subject is found, and a screenshot is no photo even as a JPEG", async () => {
  const { focus } = await prepared(photo(1200, 800, [0.8, 0.3]).jpeg());

  expect(Math.hypot(focus.x - 0.8, focus.y - 0.3)).toBeLessThan(0.12);
  expect((await prepared(screenshot().jpeg())).focus).toBeUndefined();
});

test.each(["jpeg", "png", "webp", "gif", "avif", "tiff"])("a cut-off %s is refused by name", async (format) => {
  const whole = await photo(300, 200).toFormat(format, { effort: 1 }).toBuffer();

  await expect(prepared(whole.subarray(0, whole.length * 0.7))).rejects.toThrow(/^a.png is damaged/);
});

test("a cut-off HEIC, a broken SVG and an empty file are refused", async () => {
  await expect(prepared(HEIC.subarray(0, -40))).rejects.toThrow("cut off");
  await expect(prepared(svgOf(9, 9, "<g>"))).rejects.toThrow("cannot be drawn");
  await expect(prepared(Buffer.alloc(0))).rejects.toThrow("is empty");
});

test("a picture of too many pixels is refused from its header", async () => {
  const header = await screenshot(8, 8).png().toBuffer();
  for (const at of [16, 20]) header.writeUInt32BE(30_000, at);

  await expect(prepared(header)).rejects.toThrow("30,000 × 30,000 pixels; the limit is 120 megapixels");
});
