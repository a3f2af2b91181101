import { readFile } from "node:fs/promises";
import { toString as textOf } from "mdast-util-to-string";
import type { Page } from "playwright-core";
import { HandoverError } from "../../core/errors.ts";
import { inThread } from "../in-thread.ts";
import { mathsStylesheet } from "../maths/printed.ts";
import { charactersInWords, glyphWarnings, installAdvice, isLetter, undrawable } from "../missing-glyphs.ts";
import { type Fonts, installedFonts } from "../pptx/fonts.ts";
import { HtmlWriter, markOf } from "./html.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures, WithBlankPage } from "./pictures.ts";
import { TableLayouts } from "./table-layout.ts";

/** As in print.css: its list of sans fonts, and in points the width of the text between its margins. */
const SANS = ["Noto Sans", "Segoe UI", "Helvetica Neue", "Liberation Sans"];
const TEXT_WIDTHS = { a4: { upright: 453, sideways: 700 }, letter: { upright: 470, sideways: 650 } };

export async function writePdf(
  manuscript: Manuscript,
  pictures: Pictures,
  name: string,
  withPage: WithBlankPage,
  notes: string[],
): Promise<Uint8Array> {
  const stylesheet = await readFile(new URL("../../../templates/documents/print.css", import.meta.url), "utf8");
  const fonts = await installedFonts();
  const family = SANS.find(fonts.has) ?? "sans-serif";
  const tables = new TableLayouts({ fonts, family, size: 9, ...TEXT_WIDTHS[manuscript.paper] });
  const html = (pages: number[] | null) =>
    new HtmlWriter(manuscript, pictures, tables, pages).document(stylesheet + mathsStylesheet(), name);
  const { title, subtitle, byline, blocks } = manuscript;
  const text = title + byline + textOf([...subtitle, ...blocks, ...manuscript.notes.flat()]);
  refuseMissingLetters(text, fonts, name);
  notes.push(...glyphWarnings(text, fonts, "the PDF has"));
  return withPage(async (page) => {
    // A browser cannot tell a heading's page before it prints, so a contents list takes two prints.
    const trial = manuscript.contents.length > 0 ? await inThread("pdfPageTexts", [await print(page, html(null))]) : [];
    const pages = manuscript.contents.map((_, entry) => trial.findIndex((text) => text.includes(markOf(entry))) + 1);
    return timeless(await print(page, html(pages)));
  });
}

/** A missing symbol is worth a warning. Without its letters, the document could not be read at all. */
function refuseMissingLetters(text: string, fonts: Fonts, name: string): void {
  const missing = undrawable(text, fonts).filter(isLetter);
  if (missing.length === 0) return;
  throw new HandoverError({
    code: "missing-font",
    kind: "setup",
    problem: `${name} cannot be printed: no installed font has ${charactersInWords(missing)}.`,
    fix: `${installAdvice(missing)}, or export it as DOCX.`,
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
