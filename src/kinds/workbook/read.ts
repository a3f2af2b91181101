import { knownError } from "../../core/errors.ts";
import type { Book } from "../../formats/calc/book.ts";
import { readBook } from "../../formats/calc/read.ts";
import { wordsOf } from "../../formats/ooxml/chart-points.ts";
import { openPackage } from "../../formats/ooxml/open-package.ts";
import { chartTypesOf } from "../../formats/ooxml/read-chart.ts";
import { child } from "../../formats/ooxml/xml.ts";

export type Contents = { book: Book; charts: { title: string; types: string[] }[] };

/** A workbook's cells and charts. Null for a file that cannot be read, which its other checks report. Run it in a thread. */
export async function readContents(path: string, bytes: Uint8Array): Promise<Contents | null> {
  try {
    const book = await readBook(path, bytes);
    const file = openPackage(bytes, path, /\/worksheets\/[^/]+\.xml$/);
    const roots = file
      .parts()
      .flatMap((part) => (/chart(ex)?\+xml$/i.test(file.contentType(part) ?? "") ? file.xml(part) : []));
    return {
      book,
      charts: roots.map((root) => ({ title: wordsOf(child(root, "chart", "title")), types: chartTypesOf(root) })),
    };
  } catch (error) {
    if (knownError(error)) return null;
    throw error;
  }
}
