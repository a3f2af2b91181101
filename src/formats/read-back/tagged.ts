import { type Page, stringFrom } from "../pdf/pdfium.ts";

export type Role = "text" | "note";

/** What each letter of a tagged page belongs to. A header or a footer has no role, and nor has a note's number. */
export function rolesOn(page: Page): (Role | undefined)[] {
  const { lib, text } = page;
  const { roles, openings } = structureOf(page);
  return Array.from({ length: lib.FPDFText_CountChars(text) }, (_, letter) => {
    if (lib.FPDFText_IsGenerated(text, letter) === 1) return undefined;
    const content = lib.FPDFPageObj_GetMarkedContentID(lib.FPDFText_GetTextObject(text, letter));
    if (!/\d/.test(String.fromCodePoint(lib.FPDFText_GetUnicode(text, letter)))) openings.delete(content);
    return openings.has(content) ? undefined : roles.get(content);
  });
}

/** The role of each piece of marked content, and the pieces that open a note. */
function structureOf(page: Page) {
  const { lib } = page;
  const roles = new Map<number, Role>();
  const openings = new Set<number>();
  let opens = false;
  const read = (element: number, outer: Role) => {
    const type = stringFrom(page, (buffer, bytes) => lib.FPDF_StructElement_GetType(element, buffer, bytes));
    // A chart shows only as many of its labels as fit, and has a scale of its own.
    if (type === "Figure") return;
    const role = type === "Note" ? "note" : outer;
    opens ||= type === "Note";
    for (let index = 0, count = lib.FPDF_StructElement_CountChildren(element); index < count; index++) {
      const inner = lib.FPDF_StructElement_GetChildAtIndex(element, index);
      const content = lib.FPDF_StructElement_GetChildMarkedContentID(element, index);
      if (inner) read(inner, role);
      if (inner || content < 0) continue;
      roles.set(content, role);
      if (opens && role === "note") openings.add(content);
      opens = false;
    }
  };
  const tree = lib.FPDF_StructTree_GetForPage(page.page);
  for (let index = 0, count = lib.FPDF_StructTree_CountChildren(tree); index < count; index++) {
    const element = lib.FPDF_StructTree_GetChildAtIndex(tree, index);
    if (element) read(element, "text");
  }
  lib.FPDF_StructTree_Close(tree);
  return { roles, openings };
}
