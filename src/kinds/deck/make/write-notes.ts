import type { Box } from "../../../core/geometry.ts";
import { spansOfText } from "../../../core/markdown/spans.ts";
import type { Package } from "../../../formats/ooxml/package.ts";
import { child, type Markup, xml } from "../../../formats/ooxml/xml.ts";
import {
  contentTypeOf,
  levelMarkup,
  markAttributes,
  NAMESPACES,
  shapeMarkup,
  treeMarkup,
} from "../../../formats/pptx/markup.ts";
import { mainPartOf } from "../../../formats/pptx/presentation.ts";
import { pageOf, points } from "../../../formats/pptx/sheet.ts";
import { plainStyle } from "../design/layout-markup.ts";
import { colourMapMarkup, THEME_COLOURS, themeMarkup } from "../design/theme-part.ts";
import type { Span } from "../source/outline.ts";

export const NOTES_MASTER = "ppt/notesMasters/notesMaster1.xml";

export function writeNotes(deck: Package, slide: string, notes: string, language: string): void {
  if (!deck.has(NOTES_MASTER)) writeNotesMaster(deck);
  const part = deck.unusedName("ppt/notesSlides/notesSlide");
  const run = ({ text, struck }: Span) =>
    xml`<a:r><a:rPr lang="${language}"${markAttributes({ struck })}/><a:t>${text}</a:t></a:r>`;
  const paragraphs = notes.split("\n").map((line) => xml`<a:p>${spansOfText(line).map(run)}</a:p>`);
  deck.write(
    part,
    xml`<p:notes ${NAMESPACES}>${pageMarkup(xml`${paragraphs}`)}</p:notes>`,
    contentTypeOf("notesSlide"),
  );
  deck.relate(part, "notesMaster", NOTES_MASTER);
  deck.relate(part, "slide", slide);
  deck.relate(slide, "notesSlide", part);
}

/** A template's own notes master is not reused: its header and footer tend to name the old deck. */
function writeNotesMaster(deck: Package): void {
  const size = child(deck.xml(mainPartOf(deck)), "notesSz");
  const [width, height] = [points(size, "cx") ?? 540, points(size, "cy") ?? 720];
  const slide = pageOf(deck);
  const scale = Math.min((width * 0.8) / slide.width, (height * 0.4) / slide.height);
  const picture = {
    x: (width - slide.width * scale) / 2,
    y: height * 0.08,
    width: slide.width * scale,
    height: slide.height * scale,
  };
  const text = { x: width * 0.1, y: height * 0.52, width: width * 0.8, height: height * 0.4 };
  const master = xml`<p:notesMaster ${NAMESPACES}>
    ${pageMarkup(xml`<a:p/>`, picture, text)}${colourMapMarkup(false)}
    <p:notesStyle>${levelMarkup(plainStyle("body", 12, undefined))}</p:notesStyle>
  </p:notesMaster>`;
  deck.write(NOTES_MASTER, master, contentTypeOf("notesMaster"));
  const theme = deck.unusedName("ppt/theme/theme");
  const colours = Object.fromEntries(THEME_COLOURS.map((name) => [name, name.startsWith("lt") ? "FFFFFF" : "000000"]));
  deck.write(theme, themeMarkup("Notes", colours, { heading: "Calibri", body: "Calibri" }), contentTypeOf("theme"));
  deck.relate(NOTES_MASTER, "theme", theme);
}

function pageMarkup(paragraphs: Markup, picture?: Box, box?: Box): Markup {
  const text = xml`<a:bodyPr/><a:lstStyle/>${paragraphs}`;
  return xml`<p:cSld>${treeMarkup([
    shapeMarkup({ id: 2, name: "Slide", placeholder: { type: "sldImg", index: "2" }, box: picture }),
    shapeMarkup({ id: 3, name: "Notes", placeholder: { type: "body", index: "1" }, box, text }),
  ])}</p:cSld>`;
}
