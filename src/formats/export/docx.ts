import { Document, type FileChild, Footer, Packer, PageNumber, Tab, TableOfContents, TextRun } from "docx";
import { estimatePageNumbersWith } from "docx/layout";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { toString as textOf } from "mdast-util-to-string";
import { truncate } from "../../core/words.ts";
import { BlockWriter } from "./docx-blocks.ts";
import { textRun } from "./docx-runs.ts";
import { ACCENT, MARGIN, numberingFor, PAPERS, stylesFor } from "./docx-styles.ts";
import type { Manuscript } from "./manuscript.ts";
import type { Pictures } from "./pictures.ts";

export async function writeDocx(manuscript: Manuscript, pictures: Pictures): Promise<Uint8Array> {
  const { title, language, paper, blocks, notes } = manuscript;
  const width = PAPERS[paper].width - 2 * MARGIN;
  const writer = new BlockWriter(manuscript, pictures, width);
  const children = [...titleOf(manuscript, writer), ...contentsOf(manuscript, writer), ...writer.all(blocks)];
  const footer = writer.paragraph({
    style: "Footer",
    tabStops: [{ type: "right", position: width }],
    children: [textRun(truncate(title, 90)), new TextRun({ children: [new Tab(), PageNumber.CURRENT] })],
  });
  const page = { size: PAPERS[paper], margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } };
  const document = new Document({
    title,
    styles: stylesFor(language),
    footnotes: Object.fromEntries(notes.map((note, index) => [index + 1, { children: writer.note(note) }])),
    numbering: numberingFor(writer.listStarts),
    // So that the contents list shows its page numbers without Word asking to update fields.
    ...(isPaged(manuscript) && { pageNumbers: estimatePageNumbersWith({ guess: true }) }),
    sections: [{ properties: { page }, footers: { default: new Footer({ children: [footer] }) }, children }],
  });
  return repeatable(await Packer.toBuffer(document));
}

function titleOf({ title, titleMarks, subtitle, byline }: Manuscript, writer: BlockWriter): FileChild[] {
  const lines = Object.entries({ Title: title, Subtitle: subtitle, Byline: byline }).filter(
    ([, text]) => title && text,
  );
  const closing = {
    border: { bottom: { style: "single", size: 12, color: ACCENT, space: 12 } },
    spacing: { after: 360 },
  } as const;
  return lines.map(([style, text], index) =>
    writer.paragraph({
      style,
      children: [textRun(text), ...writer.runs.all(index === 0 ? titleMarks : [])],
      ...(index === lines.length - 1 && closing),
    }),
  );
}

/** Laying out more than about 15,000 words would hold up the process for many seconds. */
function isPaged({ contents, blocks }: Manuscript): boolean {
  return contents.length > 0 && textOf(blocks).length <= 100_000;
}

function contentsOf(manuscript: Manuscript, writer: BlockWriter): FileChild[] {
  const { contents, wording } = manuscript;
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
    if (name.endsWith(".xlsx")) return [name, repeatable(part)];
    if (!/\.(xml|rels)$/.test(name)) return [name, part];
    const text = strFromU8(part)
      .replace(/<(dcterms:created|dcterms:modified|dc:creator|cp:lastModifiedBy)\b.*?<\/\1>/g, "")
      .replace(/(?<=(?:r:id|r:embed| Id)=")rId[\w-]{12,}/g, relationship)
      .replace(
        /(<w:bookmark)(?:Start|End) [^>]*?w:id="(\d+)|(<wp:docPr) id="(\d+)/g,
        (tag, mark, first, drawing, second) => tag.replace(/\d+$/, number(`${mark ?? drawing}${first ?? second}`)),
      );
    // Labels next to an axis would be printed over the bars of negative figures, and the library has no option for this.
    return [name, strToU8(text.replaceAll('<c:tickLblPos val="nextTo"/>', '<c:tickLblPos val="low"/>'))];
  });
  return zipSync(Object.fromEntries(parts), { mtime: new Date(2000, 0, 1) });
}
