import { argumentsOf } from "../../docx/fields.ts";
import { WordFile } from "../../docx/word-file.ts";
import { child, children, descendants, type Element, localAttribute, markupOf, remove, xml } from "../../ooxml/xml.ts";
import { elementOf, unwrap } from "./markup.ts";

/** A DOCX that looks the same, and of which LibreOffice makes a better PDF. */
export function forPrint(bytes: Uint8Array, name: string): Uint8Array {
  const { file, main, body } = new WordFile(name, bytes, {});
  for (const control of children(body, "sdt")) freeContents(control);
  for (const field of descendants(body, "fldSimple")) linkNoteMark(field);
  file.write(main, markupOf(file.xml(main)));
  return file.toBytes();
}

/** A contents list is printed as it was stored. Outside one, each reference to a page is worked out. */
function freeContents(control: Element): void {
  const [marks, [code]] = [descendants(control, "fldChar"), descendants(control, "instrText")];
  if (!code?.textContent?.trim().startsWith("TOC")) return;
  for (const mark of [marks[0], code, marks[1], marks.at(-1)]) remove(mark);
  unwrap(control, children(child(control, "sdtContent")));
}

/** A note's first mark is a link in the PDF, and so its later ones become links too. */
function linkNoteMark(field: Element): void {
  const code = localAttribute(field, "instr") ?? "";
  if (!code.startsWith("NOTEREF")) return;
  const link = elementOf(xml`<w:hyperlink w:anchor="${argumentsOf(code)[0]}"/>`, field);
  for (const run of children(field)) link.appendChild(run);
  field.parentNode?.replaceChild(link, field);
}
