import { clearTemplate } from "../../../formats/deck/design/clear-template.ts";
import type { Composed } from "../../../formats/deck/layout/look.ts";
import { withSeriesColours } from "../../../formats/deck/layout/place-chart.ts";
import type { Outline } from "../../../formats/deck/outline.ts";
import { NOTES_MASTER, writeNotes } from "../../../formats/deck/write/write-notes.ts";
import { writeSlide } from "../../../formats/deck/write/write-slide.ts";
import { type Package, ROOT } from "../../../formats/ooxml/package.ts";
import { child, type Markup, markupOf, parseXml, xml } from "../../../formats/ooxml/xml.ts";
import { contentTypeOf, NAMESPACES } from "../../../formats/pptx/markup.ts";
import { mainPartOf } from "../../../formats/pptx/presentation.ts";
import { DEBUG_MARK, type Purpose } from "../builds.ts";

const FIRST_SLIDE_ID = 256;
const PROPERTIES = "docProps/core.xml";

/** Empties the template and writes the slides into it. No time is written, so the same deck gives the same bytes. */
export function writeDeck(
  deck: Package,
  { title, language }: Outline,
  slides: Composed[],
  purpose: Purpose,
): Uint8Array {
  clearTemplate(deck);
  const main = mainPartOf(deck);
  const entries = withSeriesColours(slides).map((slide, index) => {
    const part = writeSlide(deck, slide, index + 1, language);
    if (slide.outline.notes) writeNotes(deck, part, slide.outline.notes, language);
    return xml`<p:sldId id="${FIRST_SLIDE_ID + index}" r:id="${deck.relate(main, "slide", part)}"/>`;
  });
  const root = deck.xml(main);
  const following = child(root, "sldMasterIdLst")?.nextSibling ?? null;
  const insert = (list: Markup) => root.insertBefore(parseXml(list.source), following);
  if (deck.has(NOTES_MASTER)) {
    insert(
      xml`<p:notesMasterIdLst ${NAMESPACES}><p:notesMasterId r:id="${deck.relate(main, "notesMaster", NOTES_MASTER)}"/></p:notesMasterIdLst>`,
    );
  }
  insert(xml`<p:sldIdLst ${NAMESPACES}>${entries}</p:sldIdLst>`);
  deck.write(main, markupOf(root));
  deck.write("ppt/presProps.xml", xml`<p:presentationPr ${NAMESPACES}/>`, contentTypeOf("presProps"));
  deck.relate(main, "presProps", "ppt/presProps.xml");
  writeProperties(deck, title, purpose);
  return deck.toBytes();
}

function writeProperties(deck: Package, title: string, purpose: Purpose): void {
  const standard = "http://schemas.openxmlformats.org/package/2006";
  const properties = xml`<cp:coreProperties xmlns:cp="${standard}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
    <dc:title>${title}</dc:title>${purpose === "debug" && xml`<cp:contentStatus>${DEBUG_MARK}</cp:contentStatus>`}
  </cp:coreProperties>`;
  deck.write(PROPERTIES, properties, "application/vnd.openxmlformats-package.core-properties+xml");
  deck.relate(ROOT, `${standard}/relationships/metadata/core-properties`, PROPERTIES);
}
