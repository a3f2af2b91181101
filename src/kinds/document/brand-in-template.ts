import { posix } from "node:path";
import type { WordFile } from "../../formats/docx/word-file.ts";
import { designOfTemplate } from "../../formats/export/template/look.ts";
import { openTemplate } from "../../formats/export/template/open.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { isOfficeColour } from "../../formats/ooxml/office-colours.ts";
import { referencesIn } from "../../formats/ooxml/package.ts";
import { descendants, type Element } from "../../formats/ooxml/xml.ts";
import { points } from "../../formats/pptx/sheet.ts";
import type { FoundBrand } from "../delivering.ts";
import { readTemplate } from "./stationery.ts";

/** In points. Anything larger is a band or a background. */
const LARGEST_LOGO = { width: 400, height: 160 };

export function brandIn(template: string, name: string): Promise<FoundBrand> {
  return ownInThread(import.meta.url, readBrand, [template, name]);
}

export async function readBrand(template: string, name: string): Promise<FoundBrand> {
  const { word, page } = openTemplate(await readTemplate(template, name));
  const { accents, fonts } = designOfTemplate(word, page);
  const margins = [...word.partsOf("header"), ...word.partsOf("footer")];
  return {
    colours: accents.filter((hex) => !isOfficeColour(hex)),
    fonts: { ...fonts, heading: fonts.heading ?? fonts.body },
    logos: [...new Set(margins.flatMap((part) => logoPartsIn(word, part)))].map((part) => ({
      name: posix.basename(part),
      bytes: word.file.bytes(part),
    })),
  };
}

function logoPartsIn(word: WordFile, part: string): string[] {
  const root = word.xml(part);
  const isSmall = (drawing: Element) => {
    const [extent] = descendants(drawing, "extent");
    return (points(extent, "cx") ?? 0) <= LARGEST_LOGO.width && (points(extent, "cy") ?? 0) <= LARGEST_LOGO.height;
  };
  // Older files draw in VML, which newer ones keep only as a fallback.
  const drawings = descendants(root, "drawing");
  return (drawings.length > 0 ? drawings.filter(isSmall) : descendants(root, "pict"))
    .flatMap(referencesIn)
    .filter(({ element }) => ["blip", "imagedata"].includes(element.localName ?? ""))
    .flatMap(({ id }) => word.file.target(part, id) ?? [])
    .filter((target) => word.file.has(target));
}
