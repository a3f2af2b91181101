import { settingOf } from "../../docx/markup.ts";
import { WordFile } from "../../docx/word-file.ts";
import { child, children, descendants, type Element, localAttribute, markupOf, remove, xml } from "../../ooxml/xml.ts";
import type { Particulars } from "./fields.ts";
import { numberHeadings } from "./headings.ts";
import { Letterhead } from "./letterhead.ts";
import { mergeLists } from "./lists.ts";
import { copyOf, elementOf, WORD } from "./markup.ts";
import type { Page } from "./page.ts";
import { StyleSheet } from "./styles.ts";

/** The settings that bear on how pages look, in the schema's order. The others hold the old document's history. */
const SETTINGS =
  "displayBackgroundShape embedTrueTypeFonts mirrorMargins bordersDoNotSurroundHeader bordersDoNotSurroundFooter gutterAtTop defaultTabStop evenAndOddHeaders characterSpacingControl footnotePr endnotePr compat themeFontLang clrSchemeMapping".split(
    " ",
  );
const OUR_SETTINGS = ["footnotePr", "endnotePr", "compat"];

export type Dressed = { bytes: Uint8Array; headingNumbers: string[]; notes: string[] };

/**
 * Gives a written document a template's pages, styles, lists and theme. Only what is named here is taken from the
 * template, so nothing else of it can come along.
 */
export function dress(
  bytes: Uint8Array,
  template: WordFile,
  page: Page,
  about: Particulars & { language: string },
): Dressed {
  const written = new WordFile(about.filename, bytes, {});
  const { file, main, body } = written;
  const { language, ...particulars } = about;
  file.unrelate(main, ({ kind }) => kind === "header" || kind === "footer");
  file.prune();
  const letterhead = new Letterhead(template, written, particulars);
  const replace = (kind: string, root: Element | undefined) => {
    const [[from = ""], [to]] = [template.partsOf(kind), written.partsOf(kind)];
    if (!root || !to) return;
    letterhead.carry(root, from, to);
    file.write(to, markupOf(root));
  };

  const styles = new StyleSheet(template, written);
  if (styles.own("title")) leaveTitleToStyles(body);
  const footnotes = written.rootOf("footnotes");
  for (const root of [body, footnotes]) if (root) styles.restyle(root);
  const numbering = mergeLists(template, written);
  styles.styleRunningText(body);
  styles.setLanguage(language);
  styles.darkenTitles();
  const headingNumbers = numberHeadings(body, styles.root, numbering);
  setPage(body, page, letterhead);
  setBackground(written, template, letterhead);

  replace("settings", settingsOf(template, written));
  replace("styles", styles.root);
  replace("numbering", numbering);
  for (const kind of ["theme", "fontTable"]) replace(kind, template.rootOf(kind));
  for (const part of [main, ...written.partsOf("footnotes")]) file.write(part, markupOf(file.xml(part)));
  file.prune();
  return { bytes: file.toBytes(), headingNumbers, notes: letterhead.notes };
}

/** A template's title may have a rule of its own, or be meant to have none. */
function leaveTitleToStyles(body: Element): void {
  for (const paragraph of children(body, "p"))
    if (/^(?:Title|Subtitle|Byline)$/.test(settingOf(paragraph, "pPr", "pStyle") ?? ""))
      remove(child(paragraph, "pPr", "pBdr"));
}

function setPage(body: Element, page: Page, letterhead: Letterhead): void {
  const { references, hasOwnFirstPage } = letterhead.copy(page);
  const { size, margins, section } = page;
  const own = (name: string) => children(section, name).map(markupOf);
  const numerals = localAttribute(child(section, "pgNumType"), "fmt");
  const markup = xml`<w:sectPr>
    ${references}
    <w:pgSz w:w="${size.width}" w:h="${size.height}"${size.width > size.height && xml` w:orient="landscape"`}/>
    <w:pgMar${Object.entries(margins).map(([side, length]) => xml` w:${side}="${Math.round(length)}"`)}/>
    ${own("paperSrc")}
    ${descendants(section, "pgBorders")
      .filter((borders) => !/\br:\w+=/.test(markupOf(borders).source))
      .map(markupOf)}
    ${numerals && xml`<w:pgNumType w:fmt="${numerals}"/>`}
    ${own("cols")}
    ${hasOwnFirstPage && xml`<w:titlePg/>`}
    ${["bidi", "rtlGutter", "docGrid"].map(own)}
  </w:sectPr>`;
  remove(child(body, "sectPr"));
  body.appendChild(elementOf(markup, body));
}

function setBackground(written: WordFile, template: WordFile, letterhead: Letterhead): void {
  const root = written.xml(written.main);
  const background = child(template.xml(template.main), "background");
  if (!background) return;
  remove(child(root, "background"));
  letterhead.carry(root.insertBefore(copyOf(background, root), written.body) as Element, template.main, written.main);
}

function settingsOf(template: WordFile, written: WordFile): Element {
  const settings = SETTINGS.flatMap((name) =>
    children((OUR_SETTINGS.includes(name) ? written : template).rootOf("settings"), name),
  );
  return elementOf(xml`<w:settings xmlns:w="${WORD}">${settings.map(markupOf)}</w:settings>`, written.body);
}
