import { type Box, bottom, clearOf, right } from "../../../core/geometry.ts";
import { groupBy } from "../../../core/group-by.ts";
import { sum } from "../../../core/sum.ts";
import { fillMarkup } from "../../ooxml/colour.ts";
import { parseXml, xml } from "../../ooxml/xml.ts";
import type { Fonts } from "../../pptx/fonts.ts";
import { letteringOf } from "../../pptx/lettering.ts";
import { frameMarkup, levelMarkup, NAMESPACES } from "../../pptx/markup.ts";
import { shapeFill } from "../../pptx/paint.ts";
import { isTitle, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { frameOf, type Paragraph, paragraphsOf, styleOf } from "../../pptx/text.ts";
import { bestOf, bodiesOf, titleSlotOf } from "../design/choose-layouts.ts";
import type { Design } from "../design/design.ts";
import type { Style } from "../design/layout-markup.ts";
import { headingOf, textShapesOf } from "../design/ornaments.ts";
import { SIZES } from "../layout/look.ts";

/*
 * People move and restyle placeholders on slide after slide, and leave the layout as it was. What most neighbours do is
 * laid over the layout, in memory alone, so that new slides are composed as if the layout said so.
 */

type Habit = Partial<{ box: Box; levels: Style[]; frame: Shape; anchor: string }>;

/** How far two boxes may lie apart and still be in the same place, as a share of the page's height. */
const PLACE = 0.03;
/** The share of its width that a body must keep on the neighbours. A narrower one has made room for a picture. */
const FULL_WIDTH = 0.8;
const LEVELS = [0, 1, 2];

/** `footers` are the shapes that new slides take over, and that their content must leave free. */
export function withHabits(design: Design, neighbours: Sheet[], footers: Shape[], fonts: Fonts): Design {
  const { content, columns } = design.layouts;
  const [title, [body]] = [titleSlotOf(content), bodiesOf(content)];
  if (!title || !body) return design;
  const heading = titleHabit(title, neighbours, design, fonts);
  const text = bodyHabit(body, neighbours, design);
  const room = footers.reduce((rest, { box }) => clearOf(rest, box, 4), below(text.box ?? body.box, heading.box));
  const changed = overlaid(content, (slot) =>
    slot === title ? heading : slot === body ? { ...text, box: room } : undefined,
  );
  const titleSize = (heading.levels?.[0] ?? styleOf(title)).size;
  const size = text.levels?.[0]?.size ?? drawnSize(neighbours, titleSize) ?? styleOf(body).size;
  // Crowded slides have small print, in which a few new lines would be lost.
  const { smallest, smallPrint } = SIZES.body;
  const least = Math.max(smallest * design.unit, Math.min(smallPrint * design.unit, titleSize * 0.85));
  return {
    ...design,
    textSize: Math.max(size, Math.ceil(least)),
    layouts: {
      ...design.layouts,
      content: changed,
      columns: columns && isAlike(columns, changed) ? columns : undefined,
    },
  };
}

function titleHabit(slot: Shape, neighbours: Sheet[], { page }: Design, fonts: Fonts): Habit {
  const isAtTop = ({ box }: Shape) => box.y + box.height / 2 < page.height * 0.25;
  const headings = neighbours
    .flatMap((slide) => headingOf(slide) ?? [])
    .filter(
      (shape) =>
        styleIn(shape, 0) && (isTitle(shape) || isAtTop(shape)) && frameOf(shape).vertical === frameOf(slot).vertical,
    );
  const styled = styledAlike(headings);
  const style = styled && styleIn(styled, 0);
  const levels = style && [style];
  const placed = placedAlike(headings, page);
  if (!placed || frameOf(placed).vertical) return { levels };
  if (isTitle(placed) || shapeFill(placed) !== "none") return { levels, box: placed.box, frame: placed };
  // A text box is only as large as its words were, so it gives no more than where they begin.
  const { insets } = frameOf(placed);
  const top = letteringOf(placed.sheet, fonts).find(({ shape }) => shape === placed)?.covers.y ?? placed.box.y;
  const [x, y] = [style?.align === "l" ? placed.box.x : slot.box.x, top - insets.top];
  return {
    levels,
    frame: placed,
    anchor: "t",
    box: { x, y, width: right(slot.box) - x, height: bottom(slot.box) - y },
  };
}

function bodyHabit(slot: Shape, neighbours: Sheet[], { page }: Design): Habit {
  const bodies = neighbours.flatMap((slide) => bodiesOf(slide).find((shape) => styleIn(shape, 0)) ?? []);
  const styled = styledAlike(bodies);
  if (!styled) return {};
  const levels = LEVELS.map((level) => {
    const own = styleOf(slot, level);
    const seen = styleIn(styled, level);
    const { typeface, colour, lineSpacing } = seen ?? styleIn(styled, 0) ?? own;
    // Bullets and bold belong to what a slide says, and not to how the deck looks.
    const marks = seen?.bullet && "character" in seen.bullet ? seen : own;
    const { size, spaceBefore, spaceAfter } = seen ?? own;
    return {
      ...marks,
      bold: own.bold,
      italic: own.italic,
      align: own.align,
      size,
      typeface,
      colour,
      lineSpacing,
      spaceBefore,
      spaceAfter,
    };
  });
  const box = placedAlike(
    bodies.filter(({ box }) => box.width > slot.box.width * FULL_WIDTH),
    page,
  )?.box;
  return { levels, box: box && { ...box, height: Math.max(bottom(box), bottom(slot.box)) - box.y } };
}

/** Of those in the font and colour that most have, the one of middle size: longer texts were made smaller to fit. */
function styledAlike(shapes: Shape[]): Shape | undefined {
  const groups = groupBy(shapes, (shape) => lookOf(styleIn(shape, 0)));
  const usual = [...groups.values()].find(({ length }) => length * 2 > shapes.length) ?? [];
  const sizeOf = (shape: Shape) => styleIn(shape, 0)?.size ?? 0;
  return usual.toSorted((a, b) => sizeOf(b) - sizeOf(a))[(usual.length - 1) >> 1];
}

/** One slide alone may have moved a box to suit its own content. */
function placedAlike(shapes: Shape[], page: Box): Shape | undefined {
  const near = (a: Box, b: Box) => Math.hypot(a.x - b.x, a.y - b.y) < page.height * PLACE;
  return shapes.find(({ box }) => {
    const alike = shapes.filter((other) => near(box, other.box)).length;
    return alike > 1 && alike * 2 > shapes.length;
  });
}

/** The style of most of a shape's letters at one level. */
function styleIn(shape: Shape, level: number): Style | undefined {
  const paragraphs = paragraphsOf(shape).filter(
    (one) => one.level === level && one.runs.some(({ text }) => text.trim()),
  );
  const stylesIn = ({ runs, ...paragraph }: Paragraph) => runs.map((run) => ({ ...paragraph, ...run }));
  const groups = [...groupBy(paragraphs.flatMap(stylesIn), (style) => `${style.size} ${lookOf(style)}`).values()];
  const [commonest] = bestOf(groups, (group) => sum(group.map(({ text }) => text.length))) ?? [];
  if (!commonest) return undefined;
  const { text: _, raised: __, inheritsColour: ___, ...style } = commonest;
  // The first paragraph often has no space above it, where the others do.
  return { ...style, spaceBefore: paragraphs.at(-1)?.spaceBefore ?? 0 };
}

function lookOf(style: Style | undefined): string {
  return JSON.stringify([style?.typeface.family, style?.colour?.rgb, style?.bold, style?.italic]);
}

/** Where slides are drawn with text boxes: the size of most of their words. */
function drawnSize(neighbours: Sheet[], titleSize: number): number | undefined {
  const runs = neighbours
    .filter((slide) => !slide.shapes.some(isTitle))
    .flatMap(textShapesOf)
    .flatMap((shape) => paragraphsOf(shape).flatMap(({ runs }) => runs))
    .filter(({ size }) => size < titleSize);
  return bestOf([...groupBy(runs, ({ size }) => size).values()], (alike) =>
    sum(alike.map(({ text }) => text.length)),
  )?.[0]?.size;
}

function below(body: Box, title: Box | undefined): Box {
  const y = title && title.y < body.y ? Math.max(body.y, bottom(title)) : body.y;
  return { ...body, y, height: bottom(body) - y };
}

/** Whether a slide on one layout would have the title and the text of a slide on the other. */
function isAlike(one: Sheet, other: Sheet): boolean {
  const marksOf = (layout: Sheet) => {
    const [title, [body]] = [titleSlotOf(layout), bodiesOf(layout)];
    const { typeface, colour } = body ? styleOf(body) : {};
    return JSON.stringify([
      title?.box,
      title && styleOf(title),
      typeface?.family,
      colour?.rgb,
      layout.root.getAttribute("showMasterSp") === "0",
    ]);
  };
  return marksOf(one) === marksOf(other);
}

function overlaid(layout: Sheet, habitOf: (slot: Shape) => Habit | undefined): Sheet {
  const sheet: Sheet = { ...layout, shapes: [] };
  sheet.shapes = layout.shapes.map((shape) => {
    const habit = habitOf(shape);
    if (!habit) return { ...shape, sheet };
    const { box = shape.box, levels = [], frame = shape, anchor = frameOf(frame).anchor } = habit;
    const fill = shapeFill(frame);
    const first = xml`<p:sp ${NAMESPACES}>
      <p:spPr>${typeof fill === "object" && fillMarkup(fill)}</p:spPr>
      <p:txBody>${frameMarkup({ insets: frameOf(frame).insets, anchor })}<a:lstStyle>${levels.map(levelMarkup)}</a:lstStyle></p:txBody>
    </p:sp>`;
    return { ...shape, sheet, box, lineage: [parseXml(first.source), ...shape.lineage] };
  });
  return sheet;
}
