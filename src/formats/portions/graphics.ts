import { plural } from "../../core/words.ts";
import { paragraphsIn } from "../ooxml/drawing-text.ts";
import { type Package, referencesIn } from "../ooxml/package.ts";
import type { Element } from "../ooxml/xml.ts";
import { chartBlock } from "./chart.ts";
import { escaped } from "./portion.ts";

/** The charts and SmartArt that an element of `part` draws, each as Markdown. */
export function graphicsIn(file: Package, part: string, element: Element): string[] {
  const targets = new Set(referencesIn(element).flatMap(({ id }) => file.target(part, id) ?? []));
  return [...targets].flatMap((target) => {
    const type = (file.has(target) && file.contentType(target)) || "";
    if (/chart(ex)?\+xml$/i.test(type)) return chartBlock(file.xml(target));
    return type.endsWith("diagramData+xml") ? paragraphsIn(file.xml(target)).map(escaped).join("\n\n") : [];
  });
}

/** A chart or table that was pasted as a picture has figures that no code can read. */
export function unreadPictures(file: Package, parts: string[]): string[] {
  const { size } = new Set(parts.flatMap((part) => file.related(part, "image")));
  return size > 0 ? [`${file.name} has ${plural(size, "picture")}. Figures in a picture are not checked.`] : [];
}
