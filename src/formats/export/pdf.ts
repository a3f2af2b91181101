import { readFile } from "node:fs/promises";
import { toString as textOf } from "mdast-util-to-string";
import type { Page } from "playwright-core";
import { HandoverError } from "../../core/errors.ts";
import { inThread } from "../in-thread.ts";
import { installedFonts } from "../pptx/fonts.ts";
import { HtmlWriter, markOf } from "./html.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures, WithBlankPage } from "./pictures.ts";

export async function writePdf(
  manuscript: Manuscript,
  pictures: Pictures,
  name: string,
  withPage: WithBlankPage,
): Promise<Uint8Array> {
  const stylesheet = await readFile(new URL("../../../templates/documents/print.css", import.meta.url), "utf8");
  const html = (pages: number[] | null) => new HtmlWriter(manuscript, pictures, pages).document(stylesheet, name);
  await refuseMissingGlyphs(textOf([...manuscript.blocks, ...manuscript.notes.flat()]) + manuscript.title, name);
  return withPage(async (page) => {
    // A browser cannot tell a heading's page before it prints, so a contents list takes two prints.
    const trial = manuscript.contents.length > 0 ? await inThread("pdfPageTexts", [await print(page, html(null))]) : [];
    const pages = manuscript.contents.map((_, entry) => trial.findIndex((text) => text.includes(markOf(entry))) + 1);
    return timeless(await print(page, html(pages)));
  });
}

/** A browser prints a box for a character that no font has, and the PDF's text still reads as if all were well. */
async function refuseMissingGlyphs(text: string, name: string): Promise<void> {
  const unusual = new Set(text.match(/[^\P{L}\0-\u024f]/gu));
  if (unusual.size === 0) return;
  const fonts = await installedFonts();
  const missing = [...unusual].filter((character) => !fonts.canDraw(character));
  if (missing.length === 0 || fonts.count === 0) return;
  throw new HandoverError({
    code: "missing-font",
    kind: "setup",
    problem: `${name} cannot be printed: no installed font has ${missing.slice(0, 8).join(" ")}.`,
    fix: "Install a font for its script (for Chinese, Japanese and Korean: apt install fonts-noto-cjk), or export it as DOCX.",
  });
}

async function print(page: Page, html: string): Promise<Buffer> {
  await page.setContent(html);
  return page.pdf({ preferCSSPageSize: true, printBackground: true, outline: true, tagged: true });
}

/** Blanks the dates, keeping every offset, so that the same document gives the same bytes. */
function timeless(pdf: Buffer): Uint8Array {
  const text = pdf.toString("latin1").replace(/\/(?:Creation|Mod)Date \(D:[^)]*\)/g, (date) => " ".repeat(date.length));
  return Buffer.from(text, "latin1");
}
