import type { Inline } from "../content/content.ts";
import { answeredRect } from "./drawing.ts";
import { floats, type Page, stringFrom } from "./pdfium.ts";
import { around, between, type Rect } from "./text/geometry.ts";

/** A form's field, or text that was typed onto the page. `name` is for one that has no label. */
export type Answer = Rect & { text: string; name: string; isBox: boolean; hidden: boolean };
export type Comment = Rect & { comment: Inline };

export type Annotations = {
  answers: Answer[];
  comments: Comment[];
  struck: Rect[];
  unread: Set<"drawing" | "file" | "signature">;
};

const [LINK, FREE_TEXT, STRIKE_OUT, STAMP, INK, POPUP, FILE, WIDGET] = [2, 3, 12, 13, 15, 16, 17, 20];
const [CHECKBOX, RADIO, COMBO, LIST, TEXT, SIGNATURE] = [2, 3, 4, 5, 6, 7];
const HIDDEN_FLAGS = 0x02 | 0x20;
const PASSWORD_FLAG = 0x2000;

/** What lies on top of a page, and is no part of its text. */
export function annotationsOf(page: Page): Annotations {
  const { lib } = page;
  const all: Annotations = { answers: [], comments: [], struck: [], unread: new Set() };
  for (let index = 0, count = lib.FPDFPage_GetAnnotCount(page.page); index < count; index++) {
    const annotation = lib.FPDFPage_GetAnnot(page.page, index);
    const type = lib.FPDFAnnot_GetSubtype(annotation);
    if (type !== LINK && type !== POPUP) add(page, annotation, type, all);
    lib.FPDFPage_CloseAnnot(annotation);
  }
  return all;
}

function add(page: Page, annotation: number, type: number, all: Annotations): void {
  const { lib, answer, form } = page;
  const entry = (key: string) =>
    oneLine(stringFrom(page, (buffer, bytes) => lib.FPDFAnnot_GetStringValue(annotation, key, buffer, bytes)));
  lib.FPDFAnnot_GetRect(annotation, answer);
  const box = answeredRect(page);
  const hidden = (lib.FPDFAnnot_GetFlags(annotation) & HIDDEN_FLAGS) !== 0;
  if (type === WIDGET) {
    if (lib.FPDFAnnot_GetFormFieldType(form, annotation) === SIGNATURE) all.unread.add("signature");
    const field = fieldOf(page, annotation, entry);
    if (field) all.answers.push({ ...box, ...field, hidden });
    return;
  }
  if (hidden) return;
  const marked = markedBy(page, annotation);
  const text =
    entry("Contents") || entry("RC").replace(/<[^<>]*>/g, "") || (type === STAMP ? stampOf(entry("Name")) : "");
  if (type === STRIKE_OUT) for (const rect of marked.length > 0 ? marked : [box]) all.struck.push(rect);
  if (type === FILE) all.unread.add("file");
  if (!text && (type === INK || type === STAMP)) all.unread.add("drawing");
  if (!text) return;
  if (type === FREE_TEXT && /typewriter/i.test(entry("IT")))
    all.answers.push({ ...box, text, name: "", isBox: false, hidden });
  else
    all.comments.push({
      ...(marked.at(-1) ?? box),
      comment: { type: "comment", author: entry("T") || undefined, text },
    });
}

/** The value is read, not its appearance, which a program that fills in forms may leave out or leave stale. */
function fieldOf(
  page: Page,
  widget: number,
  entry: (key: string) => string,
): Omit<Answer, keyof Rect | "hidden"> | null {
  const { lib, form } = page;
  const read = (get: typeof lib.FPDFAnnot_GetFormFieldName) =>
    oneLine(stringFrom(page, (buffer, bytes) => get(form, widget, buffer, bytes)));
  const type = lib.FPDFAnnot_GetFormFieldType(form, widget);
  const name = read(lib.FPDFAnnot_GetFormFieldAlternateName) || read(lib.FPDFAnnot_GetFormFieldName) || entry("T");
  const value = read(lib.FPDFAnnot_GetFormFieldValue) || entry("V");
  if (type === CHECKBOX || type === RADIO || entry("FT") === "Btn") {
    if (type > 0 && type < CHECKBOX) return null;
    // PDFium turns off a box that has no appearance, whatever its value.
    const states = [entry("AS"), type === RADIO ? "" : entry("V")];
    const ticked = lib.FPDFAnnot_IsChecked(form, widget) || states.some((state) => state !== "" && state !== "Off");
    return { text: ticked ? "☑" : "☐", name, isBox: true };
  }
  // A field that the form does not list has no type, but may well have a value.
  if (![COMBO, LIST, TEXT].includes(type) && !(type < 0 && value)) return null;
  const chosen = Array.from({ length: Math.max(0, lib.FPDFAnnot_GetOptionCount(form, widget)) }, (_, option) => option)
    .filter((option) => lib.FPDFAnnot_IsOptionSelected(form, widget, option))
    .map((option) =>
      stringFrom(page, (buffer, bytes) => lib.FPDFAnnot_GetOptionLabel(form, widget, option, buffer, bytes)),
    );
  const isSecret = type === TEXT && value && lib.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FLAG;
  return { text: isSecret ? "••••" : chosen.join(", ") || value, name, isBox: false };
}

/** The stretches of text that are highlighted, underlined or struck. */
function markedBy(page: Page, annotation: number): Rect[] {
  return Array.from({ length: page.lib.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, index) => {
    page.lib.FPDFAnnot_GetAttachmentPoints(annotation, index, page.answer);
    const corner = (at: number) => ({ x: floats(page)[at] ?? 0, y: -(floats(page)[at + 1] ?? 0) });
    return around([between(corner(0), corner(2)), between(corner(4), corner(6))]);
  });
}

/** A standard stamp has a name such as NotApproved. One of the user's own has a code. */
function stampOf(name: string): string {
  const words = /^(?:SB|SH|#D)?((?:[A-Z][a-z]+)+)$/.exec(name)?.[1];
  return words ? `stamped "${words.replace(/(?<=.)(?=[A-Z])/g, " ")}"` : "";
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
