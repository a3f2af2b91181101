import { inset, isNear } from "../../../core/geometry.ts";
import { readsRightToLeft } from "../../../core/wording.ts";
import { addChart, CHART_NAMESPACE } from "../../ooxml/chart.ts";
import { fillMarkup } from "../../ooxml/colour.ts";
import type { Package } from "../../ooxml/package.ts";
import { toEmu } from "../../ooxml/units.ts";
import { type Markup, xml } from "../../ooxml/xml.ts";
import { withFallback } from "../../pptx/fallback.ts";
import {
  contentTypeOf,
  frameMarkup,
  levelMarkup,
  NAMESPACES,
  paragraphMarkup,
  placeholderMarkup,
  positionMarkup,
  shapeMarkup,
  type TextOptions,
  treeMarkup,
} from "../../pptx/markup.ts";
import { frameOf, styleOf } from "../../pptx/text.ts";
import { NO_INSETS, slideNumberField } from "../design/layout-markup.ts";
import { drawnEquationMarkup } from "../layout/drawn-equations.ts";
import type { Composed, Item, TableRow } from "../layout/look.ts";
import { planOf } from "../layout/place-chart.ts";
import { CELL_MARGIN } from "../layout/place-table.ts";
import { drawingMarkup, IDS_A_GROUP } from "./write-drawing.ts";
import { pictureMarkup } from "./write-picture.ts";

type ItemOf<Type extends Item["type"]> = Extract<Item, { type: Type }>;
type Target = { deck: Package; part: string; number: number; text: TextOptions };

/** Adds a slide's part, with its charts and pictures, and returns its name. */
export function writeSlide(deck: Package, { layout, items }: Composed, number: number, language: string): string {
  const part = deck.unusedName("ppt/slides/slide");
  deck.relate(part, "slideLayout", layout.part);
  const link = (address: string) =>
    deck.relate(part, "hyperlink", URL.canParse(address) ? new URL(address).href : encodeURI(address), true);
  const shapes = items.map((item, index) =>
    withFallback((isFallback) =>
      itemMarkup(item, index + 2, { deck, part, number, text: { language, link, isFallback } }),
    ),
  );
  const slide = xml`<p:sld ${NAMESPACES}>
    <p:cSld>${treeMarkup(shapes)}</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
  </p:sld>`;
  deck.write(part, slide, contentTypeOf("slide"));
  return part;
}

function itemMarkup(item: Item, id: number, target: Target): Markup {
  switch (item.type) {
    case "text": {
      const { paragraphs, equations = [] } = (target.text.isFallback && item.fallback) || {
        paragraphs: item.paragraphs,
      };
      const drawn = equations.map((equation, at) => drawnEquationMarkup(equation, id * IDS_A_GROUP + at));
      return xml`${textMarkup({ ...item, paragraphs }, id, target.text)}${drawn}`;
    }
    case "rule":
      return shapeMarkup({ id, name: "Rule", box: item.box, fill: item.fill });
    case "drawing":
      return drawingMarkup(item, id, target.text);
    case "number":
      return numberMarkup(item, id, target.number);
    case "picture":
      return pictureMarkup(item, id, target);
    case "table":
      return frame(
        item,
        id,
        "Table",
        "http://schemas.openxmlformats.org/drawingml/2006/table",
        tableMarkup(item, target.text),
      );
    case "chart": {
      const { plan, title } = planOf(item);
      const heading = title && { ...title, rightToLeft: readsRightToLeft(target.text.language) };
      const reference = target.deck.relate(
        target.part,
        "chart",
        addChart(target.deck, "ppt", plan, item.look, heading),
      );
      return frame(
        item,
        id,
        item.chart.title || "Chart",
        CHART_NAMESPACE,
        xml`<c:chart xmlns:c="${CHART_NAMESPACE}" r:id="${reference}"/>`,
      );
    }
  }
}

function textMarkup(
  { name, box, slot, paragraphs, anchor = "t", card }: ItemOf<"text">,
  id: number,
  options: TextOptions,
): Markup {
  if (!slot) {
    const padding = card?.padding ?? 0;
    const insets = { left: padding, top: padding, right: padding, bottom: padding };
    const text = xml`${frameMarkup({ insets, anchor })}<a:lstStyle/>${paragraphs.map((one) => paragraphMarkup(one, options))}`;
    return shapeMarkup({ id, name, box: inset(box, -padding), fill: card?.fill, text });
  }
  const { insets, anchor: ownAnchor } = frameOf(slot);
  const { left, top, right, bottom } = insets;
  const outer = { x: box.x - left, y: box.y - top, width: box.width + left + right, height: box.height + top + bottom };
  const inherited = (level: number) => styleOf(slot, level);
  const text = xml`<a:bodyPr wrap="square"${anchor !== ownAnchor && xml` anchor="${anchor}"`}><a:noAutofit/></a:bodyPr><a:lstStyle/>
    ${paragraphs.map((one) => paragraphMarkup(one, { ...options, inherited }))}`;
  return shapeMarkup({
    id,
    name,
    placeholder: slot.placeholder,
    box: isNear(outer, slot.box, 0.5) ? undefined : outer,
    text,
  });
}

function numberMarkup({ slot, box, style }: ItemOf<"number">, id: number, number: number): Markup {
  const own =
    style && xml`${frameMarkup({ insets: NO_INSETS, anchor: "ctr" })}<a:lstStyle>${levelMarkup(style)}</a:lstStyle>`;
  const text = xml`${own ?? xml`<a:bodyPr/><a:lstStyle/>`}<a:p>${slideNumberField(`${number}`)}</a:p>`;
  return shapeMarkup({ id, name: "Slide number", placeholder: slot?.placeholder, box: slot ? undefined : box, text });
}

function frame({ box, slot }: Item, id: number, name: string, kind: string, content: Markup): Markup {
  return xml`<p:graphicFrame>
    <p:nvGraphicFramePr><p:cNvPr id="${id}" name="${name}"/><p:cNvGraphicFramePr/>${placeholderMarkup(slot?.placeholder)}</p:nvGraphicFramePr>
    <p:xfrm>${positionMarkup(box)}</p:xfrm>
    <a:graphic><a:graphicData uri="${kind}">${content}</a:graphicData></a:graphic>
  </p:graphicFrame>`;
}

function tableMarkup({ widths, rows, padding }: ItemOf<"table">, options: TextOptions): Markup {
  const rightToLeft = readsRightToLeft(options.language);
  // LibreOffice takes no notice of a table's direction, so it is given the columns in the order in which they are seen.
  const inOrder = (columns: Markup[]) => (rightToLeft && options.isFallback ? columns.toReversed() : columns);
  const edge = (side: string, rule?: TableRow["below"]) =>
    xml`<a:ln${side} w="${toEmu(rule?.width ?? 0)}">${fillMarkup(rule?.colour)}</a:ln${side}>`;
  const body = rows.map(({ height, cells, fill, below }, row) => {
    const edges = [edge("L"), edge("R"), edge("T", rows[row - 1]?.below), edge("B", below)];
    const markup = cells.map((cell) => {
      const margin = toEmu((cell.runs[0]?.size ?? 0) * CELL_MARGIN);
      return xml`<a:tc>
        <a:txBody><a:bodyPr/><a:lstStyle/>${paragraphMarkup(cell, options)}</a:txBody>
        <a:tcPr marL="${toEmu(padding)}" marR="${toEmu(padding)}" marT="${margin}" marB="${margin}" anchor="ctr">${edges}${fillMarkup(fill)}</a:tcPr>
      </a:tc>`;
    });
    return xml`<a:tr h="${toEmu(height)}">${inOrder(markup)}</a:tr>`;
  });
  const grid = widths.map((width) => xml`<a:gridCol w="${toEmu(width)}"/>`);
  return xml`<a:tbl><a:tblPr${rightToLeft && !options.isFallback && xml` rtl="1"`} firstRow="1"/><a:tblGrid>${inOrder(grid)}</a:tblGrid>${body}</a:tbl>`;
}
