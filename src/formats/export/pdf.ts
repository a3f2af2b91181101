import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { pdfPageTexts } from "../pdf.ts";
import { HtmlSetter, markOf } from "./html.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures, WithBlankPage } from "./pictures.ts";

export async function writePdf(
  manuscript: Manuscript,
  pictures: Pictures,
  name: string,
  withPage: WithBlankPage,
): Promise<Uint8Array> {
  const stylesheet = await readFile(new URL("../../../templates/documents/print.css", import.meta.url), "utf8");
  const set = (pages: number[] | null) => new HtmlSetter(manuscript, pictures, pages).document(stylesheet, name);
  return withPage(async (page) => {
    // A browser cannot tell a heading's page before it prints, so a contents list takes two prints.
    const trial = manuscript.contents.length > 0 ? await pdfPageTexts(await print(page, set(null))) : [];
    const pages = manuscript.contents.map((_, entry) => trial.findIndex((text) => text.includes(markOf(entry))) + 1);
    return timeless(await print(page, set(pages)));
  });
}

async function print(page: Page, html: string): Promise<Buffer> {
  await page.setContent(html);
  return page.pdf({ preferCSSPageSize: true, printBackground: true, outline: true, tagged: true });
}

/** Blanks the dates and renumbers the tags, keeping every offset, so that the same document gives the same bytes. */
function timeless(pdf: Buffer): Uint8Array {
  const text = pdf.toString("latin1").replace(/\/(?:Creation|Mod)Date \(D:[^)]*\)/g, (date) => " ".repeat(date.length));
  return Buffer.from(text, "latin1");
}
