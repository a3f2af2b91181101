import sharp from "sharp";
import { openPackage } from "../../src/formats/ooxml/open-package.ts";
import { Markup } from "../../src/formats/ooxml/xml.ts";
import { field, paragraph, run, set, style, tag, wordOf } from "./word.ts";

const DRAWINGS = "http://schemas.openxmlformats.org/drawingml/2006";
const OFFICE = "application/vnd.openxmlformats-officedocument";

export const LOGO = await sharp({ create: { width: 60, height: 20, channels: 3, background: "#7a1f3d" } })
  .png()
  .toBuffer();

/** A picture of 3 by 2 inches that floats `top` inches below its paragraph. `source` is an attribute such as r:embed. */
export const floating = (source, top) =>
  run(`<w:drawing><wp:anchor xmlns:wp="${DRAWINGS}/wordprocessingDrawing" xmlns:a="${DRAWINGS}/main" xmlns:pic="${DRAWINGS}/picture" simplePos="0" relativeHeight="1" behindDoc="1" locked="0" layoutInCell="1" allowOverlap="1">
    <wp:simplePos x="0" y="0"/>
    <wp:positionH relativeFrom="column"><wp:posOffset>0</wp:posOffset></wp:positionH>
    <wp:positionV relativeFrom="paragraph"><wp:posOffset>${top * 914400}</wp:posOffset></wp:positionV>
    <wp:extent cx="2743200" cy="1828800"/><wp:wrapNone/><wp:docPr id="1" name="Logo"/>
    <a:graphic><a:graphicData uri="${DRAWINGS}/picture"><pic:pic>
      <pic:nvPicPr><pic:cNvPr id="1" name="Logo"/><pic:cNvPicPr/></pic:nvPicPr>
      <pic:blipFill><a:blip ${source}/><a:stretch/></pic:blipFill><pic:spPr><a:prstGeom prst="rect"/></pic:spPr>
    </pic:pic></a:graphicData></a:graphic>
  </wp:anchor></w:drawing>`);

const level = (depth, numFmt, lvlText, more = {}) =>
  tag(`lvl w:ilvl="${depth}"`, set({ start: 1, numFmt, ...more, lvlText }));
const heading = (depth) =>
  style("paragraph", `berschrift${depth + 1}`, {
    name: `heading ${depth + 1}`,
    basedOn: "Standard",
    pPr: { numPr: { ilvl: depth, numId: 1 }, outlineLvl: depth },
    rPr: { b: true, color: "7A1F3D" },
  });

const BOUND_TO_TITLE = '<w:dataBinding w:xpath="/ns1:coreProperties[1]/ns0:title[1]" w:storeItemID="{0}"/>';

const PARTS = {
  styles: [
    tag(
      'style w:type="paragraph" w:default="1" w:styleId="Standard"',
      set({ name: "Normal" }),
      tag("rPr", '<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>', set({ sz: 20 })),
    ),
    style("paragraph", "Titel", { name: "Title", rPr: { color: "FFFFFF" } }),
    heading(0),
    heading(1),
    style("paragraph", "Aufzhlungszeichen", { name: "List Bullet", pPr: { numPr: { numId: 2 } } }),
    // It has the id of another of Word's styles.
    style("paragraph", "Caption", { name: "Postal address" }),
  ].join(""),
  numbering: [
    tag(
      'abstractNum w:abstractNumId="1"',
      level(0, "decimal", "%1", { pStyle: "berschrift1" }),
      level(1, "decimal", "%1.%2", { pStyle: "berschrift2" }),
    ),
    tag('abstractNum w:abstractNumId="2"', level(0, "bullet", "▪")),
    ...[1, 2].map((id) => tag(`num w:numId="${id}"`, set({ abstractNumId: id }))),
  ].join(""),
  settings: set({ trackRevisions: true, evenAndOddHeaders: true }),
  header1: paragraph([
    "Brückner, since 1987: ",
    field("TITLE", run("OLD title")),
    field("DOCPROPERTY Client", run(" (draft)")),
  ]),
  header2: paragraph([
    "Even page",
    tag("sdt", tag("sdtPr", BOUND_TO_TITLE), tag("sdtContent", run("OLD title"))),
    tag("sdt", set({ sdtPr: { showingPlcHdr: true } }), tag("sdtContent", run("OLD prompt"))),
  ]),
  footer1: paragraph([
    tag('hyperlink r:id="rId1"', run("Register 48213, page ")),
    field("PAGE", run("1")),
    floating('r:link="rId2"', 0),
  ]),
  footnotes: tag('footnote w:id="1"', paragraph("OLD note")),
  comments: tag('comment w:id="1" w:author="OLD"', paragraph("OLD comment")),
};

const SECTION = `<w:sectPr><w:headerReference w:type="default" r:id="header1"/><w:headerReference w:type="even" r:id="header2"/><w:footerReference w:type="default" r:id="footer1"/>
  <w:pgSz w:w="12240" w:h="15840"/><w:pgMar w:top="1440" w:right="2000" w:bottom="2400" w:left="3040" w:header="700" w:footer="1500" w:gutter="0"/></w:sectPr>`;

/** A .dotx from a German Word, on Letter paper with 5 inches for text. All that must not come along says "OLD". */
export function letterheadOf({ opening = (logo) => paragraph(floating(logo, -0.5)), section = SECTION } = {}) {
  const name = "house.dotx";
  const file = openPackage(wordOf(opening('r:embed="rId9"') + paragraph("OLD text") + section, PARTS), name);
  const main = "word/document.xml";
  file.write(main, file.bytes(main), `${OFFICE}.wordprocessingml.template.main+xml`);
  file.write("word/media/logo.png", LOGO, "image/png");
  file.relate(main, "image", "word/media/logo.png");
  file.write("word/vbaProject.bin", new Markup("OLD macro"), "application/vnd.ms-office.vbaProject");
  file.relate(main, "vbaProject", "word/vbaProject.bin");
  file.relate("word/footer1.xml", "hyperlink", "https://example.org/OLD", true);
  file.relate("word/footer1.xml", "image", "file:///OLD.png", true);
  file.relate("word/settings.xml", "attachedTemplate", "file:///OLD.dotm", true);
  return { name, bytes: file.toBytes() };
}
