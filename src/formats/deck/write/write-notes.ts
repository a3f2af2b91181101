import type { Box } from "../../../core/geometry.ts";
import { spansOfText } from "../../../core/markdown/spans.ts";
import type { Package } from "../../ooxml/package.ts";
import { child, type Markup, xml } from "../../ooxml/xml.ts";
import { withFallback } from "../../pptx/fallback.ts";
import {
  contentTypeOf,
  isRightToLeft,
  levelMarkup,
  NAMESPACES,
  paragraphMarkup,
  shapeMarkup,
  treeMarkup,
} from "../../pptx/markup.ts";
import { mainPartOf } from "../../pptx/presentation.ts";
import { pageOf, points } from "../../pptx/sheet.ts";
import { plainStyle } from "../design/layout-markup.ts";
import { colourMapMarkup, THEME_COLOURS, themeMarkup } from "../design/theme-part.ts";
import { paragraphOf } from "../layout/paragraphs.ts";

export const NOTES_MASTER = "ppt/notesMasters/notesMaster1.xml";
const NOTES_STYLE = plainStyle("body", 12, undefined);

export function writeNotes(deck: Package, slide: string, notes: string, language: string): void {
  const master = notesMasterOf(deck);
  const part = deck.unusedName("ppt/notesSlides/notesSlide");
  const paragraphs = notes.split("\n").map((line) => {
    const align = isRightToLeft(line, language) ? "r" : "l";
    return paragraphOf(spansOfText(line), { ...NOTES_STYLE, align });
  });
  const body = (isFallback: boolean) => {
    const options = { language, isFallback, inherited: () => NOTES_STYLE, link: () => "" };
    return xml`${paragraphs.map((one) => paragraphMarkup(one, options))}`;
  };
  deck.write(part, xml`<p:notes ${NAMESPACES}>${pageMarkup(body)}</p:notes>`, contentTypeOf("notesSlide"));
  deck.relate(part, "notesMaster", master);
  deck.relate(part, "slide", slide);
  deck.relate(slide, "notesSlide", part);
}

/** The deck's own, or else a plain one that the caller lists. A cleared template has none: its footer names the old deck. */
export function notesMasterOf(deck: Package): string {
  const own = deck.related(mainPartOf(deck), "notesMaster").find((part) => deck.has(part));
  if (!own && !deck.has(NOTES_MASTER)) writeNotesMaster(deck);
  return own ?? NOTES_MASTER;
}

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
    ${pageMarkup(() => xml`<a:p/>`, picture, text)}${colourMapMarkup(false)}
    <p:notesStyle>${levelMarkup(NOTES_STYLE)}</p:notesStyle>
  </p:notesMaster>`;
  deck.write(NOTES_MASTER, master, contentTypeOf("notesMaster"));
  const theme = deck.unusedName("ppt/theme/theme");
  const colours = Object.fromEntries(THEME_COLOURS.map((name) => [name, name.startsWith("lt") ? "FFFFFF" : "000000"]));
  deck.write(theme, themeMarkup("Notes", colours, { heading: "Calibri", body: "Calibri" }), contentTypeOf("theme"));
  deck.relate(NOTES_MASTER, "theme", theme);
}

function pageMarkup(paragraphs: (isFallback: boolean) => Markup, picture?: Box, box?: Box): Markup {
  const text = (isFallback: boolean) => xml`<a:bodyPr/><a:lstStyle/>${paragraphs(isFallback)}`;
  return xml`<p:cSld>${treeMarkup([
    shapeMarkup({ id: 2, name: "Slide", placeholder: { type: "sldImg", index: "2" }, box: picture }),
    withFallback((isFallback) =>
      shapeMarkup({ id: 3, name: "Notes", placeholder: { type: "body", index: "1" }, box, text: text(isFallback) }),
    ),
  ])}</p:cSld>`;
}
