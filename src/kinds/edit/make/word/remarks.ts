import { descendants } from "../../../../formats/ooxml/xml.ts";
import { clausesOf } from "./clauses.ts";
import type { Manuscript } from "./manuscript.ts";
import { isInContents } from "./search.ts";
import { MADE_BY, STRUCK_BY } from "./tracking.ts";

/** What followed from the changes, and is left for a person to do. */
export function remarksOn(manuscript: Manuscript): string[] {
  const own = [...manuscript.remarks.values()].flatMap((remark) => remark() ?? []);
  return hasStaleContents(manuscript) ? [...own, "Headings changed, so update the table of contents in Word."] : own;
}

function hasStaleContents(manuscript: Manuscript): boolean {
  const headings = [...clausesOf(manuscript).values()].filter(({ heading }) => heading !== undefined);
  return (
    headings.some(({ paragraph }) =>
      descendants(paragraph).some((one) => one.hasAttribute(MADE_BY) || one.hasAttribute(STRUCK_BY)),
    ) && manuscript.paragraphs.some((one) => isInContents(manuscript, one))
  );
}
