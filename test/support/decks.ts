import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { ROOT } from "../../src/formats/ooxml/package.ts";
import { child, Markup, numberAttribute } from "../../src/formats/ooxml/xml.ts";
import { nameOf } from "../../src/formats/pptx/contents.ts";
import { NAMESPACES } from "../../src/formats/pptx/markup.ts";
import { openPresentation } from "../../src/formats/pptx/presentation.ts";
import { propertiesOf, slidesOf } from "../../src/formats/pptx/sheet.ts";
import { buildDeck } from "../../src/kinds/deck/make/build-deck.ts";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "./contexts.ts";

export const EXAMPLE = readFileSync(new URL("../../examples/deck/repair-cafe.md", import.meta.url), "utf8");

/** The vision reviewer's answer when all is well. */
export const ACCEPT = {
  findings: [],
  onTopic: true,
  complete: true,
  readable: true,
  freeOfOldContent: true,
  verdict: "accept",
};

export const picture = (shade) => encode({ width: 4, height: 2, data: new Uint8Array(32).fill(shade) });

export const withCover = (slides, frontMatter = "") =>
  `---\ntitle: Harbour ferry plan\n${frontMatter}\n---\n\n${slides}\n`;

export const chartOf = (settings, rows = "| Q1 | 12 |\n| Q2 | 15.5 |") =>
  `\`\`\`chart\n${settings}\n\n| Quarter | Trips |\n|---|---|\n${rows}\n\`\`\``;

export const SHORT_DECK = withCover("## Ferries run late\n\n- Boarding takes too long\n- One pier is closed");

export async function build(markdown, { files = {}, ...request } = {}) {
  const folder = new Folder(temporaryFolder());
  for (const [path, content] of Object.entries({ "deck.md": markdown, ...files })) await folder.write(path, content);
  return buildDeck({ folder, source: "deck.md", template: null, purpose: "final", ...request });
}

export function saved(bytes, name = "template.pptx") {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

/** Every part as text, those inside embedded workbooks too. */
export function partsOf(bytes) {
  const text = (name, data) => (name.endsWith(".xlsx") ? Object.values(partsOf(data)).join("") : strFromU8(data));
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, data]) => [name, text(name, data)]));
}

/** The pictures of a slide. `crop` is in shares, and `below` names the shape that is drawn just before. */
export function picturesOn(bytes, number) {
  const { shapes } = slidesOf(openPresentation(bytes, "deck.pptx"))[number - 1];
  return shapes.flatMap(({ element, box, placeholder }, index) => {
    if (element.localName !== "pic") return [];
    const window = child(element, "blipFill", "srcRect");
    const crop = Object.fromEntries([..."ltrb"].map((side) => [side, (numberAttribute(window, side) ?? 0) / 1e5]));
    const description = propertiesOf(element).getAttribute("descr");
    return { box, crop, placeholder, description, below: shapes[index - 1] && nameOf(shapes[index - 1]) };
  });
}

/** Changes parts behind the package's back. An edit is a function of the old text, new content, or null to delete. */
export function edited(bytes, edits) {
  const parts = unzipSync(bytes);
  for (const [name, edit] of Object.entries(edits)) {
    const before = parts[name] && strFromU8(parts[name]);
    const after = typeof edit === "function" ? edit(before) : edit;
    if (after === before) throw new Error(`The edit left ${name} as it was.`);
    if (after === null) delete parts[name];
    else parts[name] = typeof after === "string" ? strToU8(after) : after;
  }
  return zipSync(parts);
}

export const OLD_WORDS = ["Zanzibar", "Quokka", "Marzipan", "Obsidian", "Tamarind", "Gondola"];

/** Last year's deck, designed in its layouts, with old words in a slide, a chart, notes, a comment and a stray part. */
export async function layoutTemplate() {
  const old = `---\ntitle: Zanzibar office annual review\ntheme: paper\n---\n
## Quokka sales rose in every single region last year\n\n- The northern warehouse moved to a larger site in spring\n- Next steps\n
Notes: Mention the Marzipan contract before anyone asks about it\n
## Results\n\n${chartOf("title: Obsidian orders shipped by quarter")}\n\n![Old team](team.png)`;
  const { bytes } = await build(old, { files: { "team.png": picture(7) } });
  const deck = openPresentation(bytes, "old.pptx");
  const comments = `<p:cmLst ${NAMESPACES.source}><p:cm authorId="0" idx="1"><p:pos x="1" y="1"/><p:text>Gondola figures are still wrong here</p:text></p:cm></p:cmLst>`;
  deck.write(
    "ppt/comments/comment1.xml",
    new Markup(comments),
    "application/vnd.openxmlformats-officedocument.presentationml.comments+xml",
  );
  deck.relate("ppt/slides/slide2.xml", "comments", "ppt/comments/comment1.xml");
  deck.write("customXml/item1.xml", new Markup("<client>Tamarind</client>"), "application/xml");
  deck.relate(ROOT, "customXml", "customXml/item1.xml");
  return deck.toBytes();
}

let shapeId = 100;
const place = ([x, y, width, height]) =>
  `<a:xfrm><a:off x="${x * 12700}" y="${y * 12700}"/><a:ext cx="${width * 12700}" cy="${height * 12700}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`;
const paint = (hex) => `<a:solidFill><a:srgbClr val="${hex}"/></a:solidFill>`;

/** A shape as someone would draw it, with no placeholder. `box` is [x, y, width, height] in points. */
export function drawn(box, { fill, text, size = 18, colour = "000000", font = "Arial" }) {
  const run = `<a:r><a:rPr sz="${size * 100}">${paint(colour)}<a:latin typeface="${font}"/></a:rPr><a:t>${text}</a:t></a:r>`;
  const body = text ? `<p:txBody><a:bodyPr wrap="square"/><a:p>${run}</a:p></p:txBody>` : "";
  return `<p:sp><p:nvSpPr><p:cNvPr id="${shapeId++}" name="Shape"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>${place(box)}${fill ? paint(fill) : ""}</p:spPr>${body}</p:sp>`;
}

export function drawnSlide(background, ...shapes) {
  return `<p:sld ${NAMESPACES.source}><p:cSld><p:bg><p:bgPr>${paint(background)}<a:effectLst/></p:bgPr></p:bg><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes.join("")}</p:spTree></p:cSld></p:sld>`;
}

/** A template whose design is drawn on its slides: a plum cover, and cream slides with an orange band. */
export async function drawnTemplate() {
  const { bytes } = await build("## One\n\nA\n\n## Two\n\nB\n\n## Three\n\nC");
  const content = (title, panel) =>
    drawnSlide(
      "FFF7ED",
      drawn([0, 0, 960, 90], { fill: "C2410C" }),
      drawn([50, 22, 860, 50], { text: title, size: 28, colour: "FFFFFF" }),
      drawn(panel, { fill: "00AA77" }),
      drawn(panel, { text: "Marzipan margins held steady through the winter" }),
    );
  return edited(bytes, {
    "ppt/slides/slide1.xml": drawnSlide(
      "3B0764",
      drawn([0, 500, 960, 40], { fill: "FACC15" }),
      drawn([60, 160, 560, 120], { text: "Zanzibar office annual review", size: 44, colour: "FFFFFF" }),
      drawn([700, 120, 200, 200], { fill: "00AA77" }),
      drawn([710, 150, 180, 60], { text: "Obsidian up 40%", colour: "FFFFFF" }),
    ),
    "ppt/slides/slide2.xml": content("Quokka sales rose", [100, 150, 300, 200]),
    "ppt/slides/slide3.xml": content("Tamarind costs fell", [500, 200, 350, 150]),
  });
}
