import { docxToMarkdown } from "../docx/read.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { ROOT } from "../ooxml/package.ts";
import { chartsIn } from "../ooxml/read-chart.ts";
import { attribute, child, descendants, type Element } from "../ooxml/xml.ts";
import { chartBlock } from "./chart.ts";
import { unreadPictures } from "./graphics.ts";
import type { Portion, Portions } from "./portion.ts";

/** The text with its tables, notes and text boxes, then its charts. */
export async function portionsOfWord(name: string, bytes: Uint8Array): Promise<Portions> {
  const portions: Portion[] = [{ markdown: await docxToMarkdown(name, bytes), at: {}, hasLines: true }];
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  let heading: string | undefined;
  for (const paragraph of descendants(file.xml(main), "p")) {
    if (/^(heading|title)/i.test(attribute(child(paragraph, "pPr", "pStyle"), "val") ?? ""))
      heading = textOf(paragraph);
    for (const chart of chartsIn(file, main, paragraph))
      portions.push({ markdown: chartBlock(chart), at: { heading } });
  }
  return { portions, notes: unreadPictures(file, [main]) };
}

function textOf(paragraph: Element): string {
  return descendants(paragraph)
    .map(({ localName, textContent }) => (localName === "t" ? textContent : /^(tab|br)$/.test(localName ?? "") && " "))
    .filter(Boolean)
    .join("");
}
