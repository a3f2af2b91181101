import { Document, type FileChild, Footer, Packer, PageNumber, Tab, TableOfContents, TextRun } from "docx";
import { estimatePageNumbersWith } from "docx/layout";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { toString as textOf } from "mdast-util-to-string";
import { seriesColoursIn } from "../../core/markdown/chart.ts";
import { wordingFor } from "../../core/wording.ts";
import { truncate } from "../../core/words.ts";
import { ownInThread } from "../in-thread.ts";
import { installedFonts } from "../pptx/fonts.ts";
import { BlockWriter } from "./docx-blocks.ts";
import { WordCharts } from "./docx-chart.ts";
import { withMarkedContents } from "./docx-contents.ts";
import { textRun } from "./docx-runs.ts";
import {
  ACCENT,
  BODY_FONT,
  MARGIN,
  numberingFor,
  PAPERS,
  stylesFor,
  TABLE_TYPE,
  TWIPS_PER_POINT,
} from "./docx-styles.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures } from "./pictures.ts";
import { text } from "./references.ts";
import { TableLayouts } from "./table-layout.ts";

/** In a thread, since laying out the pages for a contents list takes seconds. */
export function writeDocx(manuscript: Manuscript, pictures: Pictures, signal?: AbortSignal): Promise<Uint8Array> {
  return ownInThread(import.meta.url, setInWord, [manuscript, pictures], signal);
}

export async function setInWord(manuscript: Manuscript, pictures: Pictures): Promise<Uint8Array> {
  const { title, language, paper, blocks, notes } = manuscript;
  const [width, sidewaysWidth] = [PAPERS[paper].width - 2 * MARGIN, PAPERS[paper].height - 2 * MARGIN];
  const tables = new TableLayouts({
    fonts: await installedFonts(),
    family: BODY_FONT,
    size: TABLE_TYPE,
    upright: width / TWIPS_PER_POINT,
    sideways: sidewaysWidth / TWIPS_PER_POINT,
  });
  const charts = new WordCharts({ colours: seriesColoursIn(blocks), font: BODY_FONT });
  const writer = new BlockWriter(manuscript, pictures, tables, charts, width);
  const opening = [...titleOf(manuscript, writer), ...contentsOf(manuscript, writer)];
  const sections = tables.stretches(blocks).map(({ sideways, blocks }, index) => {
    const footer = writer.paragraph({
      style: "Footer",
      tabStops: [{ type: "right", position: sideways ? sidewaysWidth : width }],
      children: [textRun(truncate(title, 90)), new TextRun({ children: [new Tab(), PageNumber.CURRENT] })],
    });
    const size = { ...PAPERS[paper], orientation: sideways ? "landscape" : "portrait" } as const;
    return {
      properties: { page: { size, margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } } },
      footers: { default: new Footer({ children: [footer] }) },
      children: [...(index === 0 ? opening : []), ...writer.all(blocks)],
    };
  });
  const document = new Document({
    title,
    theme: { colors: charts.themeColours() },
    styles: stylesFor(language),
    footnotes: Object.fromEntries(notes.map((note, index) => [index + 1, { children: writer.note(note) }])),
    numbering: numberingFor(writer.listStarts),
    // So that the contents list shows its page numbers without Word asking to update fields.
    ...(isPaged(manuscript) && { pageNumbers: estimatePageNumbersWith({ guess: true }) }),
    sections,
  });
  return charts.addTo(repeatable(await Packer.toBuffer(document)));
}

function titleOf({ titleLine, subtitle, byline }: Manuscript, writer: BlockWriter): FileChild[] {
  const all = { Title: titleLine, Subtitle: subtitle, Byline: byline ? [text(byline)] : [] };
  const lines = Object.entries(all).filter(([, line]) => line.length > 0);
  const closing = {
    border: { bottom: { style: "single", size: 12, color: ACCENT, space: 12 } },
    spacing: { after: 360 },
  } as const;
  return lines.map(([style, line], index) =>
    writer.paragraph({
      style,
      children: writer.runs.all(line),
      ...(index === lines.length - 1 && closing),
    }),
  );
}

/** Laying out more than about 15,000 words would take too long. */
function isPaged({ contents, blocks }: Manuscript): boolean {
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
    const written = withMarkedContents(strFromU8(part))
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
