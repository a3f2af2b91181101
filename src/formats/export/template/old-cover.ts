import { findAll, settingOf } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { localAttribute } from "../../ooxml/xml.ts";

const MOST_CHARACTERS = 500;

/** Whether a template's first page is one of Word's covers, or holds a title and little else. Text cannot be set on it. */
export function opensWithCover({ body, styles }: WordFile): boolean {
  let [characters, hasTitle] = [0, false];
  for (const element of findAll(body, ["docPartGallery", "pStyle", "t", "br", "sectPr"])) {
    const name = element.localName;
    if (name === "docPartGallery" && settingOf(element) === "Cover Pages") return true;
    if (name === "pStyle") hasTitle ||= styles.named(settingOf(element)).name === "title";
    if (name === "t") characters += element.textContent?.length ?? 0;
    if (characters > MOST_CHARACTERS) return false;
    if (name === "sectPr" ? element.parentNode !== body : localAttribute(element, "type") === "page") return hasTitle;
  }
  return false;
}
