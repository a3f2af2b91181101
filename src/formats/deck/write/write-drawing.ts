import type { Part, Shape } from "../../../core/drawing/drawing.ts";
import { glueMarkup, isPresetConnector, partProperties } from "../../ooxml/drawing-parts.ts";
import { toEmu } from "../../ooxml/units.ts";
import { type Markup, xml } from "../../ooxml/xml.ts";
import { paragraphMarkup, positionMarkup, type TextOptions } from "../../pptx/markup.ts";
import type { Item } from "../layout/look.ts";

type Group = Extract<Item, { type: "drawing" }>;

const ANCHORS = { top: "t", middle: "ctr", bottom: "b" };
/** A group's parts take their ids from a range of their own, far above those of the slide's items. */
export const IDS_A_GROUP = 1000;

/** One group of native shapes, which moves as a whole and can be edited part by part. */
export function drawingMarkup(group: Group, id: number, options: TextOptions): Markup {
  const { name, box, drawing, palette } = group;
  const idOf = (part: Part) => id * IDS_A_GROUP + drawing.parts.indexOf(part);
  const parts = drawing.parts.map((part) => {
    const properties = xml`<p:spPr>${partProperties(part, palette)}</p:spPr>`;
    const described = part.type !== "icon" && part.description !== undefined && xml` descr="${part.description}"`;
    if (part.type === "connector" && isPresetConnector(part)) {
      return xml`<p:cxnSp>
        <p:nvCxnSpPr><p:cNvPr id="${idOf(part)}" name="Connector"${described}/><p:cNvCxnSpPr>${glueMarkup(part, idOf)}</p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr>
        ${properties}
      </p:cxnSp>`;
    }
    const isBare = part.type === "shape" && !part.fill && !part.stroke;
    if (isBare && !part.text?.lines.length) return false;
    const named =
      part.type === "icon" ? `Icon: ${part.name}` : isBare ? "Text" : part.type === "shape" ? "Shape" : "Line";
    return xml`<p:sp>
      <p:nvSpPr><p:cNvPr id="${idOf(part)}" name="${named}"${described}/><p:cNvSpPr${isBare && xml` txBox="1"`}/><p:nvPr/></p:nvSpPr>
      ${properties}${part.type === "shape" && bodyMarkup(part, group, options)}
    </p:sp>`;
  });
  const inner = xml`<a:chOff x="0" y="0"/><a:chExt cx="${toEmu(box.width)}" cy="${toEmu(box.height)}"/>`;
  return xml`<p:grpSp>
    <p:nvGrpSpPr><p:cNvPr id="${id}" name="${name.replace(/^./, (first) => first.toUpperCase())}"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
    <p:grpSpPr><a:xfrm>${positionMarkup(box)}${inner}</a:xfrm></p:grpSpPr>${parts}
  </p:grpSp>`;
}

function bodyMarkup(shape: Shape, { paragraphs }: Group, options: TextOptions): Markup | false {
  if (!shape.text?.lines.length) return false;
  const { anchor = "top", padding = { x: 0, y: 0 } } = shape.text;
  const [sides, ends] = [toEmu(padding.x), toEmu(padding.y)];
  return xml`<p:txBody>
    <a:bodyPr wrap="square" lIns="${sides}" tIns="${ends}" rIns="${sides}" bIns="${ends}" anchor="${ANCHORS[anchor]}"><a:noAutofit/></a:bodyPr>
    <a:lstStyle/>${paragraphs.get(shape)?.map((paragraph) => paragraphMarkup(paragraph, options))}
  </p:txBody>`;
}
