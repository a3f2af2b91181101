import { argumentsOf } from "../../docx/fields.ts";
import { child, children, descendants, type Element, localAttribute, remove, xml } from "../../ooxml/xml.ts";
import { elementOf, unwrap } from "./markup.ts";

/** What a letterhead may say of the document that it is on. */
export type Particulars = { title: string; subject: string; author: string; filename: string };

/** These need nothing but the new document. Any other may name the old text, its properties or another file. */
const LIVE = /^(?:PAGE|NUMPAGES|SECTIONPAGES|SECTION|DATE|TIME|SYMBOL|IF|=|STYLEREF|TITLE)$/;
const BOUND = new Map<string | undefined, keyof Particulars>([
  ["title", "title"],
  ["subject", "subject"],
  ["creator", "author"],
]);

/** A field as its marks and code, and the texts of its result. */
type Field = { code: string; marks: Element[]; result: Element[]; inResult: boolean };

/** Fills the fields and controls that show the document's title or author, and turns those that would break into text. */
export function settleFields(root: Element, particulars: Particulars): void {
  for (const { code, marks, result } of complexFieldsIn(root)) {
    if (settle(code, result, particulars)) continue;
    for (const mark of marks) remove(mark);
  }
  for (const field of descendants(root, "fldSimple"))
    if (!settle(localAttribute(field, "instr") ?? "", descendants(field, "t"), particulars)) unwrap(field);
  for (const control of descendants(root, "sdt")) settleControl(control, particulars);
}

/** A prompt such as "Click to enter a date" is not for the reader. */
function settleControl(control: Element, particulars: Particulars): void {
  const content = child(control, "sdtContent");
  const path = localAttribute(child(control, "sdtPr", "dataBinding"), "xpath") ?? "";
  const name = BOUND.get(/coreProperties.*:(\w+)\[1\]$/.exec(path)?.[1]);
  const isPrompt = child(control, "sdtPr", "showingPlcHdr");
  if (name || isPrompt) fill(descendants(content, "t"), name ? particulars[name] : "");
  for (const style of isPrompt ? descendants(content, "rStyle") : []) remove(style);
  unwrap(control, children(content));
}

/** Whether it stays a field. */
function settle(code: string, result: Element[], particulars: Particulars): boolean {
  const name = /^\s*(=|\w*)/.exec(code)?.[1]?.toUpperCase() ?? "";
  const shows = (name === "DOCPROPERTY" ? argumentsOf(code)[0] : name === "STYLEREF" ? "title" : name)?.toLowerCase();
  if (shows && Object.hasOwn(particulars, shows)) fill(result, particulars[shows as keyof Particulars]);
  return LIVE.test(name);
}

function fill([first, ...rest]: Element[], text: string): void {
  first?.parentNode?.replaceChild(elementOf(xml`<w:t xml:space="preserve">${text}</w:t>`, first), first);
  for (const other of rest) remove(other);
}

function complexFieldsIn(root: Element): Field[] {
  const [all, open]: [Field[], Field[]] = [[], []];
  for (const element of descendants(root)) {
    const step = element.localName === "fldChar" && localAttribute(element, "fldCharType");
    if (step === "begin") open.push({ code: "", marks: [], result: [], inResult: false });
    const field = open.at(-1);
    if (!field) continue;
    if (step === "begin") all.push(field);
    if (step || element.localName === "instrText") field.marks.push(element);
    if (element.localName === "instrText") field.code += element.textContent;
    if (element.localName === "t" && field.inResult) field.result.push(element);
    if (step === "separate") field.inResult = true;
    if (step === "end") open.pop();
  }
  return all;
}
