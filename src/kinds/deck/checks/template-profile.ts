import { hexOf } from "../../../core/colour.ts";
import { isTheme } from "../../../core/themes.ts";
import { openTemplate } from "../../../formats/deck/design/open-template.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { paragraphsIn } from "../../../formats/ooxml/drawing-text.ts";
import { type Package, referencesIn } from "../../../formats/ooxml/package.ts";
import { attribute, child, children, descendants, type Element } from "../../../formats/ooxml/xml.ts";
import { colourOf, fillIn, shapeFill } from "../../../formats/pptx/paint.ts";
import { isFurniture, layoutsOf, mastersOf, pageOf, type Sheet, slidesOf } from "../../../formats/pptx/sheet.ts";
import { graphicLines } from "../../../formats/pptx/slide-text.ts";
import { fingerprint, lineOf } from "./phrases.ts";

/** All that the checks need of a template, as fingerprints. */
export type TemplateProfile = {
  builtIn: boolean;
  size: string;
  /** Each master with its theme. */
  masters: string[];
  /** Every background and shape of its layouts and sample slides. */
  objects: string[];
  /** The old content: whole lines, and runs of words. */
  lines: string[];
  passages: string[];
};

export function profileOf(chosen: string): Promise<TemplateProfile> {
  return ownInThread(import.meta.url, readProfile, [chosen]);
}

export async function readProfile(chosen: string): Promise<TemplateProfile> {
  const template = await openTemplate(chosen);
  const masters = mastersOf(template);
  const designs = [...masters, ...masters.flatMap(layoutsOf)];
  const shown = designs.flatMap(({ shapes }) => shapes.filter((shape) => !shape.placeholder || isFurniture(shape)));
  const fixed = new Set(shown.flatMap(({ element }) => paragraphsIn(element)).map((text) => lineOf(text).key));
  const old = contentLinesOf(template)
    .map(({ text }) => lineOf(text))
    .filter(({ key }) => !fixed.has(key));
  const distinct = (keys: string[]) => [...new Set(keys)].sort();
  return {
    builtIn: isTheme(chosen.toLowerCase()),
    size: sizeOf(template),
    masters: distinct(masters.map(masterKey)),
    objects: distinct([...designs, ...slidesOf(template)].flatMap(objectKeys)),
    lines: distinct(old.map(({ key }) => key)),
    passages: distinct(old.flatMap(({ passages }) => passages)),
  };
}

/** The words of every part that holds content rather than design, also of parts that no slide leads to. */
export function contentLinesOf(deck: Package): { part: string; text: string }[] {
  const holdsContent =
    /(\.slide|notesSlide|chart|diagramData|diagramDrawing|chartshapes|comments|core-properties)\+xml$/;
  return deck
    .parts()
    .filter((part) => holdsContent.test(deck.contentType(part) ?? ""))
    .flatMap((part) => {
      const root = deck.xml(part);
      const plain = /^(cmLst|coreProperties)$/.test(root.localName ?? "")
        ? [...descendants(root, "text"), ...children(root, "title")]
        : [];
      const lines = new Set([...paragraphsIn(root), ...graphicLines(deck, part)]);
      return [...lines, ...plain.map(({ textContent }) => textContent ?? "")].map((text) => ({ part, text }));
    });
}

export function sizeOf(deck: Package): string {
  const { width, height } = pageOf(deck);
  return `${Math.round(width)} × ${Math.round(height)} pt`;
}

/** Keys are made of what is seen rather than of the XML, so that they survive a save in PowerPoint. */
export function masterKey(master: Sheet): string {
  const colours = children(child(master.theme, "clrScheme")).flatMap(
    (entry) => colourOf(children(entry)[0], master) ?? [],
  );
  const fonts = descendants(child(master.theme, "fontScheme"), "latin").map((font) => attribute(font, "typeface"));
  return fingerprint(JSON.stringify([colours.map(hexOf), fonts, objectKeys(master)]));
}

export function objectKeys(sheet: Sheet): string[] {
  const background = child(sheet.root, "cSld", "bg");
  const ground = fillIn(child(background, "bgPr"), sheet) ?? colourOf(children(child(background, "bgRef"))[0], sheet);
  const shapes = sheet.shapes
    .filter(({ placeholder }) => !placeholder)
    .map((shape) => {
      const fill = shapeFill(shape);
      return [
        Object.values(shape.box).map(Math.round),
        typeof fill === "string" ? fill : hexOf(fill),
        picturesOf(shape.element, sheet),
      ];
    });
  const own = background ? [[typeof ground === "object" ? hexOf(ground) : ground, picturesOf(background, sheet)]] : [];
  return [...own, ...shapes].map((description) => fingerprint(JSON.stringify(description)));
}

function picturesOf(element: Element, { deck, part }: Sheet): string[] {
  return referencesIn(element)
    .filter((reference) => reference.element.localName === "blip")
    .flatMap(({ id }) => deck.target(part, id) ?? [])
    .flatMap((target) => (deck.has(target) ? fingerprint(deck.bytes(target)) : []));
}
