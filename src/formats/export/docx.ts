import { Document, type FileChild, Footer, Packer, PageNumber, Tab, TableOfContents, TextRun } from "docx";
import { estimatePageNumbersWith } from "docx/layout";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { toString as textOf } from "mdast-util-to-string";
import { seriesColoursIn } from "../../core/markdown/chart.ts";
import { wordingFor } from "../../core/wording.ts";
import { truncate } from "../../core/words.ts";
import { ownInThread } from "../in-thread.ts";
import { installedFonts } from "../pptx/fonts.ts";
import type { Artwork } from "./artwork.ts";
import { BlockWriter } from "./docx-blocks.ts";
import { WordCharts } from "./docx-chart.ts";
import { withMarkedContents } from "./docx-contents.ts";
import { coverSection, headerWith, titlePage } from "./docx-cover.ts";
import { textRun } from "./docx-runs.ts";
import { BODY_FONT, MARGIN, numberingFor, PAPERS, stylesFor, TWIPS_PER_POINT, tableTypeOf } from "./docx-styles.ts";
import { withPlainSigns } from "./docx-symbols.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures } from "./pictures.ts";
import { text } from "./references.ts";
import { TableLayouts } from "./table-layout.ts";

/** A template's page, whose `width` for text is in twips, and the theme that charts may name their colours from. */
export type GivenPage = { width: number; themeColours?: Record<string, string> };

/** In a thread, since laying out the pages for a contents list takes seconds. */
export function writeDocx(manuscript: Manuscript, pictures: Pictures, artwork: Artwork, signal?: AbortSignal) {
  return ownInThread(import.meta.url, setInWord, [manuscript, pictures, artwork], signal);
}

/** On a `given` page, the text is one section, since a letterhead cannot be turned. */
export async function setInWord(
  manuscript: Manuscript,
  pictures: Pictures,
  artwork: Artwork,
  given?: GivenPage,
): Promise<Uint8Array> {
  const { title, language, paper, design, cover, blocks, notes } = manuscript;
  const [width, sidewaysWidth] = [given?.width ?? PAPERS[paper].width - 2 * MARGIN, PAPERS[paper].height - 2 * MARGIN];
  const font = design.fonts.body ?? BODY_FONT;
  const tables = new TableLayouts({
    fonts: await installedFonts(),
    family: font,
    size: tableTypeOf(design),
    upright: width / TWIPS_PER_POINT,
    sideways: given ? undefined : sidewaysWidth / TWIPS_PER_POINT,
  });
  const charts = new WordCharts({ accents: design.accents, colours: seriesColoursIn(blocks), font });
  const writer = new BlockWriter(manuscript, pictures, tables, charts, width);
  const titleLines = titleOf(manuscript, writer);
  const front = cover && !given ? [coverSection(manuscript, artwork, titleLines)] : [];
  const top = !cover ? titleLines : given ? titlePage(manuscript, writer, titleLines) : [];
  const opening = [...top, ...contentsOf(manuscript, writer)];
  const sections = tables.stretches(blocks).map(({ sideways, blocks }, index) => {
    const footer = writer.paragraph({
      style: "Footer",
      tabStops: [{ type: "right", position: sideways ? sidewaysWidth : width }],
      children: [textRun(truncate(title, 90)), new TextRun({ children: [new Tab(), PageNumber.CURRENT] })],
    });
    const size = { ...PAPERS[paper], orientation: sideways ? "landscape" : "portrait" } as const;
    const margin = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN };
    return {
      // The contents list takes the place of its page numbers from the page's width.
      properties: { page: { size: given ? { ...size, width: width + 2 * MARGIN } : size, margin } },
      headers: artwork.logo && { default: headerWith(artwork.logo) },
      footers: { default: new Footer({ children: [footer] }) },
      children: [...(index === 0 ? opening : []), ...writer.all(blocks)],
    };
  });
  const document = new Document({
    title,
    // So that Word offers the document's colours and fonts for what the reader adds.
    theme: {
      colors: given?.themeColours ?? charts.themeColours(),
      fonts: { headings: design.fonts.heading ?? font, body: font },
    },
    styles: stylesFor(language, design),
    footnotes: Object.fromEntries(notes.map((note, index) => [index + 1, { children: writer.note(note) }])),
    numbering: numberingFor(writer.listStarts, design),
    // So that the contents list shows its page numbers without Word asking to update fields.
    ...(isPaged(manuscript) && { pageNumbers: estimatePageNumbersWith({ guess: true }) }),
    sections: [...front, ...sections],
  });
  return charts.addTo(repeatable(await Packer.toBuffer(document)));
}

function titleOf({ titleLine, subtitle, byline, design, cover }: Manuscript, writer: BlockWriter): FileChild[] {
  const all = { Title: titleLine, Subtitle: subtitle, Byline: byline ? [text(byline)] : [] };
  const lines = Object.entries(all).filter(([, line]) => line.length > 0);
  const closing = {
    border: { bottom: { style: "single", size: 12, color: design.accent, space: 12 } },
    spacing: { after: 360 },
  } as const;
  return lines.map(([style, line], index) =>
    writer.paragraph({
      style,
      children: writer.runs.all(line),
      ...(cover ? style === "Byline" && { spacing: { before: 480 } } : index === lines.length - 1 && closing),
    }),
  );
}

/** Laying out more than about 15,000 words would take too long. */
export function isPaged({ contents, blocks }: Manuscript): boolean {
  return contents.length > 0 && textOf(blocks).length <= 100_000;
}

function contentsOf(manuscript: Manuscript, writer: BlockWriter): FileChild[] {
  const { contents, language } = manuscript;
  const wording = wordingFor(language);
  const unpaged = !isPaged(manuscript) && { pageNumbersEntryLevelsRange: "1-2", beginDirty: false };
  if (contents.length === 0) return [];
  const headingStyleRange = contents.some(({ depth }) => depth > 1) ? "1-2" : "1-1";
  return [
    writer.paragraph({ style: "TOCHeading", children: [textRun(wording.contents)] }),
    new TableOfContents(wording.contents, { hyperlink: true, headingStyleRange, ...unpaged }),
  ];
}

/** The library stamps the time, and makes its ids at random or from counters that outlive a document. */
function repeatable(bytes: Uint8Array): Uint8Array {
  const renumber = (prefix: string) => {
    const seen = new Map<string, string>();
    return (id: string) => seen.get(id) ?? seen.set(id, `${prefix}${seen.size + 1}`).get(id) ?? id;
  };
  const [relationship, number] = [renumber("rIdLink"), renumber("")];
  const parts = Object.entries(unzipSync(bytes, { filter: ({ name }) => !name.endsWith("/") })).map(([name, part]) => {
    if (!/\.(xml|rels)$/.test(name)) return [name, part];
    const written = withPlainSigns(withMarkedContents(strFromU8(part)))
      .replace(/<(dcterms:created|dcterms:modified|dc:creator|cp:lastModifiedBy)\b.*?<\/\1>/g, "")
      .replace(/(?<=(?:r:id|r:embed| Id)=")rId[\w-]{12,}/g, relationship)
      .replace(
        /(<w:bookmark)(?:Start|End) [^>]*?w:id="(\d+)|(<wp:docPr) id="(\d+)/g,
        (tag, mark, first, drawing, second) => tag.replace(/\d+$/, number(`${mark ?? drawing}${first ?? second}`)),
      );
    return [name, strToU8(written)];
  });
  return zipSync(Object.fromEntries(parts), { mtime: new Date(2000, 0, 1) });
}
