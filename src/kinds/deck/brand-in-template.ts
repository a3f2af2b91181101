import { posix } from "node:path";
import { hexOf } from "../../core/colour.ts";
import { area } from "../../core/geometry.ts";
import { groupBy } from "../../core/group-by.ts";
import { type Design, readDesign } from "../../formats/deck/design/design.ts";
import { openTemplate } from "../../formats/deck/design/open-template.ts";
import { ownInThreadWithSharp } from "../../formats/in-thread.ts";
import { isOfficeColour } from "../../formats/ooxml/office-colours.ts";
import { referencesIn } from "../../formats/ooxml/package.ts";
import { attribute, child } from "../../formats/ooxml/xml.ts";
import { decorationsOf, masterOf, type Shape } from "../../formats/pptx/sheet.ts";
import type { FoundBrand } from "../delivering.ts";

/** The share of a slide that a logo covers. Less is a bullet, and more is artwork. */
const LOGO_SHARE = { least: 0.0005, most: 0.06 };

export function brandIn(template: string, name: string): Promise<FoundBrand> {
  return ownInThreadWithSharp(import.meta.url, readBrand, [template, name]);
}

export async function readBrand(template: string, name: string): Promise<FoundBrand> {
  const deck = await openTemplate(template, name);
  const design = await readDesign(deck);
  const fonts = child(masterOf(design.layouts.content).theme, "fontScheme");
  const family = (role: string) => attribute(child(fonts, role, "latin"), "typeface");
  return {
    colours: [...new Set(design.accents.map(hexOf))].filter((hex) => !isOfficeColour(hex)),
    fonts: { heading: family("majorFont"), body: family("minorFont") },
    logos: logoPartsOf(design)
      .filter((part) => deck.has(part))
      .map((part) => ({ name: posix.basename(part), bytes: deck.bytes(part) })),
  };
}

/** Small pictures of the design. One that several layouts show comes first, and then the larger. */
function logoPartsOf({ layouts: { content, cover, section }, page }: Design): string[] {
  const isSmall = ({ box }: Shape) =>
    area(box) >= LOGO_SHARE.least * area(page) && area(box) <= LOGO_SHARE.most * area(page);
  const shapes = [...new Set([masterOf(content), content, cover, section])].flatMap(decorationsOf).filter(isSmall);
  const parts = shapes
    .sort((one, other) => area(other.box) - area(one.box))
    .flatMap(({ element, sheet }) =>
      referencesIn(element)
        .filter((reference) => reference.element.localName === "blip")
        .flatMap(({ id }) => sheet.deck.target(sheet.part, id) ?? []),
    );
  return [...groupBy(parts, (part) => part)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([part]) => part);
}
