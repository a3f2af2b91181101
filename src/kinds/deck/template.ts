import { readFile } from "node:fs/promises";
import { isTheme } from "../../core/themes.ts";
import { themeFile } from "../../formats/deck/design/built-in.ts";
import { readDesign } from "../../formats/deck/design/design.ts";
import { openTemplate } from "../../formats/deck/design/open-template.ts";
import { composerOf } from "../../formats/deck/layout/compose.ts";
import { paginate } from "../../formats/deck/layout/paginate.ts";
import { ownInThreadWithSharp } from "../../formats/in-thread.ts";
import { installedFonts } from "../../formats/pptx/fonts.ts";
import { type Renderer, renderDeck } from "../../host/render-deck.ts";
import { parseDeck } from "../../sources/deck-markdown/parse.ts";
import { writeDeck } from "./make/write-deck.ts";

const SAMPLE = "---\ntitle: The title of your deck\nsubtitle: A line that says what it is for\n---\n";

/** Throws a HandoverError unless a deck can be built on this file or theme. */
export async function validateTemplate(template: string, name?: string): Promise<void> {
  await ownInThreadWithSharp(import.meta.url, sampleDeck, [template, name]);
}

/** A PNG of a cover in this design. Those of the built-in themes ship with them, and need no LibreOffice. */
export async function previewTemplate(template: string, renderer: Renderer): Promise<Uint8Array> {
  return isTheme(template) ? readFile(themeFile(`${template}.png`)) : renderCover(template, renderer);
}

export async function renderCover(template: string, renderer: Renderer): Promise<Uint8Array> {
  const sample = await ownInThreadWithSharp(import.meta.url, sampleDeck, [template]);
  const { pictures } = await renderDeck(sample, "preview.pptx", renderer);
  return pictures[0] ?? new Uint8Array();
}

export async function sampleDeck(template: string, name?: string): Promise<Uint8Array> {
  const deck = await openTemplate(template, name);
  const outline = parseDeck(SAMPLE);
  const composer = composerOf(outline, {
    design: await readDesign(deck),
    fonts: await installedFonts(),
    pictures: new Map(),
    components: new Map(),
  });
  return writeDeck(deck, outline, paginate(composer, 1), "debug");
}
