import { docxToMarkdown } from "../docx/read.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { ROOT } from "../ooxml/package.ts";
import { attribute, child, descendants, type Element } from "../ooxml/xml.ts";
import { graphicsIn, unreadPictures } from "./graphics.ts";
import { escaped, type Portion, type Portions } from "./portion.ts";

/** The text with its tables and notes, then what Markdown lacks of it: charts, SmartArt and newer text boxes. */
export async function portionsOfWord(name: string, bytes: Uint8Array): Promise<Portions> {
  const portions: Portion[] = [{ markdown: await docxToMarkdown(name, bytes), at: {}, hasLines: true }];
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  let heading: string | undefined;
  for (const paragraph of descendants(file.xml(main), "p")) {
    if (/^(heading|title)/i.test(attribute(child(paragraph, "pPr", "pStyle"), "val") ?? ""))
      heading = textOf(paragraph);
    for (const drawing of descendants(paragraph, "drawing")) {
      for (const markdown of graphicsIn(file, main, drawing)) portions.push({ markdown, at: { heading } });
      // Word writes each text box twice, and the copy for older programs has been read with the text.
      if (drawing.parentNode?.localName === "Choice" && hasOlderCopy(drawing)) continue;
      const boxed = descendants(drawing, "txbxContent").flatMap((box) => descendants(box, "p").map(textOf));
      if (boxed.length) portions.push({ markdown: boxed.map(escaped).join("\n\n"), at: { part: "text box", heading } });
    }
  }
  return { portions, notes: unreadPictures(file, [main]) };
}

function hasOlderCopy(drawing: Element): boolean {
  return descendants(child(drawing.parentNode?.parentNode as Element, "Fallback"), "txbxContent").length > 0;
}

function textOf(paragraph: Element): string {
  return descendants(paragraph)
    .map(({ localName, textContent }) => (localName === "t" ? textContent : /^(tab|br)$/.test(localName ?? "") && " "))
    .filter(Boolean)
    .join("");
}
