import { children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { isSeparator } from "../../addresses/word/stories.ts";
import { isNamed, setAttribute } from "./elements.ts";
import { noteKeyOf } from "./spans.ts";

/**
 * Numbers the notes of one kind in their order, as Word does when it saves: LibreOffice finds a note by counting, and
 * would show the wrong one once some came or went. `roots` are the stories that hold them and their marks.
 */
export function renumberNotes(roots: Element[], kind: string): void {
  const all = roots.flatMap((root) => children(root, kind));
  const first = Math.max(0, ...all.filter(isSeparator).map((one) => Number(localAttribute(one, "id")))) + 1;
  const ids = new Map(all.filter((one) => !isSeparator(one)).map((note, at) => [noteKeyOf(note), first + at]));
  for (const element of roots.flatMap((root) => descendants(root))) {
    const id = isNamed(element, kind, `${kind}Reference`) ? ids.get(noteKeyOf(element)) : undefined;
    if (id !== undefined) setAttribute(element, "id", String(id));
  }
}
