import { openPackage } from "../ooxml/open-package.ts";
import { ROOT } from "../ooxml/package.ts";
import { descendants, type Element } from "../ooxml/xml.ts";

/** Charts, shapes, equations, and fields such as a contents list. */
const OBJECTS = ["drawing", "pict", "object", "oMath", "fldChar", "fldSimple", "hyperlink"];

/** The text of each paragraph of a Word file that holds, or is followed by, something that its Markdown may lack. */
export function paragraphsAboveObjects(name: string, bytes: Uint8Array): Set<string> {
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  const texts = new Set<string>();
  let above = "";
  for (const paragraph of descendants(file.xml(main), "p")) {
    const hasObject = OBJECTS.some((object) => descendants(paragraph, object).length > 0);
    if (hasObject) texts.add(above);
    above = textOf(paragraph) || above;
    if (hasObject) texts.add(above);
  }
  return texts;
}

function textOf(paragraph: Element): string {
  const pieces = descendants(paragraph, "t").map(({ textContent }) => textContent);
  return pieces.join("").trim().normalize();
}
