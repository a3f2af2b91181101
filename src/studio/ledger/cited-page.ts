import type { CitedPage } from "../../core/ledger.ts";
import type { Passage } from "../../core/source.ts";
import { inThread } from "../../formats/in-thread.ts";
import { pagePictures } from "../../formats/page-pictures.ts";
import { boxesOverPassage } from "../../formats/pdf/letters.ts";
import { decoded } from "../../sources/address.ts";
import type { Records } from "../../store/records.ts";

const WIDTH = 1000;

/** Null unless the attached file shows these very words there, or is a scan: it may have been replaced since. */
export async function citedPage(passage: Passage, records: Records): Promise<CitedPage | null> {
  const { source, locator, text, highlight } = passage;
  const page = Number(/^page=(\d+)/.exec(locator)?.[1]);
  if (source.kind !== "attachment" || source.mediaType !== "application/pdf" || !page || !highlight) return null;
  const record = decoded(source.address).replace("attachment:", "attachments/");
  if (!(await records.exists(record))) return null;
  const bytes = await records.read(record);

  const [letters] = await inThread("readLetters", [bytes, [page]]);
  const boxes = letters && boxesOverPassage(letters, text.slice(highlight.start, highlight.end));
  if (!letters || (!boxes && letters.text.trim())) return null;
  const [{ png = [] } = {}] = await pagePictures(bytes, { width: WIDTH, pages: [page] });
  const picture = `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
  return { page, picture, boxes: boxes ?? [] };
}
