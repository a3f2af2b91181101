import sharp from "sharp";
import { Markup, markupOf } from "../../src/formats/ooxml/xml.ts";
import { openPresentation } from "../../src/formats/pptx/presentation.ts";
import { layoutsOf, mastersOf } from "../../src/formats/pptx/sheet.ts";
import { svgOf } from "./photos.ts";

/** A picture of a whole slide, in points. */
export const painting = (ground, content) =>
  sharp(svgOf(960, 540, `<rect width="960" height="540" fill="${ground}"/>${content}`))
    .png()
    .toBuffer();

export const dots = (x, y, width, height, colour) =>
  `<pattern id="dots" width="36" height="36" patternUnits="userSpaceOnUse"><circle cx="18" cy="18" r="11" fill="${colour}"/></pattern>
  <rect x="${x}" y="${y}" width="${width}" height="${height}" fill="url(#dots)"/>`;

/** A deck as a template whose whole design is one picture behind layouts that take no notice of it. */
export function withBackground(deckBytes, picture, editLayout = (xml) => xml) {
  const deck = openPresentation(deckBytes, "template.pptx");
  const [master] = mastersOf(deck);
  const bare = ({ root }) =>
    markupOf(root).source.replace(
      /<p:bg>.*?<\/p:bg>|<p:sp><p:nvSpPr><p:cNvPr id="\d+" name="Decoration.*?<\/p:sp>/gs,
      "",
    );
  for (const layout of layoutsOf(master)) deck.write(layout.part, new Markup(editLayout(bare(layout))));
  deck.write("ppt/media/background.png", picture, "image/png");
  const id = deck.relate(master.part, "image", "ppt/media/background.png");
  const background = `<p:bg><p:bgPr><a:blipFill><a:blip r:embed="${id}"/><a:stretch><a:fillRect/></a:stretch></a:blipFill><a:effectLst/></p:bgPr></p:bg>`;
  deck.write(master.part, new Markup(bare(master).replace("<p:spTree>", `${background}$&`)));
  return deck.toBytes();
}

/** Gives the cover's layout a place for a picture. */
export const withPictureSlot = (box) => (xml) => {
  const [x, y, cx, cy] = box.map((points) => points * 12700);
  const slot = `<p:sp><p:nvSpPr><p:cNvPr id="77" name="Picture"/><p:cNvSpPr/><p:nvPr><p:ph type="pic" idx="13"/></p:nvPr></p:nvSpPr><p:spPr><a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="${cx}" cy="${cy}"/></a:xfrm></p:spPr></p:sp>`;
  return xml.includes('"ctrTitle"') ? xml.replace("</p:spTree>", `${slot}$&`) : xml;
};
