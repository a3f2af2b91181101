import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { listOf } from "../../core/words.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { isNumber, tokensOf } from "../../formats/loss/tally.ts";
import { textOfMath } from "../../formats/ooxml/math.ts";
import { descendants } from "../../formats/ooxml/xml.ts";
import { pdfPageTexts } from "../../formats/pdf/page-texts.ts";
import { openPresentation } from "../../formats/pptx/presentation.ts";
import { slidesOf } from "../../formats/pptx/sheet.ts";
import { readSlide } from "../../formats/pptx/slide.ts";
import { linesOf } from "../../formats/pptx/slide-text.ts";
import type { Renderer } from "../../host/render-deck.ts";
import type { Converted } from "../delivering.ts";

const MOST_NAMED = 8;

/** A deck as a PDF. A lost figure is a note and no refusal, since a date field or an equation may rightly print otherwise. */
export async function printDeck(file: string, { host, signal }: Renderer): Promise<Converted> {
  const [deck, bytes] = await Promise.all([readFile(file), host.office.toPdf(file, signal)]);
  return { bytes, notes: await ownInThread(import.meta.url, notesOnPrint, [basename(file), deck, bytes], signal) };
}

/** Charts are left out, since they print an axis in place of their values, and so are displayed equations, which are drawn. */
export async function notesOnPrint(name: string, deck: Uint8Array, pdf: Uint8Array): Promise<string[]> {
  const pages = await pdfPageTexts(pdf);
  return slidesOf(openPresentation(deck, name)).flatMap((slide, index) => {
    const written = linesOf(readSlide(slide).blocks.filter(({ type }) => type !== "chart")).join("\n");
    // A narrow box may break a number anywhere.
    const printed = (pages[index] ?? "").normalize("NFKC").replace(/\s/g, "");
    const drawn = new Set(
      descendants(slide.root, "oMathPara").flatMap((equation) => [...tokensOf(textOfMath(equation))]),
    );
    const lost = [...new Set(tokensOf(written))].filter(
      (token) => isNumber(token) && !printed.includes(token) && !drawn.has(token),
    );
    return lost.length > 0 ? `The PDF lacks figures of slide ${index + 1}: ${listOf(lost.slice(0, MOST_NAMED))}.` : [];
  });
}
