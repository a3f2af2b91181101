import { patchDocument } from "docx";
import { estimatePageNumbersWith } from "docx/layout";
import { proseOf } from "../../../core/markdown/spans.ts";
import { withExtension } from "../../../core/paths.ts";
import { openPackage } from "../../ooxml/open-package.ts";
import { drawComponents, paperInWord } from "../components.ts";
import type { Design } from "../design.ts";
import { isPaged, setInWord } from "../docx.ts";
import { TWIPS_PER_PIXEL } from "../docx-styles.ts";
import type { Manuscript } from "../manuscript.ts";
import { fitted, type Pictures } from "../pictures.ts";
import type { WordTemplate } from "../stationery.ts";
import { type Dressed, dress } from "./dress.ts";
import { forPrint } from "./for-print.ts";
import { designOfTemplate, themeColoursOf } from "./look.ts";
import { openTemplate } from "./open.ts";

/** `name` is the source's. With `toPrint`, the DOCX is only the way to a PDF. */
export type Job = {
  manuscript: Manuscript;
  pictures: Pictures;
  template: WordTemplate;
  name: string;
  toPrint: boolean;
};

/** The rest of the page is for a tall header, and the picture's caption. */
const TALLEST_PICTURE = 0.75;

export async function setInTemplate(job: Job): Promise<Dressed & Pick<Design, "fonts"> & { counts: string[] }> {
  const { word, page } = openTemplate(job.template);
  const manuscript = { ...job.manuscript, design: designOfTemplate(word, page) };
  const { title, subtitle, author, language, design } = manuscript;
  const room = {
    width: page.text.width / TWIPS_PER_PIXEL,
    height: (TALLEST_PICTURE * page.text.height) / TWIPS_PER_PIXEL,
  };
  const pictures = new Map([...job.pictures].map(([url, picture]) => [url, { ...picture, ...fitted(picture, room) }]));
  const notes: string[] = [];
  const counts = await drawComponents(manuscript, paperInWord(manuscript, page.text.width), notes);
  const plain = await setInWord(manuscript, pictures, {}, { ...page.text, themeColours: themeColoursOf(word) });
  const filename = withExtension(job.name, "docx");
  const dressed = dress(plain, word, page, { title, subject: proseOf(subtitle), author, filename, language });
  const set = { ...dressed, notes: [...dressed.notes, ...notes], fonts: design.fonts, counts };
  if (job.toPrint) return { ...set, bytes: forPrint(set.bytes, filename) };
  return isPaged(manuscript) ? { ...set, bytes: await withPageNumbers(set.bytes, filename) } : set;
}

/** Estimates the contents list's page numbers anew, for the template's pages and type. */
async function withPageNumbers(data: Uint8Array, name: string): Promise<Uint8Array> {
  const pageNumbers = estimatePageNumbersWith({ guess: true });
  // The library stamps the time on the archive.
  return openPackage(await patchDocument({ outputType: "uint8array", data, patches: {}, pageNumbers }), name).toBytes();
}
