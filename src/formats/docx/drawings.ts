import { type Block, type Inline, paragraphOf } from "../content/content.ts";
import { hide } from "../content/hide.ts";
import { graphicOf } from "../ooxml/graphics.ts";
import { attribute, child, descendants, type Element, localAttribute } from "../ooxml/xml.ts";
import { Fields } from "./fields.ts";
import { contentsOf, isOn } from "./markup.ts";
import type { Scope } from "./scope.ts";

const OBJECT = /^(?:OLEObject|objectEmbed|objectLink|control|model3d)$/;
const INK = /^(?:contentPart|ink)$/;

type Drawn = Block | Extract<Inline, { type: "picture" }>;

/**
 * What a drawing shows, in the markup of today or in that of older programs, with every shape of a group.
 * Pictures stand in the line. Text boxes, charts and SmartArt follow their paragraph.
 */
export function readDrawing(drawing: Element, scope: Scope, isHidden = false): { pictures: Inline[]; blocks: Block[] } {
  const all = drawnBy(drawing, scope, "");
  const shown = isHidden ? hidden(all) : all;
  const pictures = shown.filter((one) => one.type === "picture");
  // An object's picture is its preview, and the object has a note of its own.
  if (drawing.localName !== "object") for (const _ of pictures) scope.word.omissions.count("picture");
  return { pictures, blocks: shown.filter((one) => one.type !== "picture") };
}

function drawnBy(element: Element, scope: Scope, outerAlt: string): Drawn[] {
  const name = element.localName ?? "";
  const properties = child(element, "docPr") ?? child(element, "nvPicPr", "cNvPr") ?? child(element, "cNvPr");
  const alt = attribute(properties, "descr") || attribute(properties, "title") || attribute(element, "alt") || outerAlt;
  if (isBackdrop(element)) return [];
  switch (name) {
    case "txbxContent":
      return [
        boxOf(scope.blocksOf(element, { ...scope, fields: new Fields(element), table: undefined, ground: undefined })),
      ];
    case "textpath": {
      const words = attribute(element, "string");
      return words ? [boxOf([paragraphOf(scope.inMargin ? `Watermark: ${words}` : words)])] : [];
    }
    case "blip":
    case "imagedata":
      return pictureOf(element, scope, alt);
    case "chart":
      return graphicAt(element, "id", scope);
    case "relIds":
      return [boxOf(graphicAt(element, "dm", scope))];
    default: {
      if (OBJECT.test(name) || INK.test(name)) scope.word.omissions.count(INK.test(name) ? "ink" : "object");
      if (isArrow(element)) scope.word.omissions.count("arrow");
      const inner = contentsOf(element).flatMap((one) => drawnBy(one, scope, alt));
      const isHidden =
        isOn(localAttribute(properties, "hidden")) || /visibility: ?hidden/.test(attribute(element, "style") ?? "");
      return isHidden ? hidden(inner) : inner;
    }
  }
}

/** A picture behind the text that its author has marked as saying nothing. */
function isBackdrop(element: Element): boolean {
  if (!isOn(attribute(element, "behindDoc")) || !child(element, "graphic", "graphicData", "pic")) return false;
  return descendants(child(element, "docPr"), "decorative").some((mark) => isOn(attribute(mark, "val")));
}

function isArrow(element: Element): boolean {
  const ends = [
    ...["headEnd", "tailEnd"].map((end) => attribute(child(element, end), "type")),
    attribute(element, "startarrow"),
    attribute(element, "endarrow"),
  ];
  return ends.some((end) => end && end !== "none");
}

function boxOf(blocks: Block[]): Block {
  return { type: "aside", role: "text box", blocks };
}

function hidden(drawn: Drawn[]): Drawn[] {
  return drawn.flatMap((one) => (one.type === "picture" ? [] : hide(one)));
}

/** Only a picture that the file holds gets an address: one that is linked to is never fetched. */
function pictureOf(picture: Element, { word, part }: Scope, alt: string): Drawn[] {
  const source = word.referredTo(part, picture, picture.localName === "blip" ? "embed" : "id");
  // Some programs give every shape an empty picture.
  if (!source && picture.localName === "imagedata" && !attribute(picture, "src")) return [];
  const { file, options } = word;
  if (!options.pictures || !source || source.external || !file.has(source.target)) return [{ type: "picture", alt }];
  const data = Buffer.from(file.bytes(source.target)).toString("base64");
  return [{ type: "picture", alt, address: `data:${file.contentType(source.target)};base64,${data}` }];
}

function graphicAt(reference: Element, name: string, { word, part }: Scope): Block[] {
  const target = word.referredTo(part, reference, name)?.target;
  const graphic = target && word.file.has(target) ? graphicOf(word.file, target) : undefined;
  if (!graphic?.blocks.length) word.omissions.count("object");
  for (const note of graphic?.notes ?? []) word.omissions.say(note);
  return graphic?.blocks ?? [];
}
