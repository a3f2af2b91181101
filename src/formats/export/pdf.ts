import { readFile } from "node:fs/promises";
import { toString as textOf } from "mdast-util-to-string";
import type { Page } from "playwright-core";
import { HandoverError } from "../../core/errors.ts";
import { inThread } from "../in-thread.ts";
import { mathsStylesheet } from "../maths/printed.ts";
import { charactersInWords, glyphWarnings, installAdvice, isLetter, undrawable } from "../missing-glyphs.ts";
import { type Fonts, installedFonts } from "../pptx/fonts.ts";
import type { Artwork } from "./artwork.ts";
import type { Paper } from "./components.ts";
import { HtmlWriter, markOf } from "./html.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures, WithBlankPage } from "./pictures.ts";
import { TableLayouts } from "./table-layout.ts";

/** As in print.css: its list of sans fonts, and in points the width of the text between its margins. */
const SANS = ["Noto Sans", "Segoe UI", "Helvetica Neue", "Liberation Sans"];
const TEXT_WIDTHS = { a4: { upright: 453, sideways: 700 }, letter: { upright: 470, sideways: 650 } };
const STAMPS = /\/(?:Creation|Mod)Date ?\(D:[^)]*\)|\/ID \[ <\w{32}>\s<\w{32}> \]|\/DocChecksum \/\w{32}/g;

export async function printedPaperOf({ design, paper, language }: Manuscript): Promise<Paper> {
  const { has } = await installedFonts();
  const [heading, body] = [design.fonts.heading, design.fonts.body].map((family) =>
    family && has(family) ? family : undefined,
  );
  return { width: TEXT_WIDTHS[paper].upright, body: body ?? SANS.find(has) ?? "sans-serif", heading, language };
}

export async function writePdf(
  manuscript: Manuscript,
  pictures: Pictures,
  artwork: Artwork,
  name: string,
  withPage: WithBlankPage,
  notes: string[],
): Promise<Uint8Array> {
  const stylesheet = await readFile(new URL("../../../templates/documents/print.css", import.meta.url), "utf8");
  const fonts = await installedFonts();
  const { body: family } = await printedPaperOf(manuscript);
  const tables = new TableLayouts({ fonts, family, size: 9, ...TEXT_WIDTHS[manuscript.paper] });
  const html = (pages: number[] | null) =>
    new HtmlWriter(manuscript, pictures, tables, pages).document(stylesheet + mathsStylesheet(), name, artwork);
  await checkFonts(manuscript, name, notes);
  return withPage(async (page) => {
    // A browser cannot tell a heading's page before it prints, so a contents list takes two prints.
    const trial = manuscript.contents.length > 0 ? await inThread("pdfPageTexts", [await print(page, html(null))]) : [];
    const pages = manuscript.contents.map((_, entry) => trial.findIndex((text) => text.includes(markOf(entry))) + 1);
    return timeless(await print(page, html(pages)));
  });
}

/** Says in `notes` which of the document's fonts and symbols this machine lacks. */
export async function checkFonts(manuscript: Manuscript, name: string, notes: string[]): Promise<void> {
  const { title, subtitle, byline, blocks, design } = manuscript;
  const fonts = await installedFonts();
  const text = title + byline + textOf([...subtitle, ...blocks, ...manuscript.notes.flat()]);
  refuseMissingLetters(text, fonts, name);
  notes.push(...glyphWarnings(text, fonts, "the PDF has"));
  for (const family of new Set(Object.values(design.fonts)))
    if (family && !fonts.has(family)) notes.push(`The font ${family} is not installed here, so the PDF has another.`);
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

/** Blanks the dates, and the ids that are made from them, keeping every offset. So the same document gives the same bytes. */
export function timeless(pdf: Uint8Array): Uint8Array {
  const text = Buffer.from(pdf)
    .toString("latin1")
    .replace(STAMPS, (stamp) => " ".repeat(stamp.length));
  return Buffer.from(text, "latin1");
}
