import { eachPage, type Page, withPdf } from "./pdfium.ts";

export type PagePicture = { page: number; png: Uint8Array; width: number; height: number };

/** A very long, narrow page would otherwise ask for gigabytes. */
const MAX_ASPECT = 4;
const WITH_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;
const WHITE = 0xffffffff;

/** `pages` count from 1; all of them when left out. */
export async function renderPdfPages(
  bytes: Uint8Array,
  { width = 1280, pages }: { width?: number; pages?: number[] } = {},
): Promise<PagePicture[]> {
  const { default: sharp } = await import("sharp");
  return withPdf("The PDF", bytes, (pdf) =>
    eachPage(pdf, pages, async (page) => {
      const { pixels, ...size } = drawn(page, width);
      const png = await sharp(pixels, { raw: { ...size, channels: 4 } })
        .png()
        .toBuffer();
      return { page: page.number, png, ...size };
    }),
  );
}

/** Four bytes a pixel: red, green, blue and alpha. */
export function drawn(
  { lib, page, form }: Page,
  widest: number,
): { pixels: Uint8Array; width: number; height: number } {
  const [across, down] = [lib.FPDF_GetPageWidthF(page) || 1, lib.FPDF_GetPageHeightF(page) || 1];
  const scale = Math.min(widest / across, (widest * MAX_ASPECT) / down);
  const [width, height] = [Math.max(1, Math.ceil(across * scale - 0.5)), Math.max(1, Math.ceil(down * scale - 0.5))];
  const bitmap = lib.FPDFBitmap_Create(width, height, 1);
  lib.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  lib.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
  lib.FPDF_FFLDraw(form, bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
  const start = lib.FPDFBitmap_GetBuffer(bitmap);
  const pixels = lib.pdfium.HEAPU8.slice(start, start + width * height * 4);
  lib.FPDFBitmap_Destroy(bitmap);
  return { pixels, width, height };
}
