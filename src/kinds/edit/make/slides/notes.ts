import { notesMasterOf } from "../../../../formats/deck/write/write-notes.ts";
import { attribute, descendants, type Markup, xml } from "../../../../formats/ooxml/xml.ts";
import { contentTypeOf, NAMESPACES, shapeMarkup, treeMarkup } from "../../../../formats/pptx/markup.ts";
import { type Item, notesItem } from "../../addresses/slides/items.ts";
import type { Deck, Entry } from "./deck.ts";

/** An empty notes page for a slide that has none, on the deck's own notes master if it has one. */
export function createNotes({ file }: Deck, slide: Entry): Item {
  const master = notesMasterOf(file);
  const shapes = ["sldImg", "body"].map((type, at): Markup => {
    const model = descendants(file.xml(master), "ph").find((placeholder) => attribute(placeholder, "type") === type);
    const text = type === "body" ? xml`<a:bodyPr/><a:lstStyle/><a:p/>` : undefined;
    return shapeMarkup({
      id: at + 2,
      name: text ? "Notes" : "Slide",
      placeholder: { type, index: attribute(model, "idx") },
      text,
    });
  });
  const part = file.unusedName("ppt/notesSlides/notesSlide");
  file.write(
    part,
    xml`<p:notes ${NAMESPACES}><p:cSld>${treeMarkup(shapes)}</p:cSld></p:notes>`,
    contentTypeOf("notesSlide"),
  );
  file.relate(part, "notesMaster", master);
  file.relate(part, "slide", slide.part);
  file.relate(slide.part, "notesSlide", part);
  return notesItem(file, slide);
}
