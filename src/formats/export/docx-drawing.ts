import { BuilderElement, ImportedXmlComponent, type Paragraph, Run, type XmlComponent } from "docx";
import { type Drawing, type Line, type Part, plain, type Text, textsOf } from "../../core/drawing/drawing.ts";
import type { Palette } from "../../core/drawing/palette.ts";
import { truncate } from "../../core/words.ts";
import { partProperties } from "../ooxml/drawing-parts.ts";
import { toEmu } from "../ooxml/units.ts";
import { type Markup, xml } from "../ooxml/xml.ts";

const DRAWING_ML = "http://schemas.openxmlformats.org/drawingml/2006/main";
const GROUPS = "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup";
const ANCHORS = { top: "t", middle: "ctr", bottom: "b" };
const LONGEST_DESCRIPTION = 1000;
/** Its shapes take their ids from a range of their own, far above those of the document's pictures. */
const IDS_A_GROUP = 100_000;

type Group = {
  name: string;
  /** Counts the document's drawings, from 1. */
  number: number;
  drawing: Drawing;
  palette: Palette;
  paragraphOf(line: Line, index: number): Paragraph;
};

/** One group of Word's own shapes, which stands in the line, moves as a whole and can be edited part by part. */
export function drawingRun(group: Group): Run {
  const { name, number, drawing } = group;
  const extent = xml`cx="${toEmu(drawing.width)}" cy="${toEmu(drawing.height)}"`;
  // LibreOffice stretches a group's shapes until they fill its extent, so an unseen one does that.
  const whole = { type: "shape", box: { x: 0, y: 0, width: drawing.width, height: drawing.height } } as const;
  const frame = xml`<wps:wsp><wps:cNvPr id="${(number + 1) * IDS_A_GROUP - 1}" name="Frame"/><wps:cNvSpPr/><wps:spPr>${partProperties(whole, group.palette)}</wps:spPr><wps:bodyPr/></wps:wsp>`;
  const shapes = drawing.parts.flatMap((part, index) => shapeOf(part, number * IDS_A_GROUP + index + 1, group));
  const all = element("wpg:wgp", {}, [
    xml`<wpg:cNvGrpSpPr/>`,
    xml`<wpg:grpSpPr><a:xfrm><a:off x="0" y="0"/><a:ext ${extent}/><a:chOff x="0" y="0"/><a:chExt ${extent}/></a:xfrm></wpg:grpSpPr>`,
    frame,
    ...shapes,
  ]);
  const inline = element("wp:inline", { distT: "0", distB: "0", distL: "0", distR: "0" }, [
    xml`<wp:extent ${extent}/>`,
    xml`<wp:docPr id="${number * IDS_A_GROUP}" name="${name}" descr="${descriptionOf(drawing)}"/>`,
    element("a:graphic", { "xmlns:a": DRAWING_ML }, [element("a:graphicData", { uri: GROUPS }, [all])]),
  ]);
  const run = new Run({});
  run.addChildElement(element("w:drawing", {}, [inline]));
  return run;
}

/** Its words, and what it says by form alone, in reading order. */
function descriptionOf(drawing: Drawing): string {
  const said = drawing.parts.flatMap((part) => [
    ...textsOf({ ...drawing, parts: [part] }).flatMap(({ text }) => text.lines.map(({ words }) => plain(words))),
    part.type === "icon" ? "" : part.description,
  ]);
  return truncate(said.filter(Boolean).join("; "), LONGEST_DESCRIPTION);
}

function shapeOf(part: Part, id: number, { palette, paragraphOf }: Group): XmlComponent[] {
  const text = part.type === "shape" && part.text?.lines.length ? part.text : undefined;
  const isBare = part.type === "shape" && !part.fill && !part.stroke;
  if (isBare && !text) return [];
  const name = part.type === "icon" ? `Icon: ${part.name}` : isBare ? "Text" : part.type === "shape" ? "Shape" : "Line";
  const description = part.type !== "icon" && part.description;
  const words = text ? [element("wps:txbx", {}, [element("w:txbxContent", {}, text.lines.map(paragraphOf))])] : [];
  const shape = element("wps:wsp", {}, [
    xml`<wps:cNvPr id="${id}" name="${name}"${description && xml` descr="${description}"`}/>`,
    xml`<wps:cNvSpPr${isBare && xml` txBox="1"`}/>`,
    xml`<wps:spPr>${partProperties(part, palette)}</wps:spPr>`,
    ...words,
    frameOf(text),
  ]);
  return [shape];
}

function frameOf({ anchor = "top", padding = { x: 0, y: 0 } }: Partial<Text> = {}): Markup {
  const [sides, ends] = [toEmu(padding.x), toEmu(padding.y)];
  return xml`<wps:bodyPr wrap="square" lIns="${sides}" tIns="${ends}" rIns="${sides}" bIns="${ends}" anchor="${ANCHORS[anchor]}"><a:noAutofit/></wps:bodyPr>`;
}

/** The library sets the paragraphs, with their links and fields, so the markup around them is given to it as a tree. */
function element(name: string, attributes: Record<string, string>, children: (XmlComponent | Markup)[]): XmlComponent {
  const pairs = Object.entries(attributes).map(([key, value]) => [key, { key, value }]);
  return new BuilderElement({
    name,
    attributes: Object.fromEntries(pairs),
    children: children.map((child) => ("source" in child ? imported(child) : child)),
  });
}

/** The library wraps what it imports in an element with no name. */
function imported({ source }: Markup): XmlComponent {
  const wrapper = ImportedXmlComponent.fromXmlString(source) as unknown as { root: [XmlComponent] };
  return wrapper.root[0];
}
