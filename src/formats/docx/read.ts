import { HandoverError } from "../../core/errors.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { ROOT } from "../ooxml/package.ts";
import { chartsIn, chartTypesOf } from "../ooxml/read-chart.ts";
import type { Reader } from "../reader.ts";
import { readDocument } from "./document.ts";
import { htmlOfBlocks } from "./html.ts";

export const readDocx: Reader = async (name, bytes) => {
  const { blocks, word } = readDocument(name, bytes);
  if (blocks.length === 0 && word.omissions.has("chunk")) {
    throw new HandoverError({
      code: "empty-file",
      problem: `${name} holds only an inserted file that Word has not yet merged into its text.`,
      fix: "Open it in Word, save it again, and use that.",
    });
  }
  return { divisions: [{ place: {}, blocks }], notes: word.omissions.notes() };
};

/** The body as GitHub's Markdown, with footnotes and endnotes as footnotes, and without charts. */
export async function docxToMarkdown(name: string, bytes: Uint8Array): Promise<string> {
  const { markdownOfBlocks } = await import("../content/markdown.ts");
  const { blocks } = readDocument(name, bytes, { placeholders: true });
  return markdownOfBlocks(blocks.filter(({ type }) => type !== "chart"));
}

export function docxToHtml(name: string, bytes: Uint8Array): string {
  return htmlOfBlocks(readDocument(name, bytes, { pictures: true, placeholders: true }).blocks);
}

/** The types of each chart in the text. */
export function chartsOfDocx(name: string, bytes: Uint8Array): string[][] {
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  const hasCharts = file.relationships(main).some(({ type }) => /\/chart(Ex)?$/.test(type));
  return hasCharts ? chartsIn(file, main, file.xml(main)).map(chartTypesOf) : [];
}
