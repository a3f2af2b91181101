import { blackOrWhiteOn, type Colour, colourOfHex, contrast, legibleOn } from "../../../core/colour.ts";
import { area, type Box, bottom, clearOf, coveredBy, right } from "../../../core/geometry.ts";
import { backdropOf } from "../../pptx/paint.ts";
import { pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { frameOf, innerBoxOf, paragraphsOf } from "../../pptx/text.ts";
import { bodiesOf } from "./choose-layouts.ts";
import { bulletLevels, plainStyle, type SlotPlan, type Style } from "./layout-markup.ts";
import { headingOf, largestSize, type Ornament, textShapesOf } from "./ornaments.ts";

/** Placeholders for a cover whose sample has only text boxes: where its title and the line below it were. */
export function coverSlots(sample: Sheet, ornaments: Ornament[]): SlotPlan[] {
  const page = pageOf(sample.deck);
  const unit = page.height / 540;
  const heading = headingOf(sample);
  const style = styleLike(heading, sample, "heading", 40 * unit);
  const drawn = heading
    ? innerBoxOf(heading)
    : { x: page.width * 0.08, y: 170 * unit, width: page.width * 0.84, height: 0 };
  const panel = ornaments.findLast(({ box }) => coveredBy(drawn, box) > 0.7)?.box ?? page;
  const wide = style.align === "l" ? Math.max(drawn.width, (right(panel) - drawn.x) * 0.66) : drawn.width;
  const height = Math.min(Math.max(drawn.height, 100 * unit), panel.height);
  const y = Math.max(panel.y, Math.min(drawn.y, bottom(drawn) - height), 24 * unit);
  const title = avoiding({ ...drawn, y, width: wide, height }, ornaments, 12 * unit);
  const below = { ...title, y: bottom(title) + 12 * unit, height: 60 * unit };
  const second = textShapesOf(sample)
    .filter(
      (shape) =>
        shape !== heading && shape.box.y > drawn.y && coveredBy(shape.box, { ...drawn, height: page.height }) > 0.5,
    )
    .toSorted((a, b) => a.box.y - b.box.y)[0];
  const subtitle = avoiding({ ...below, y: Math.max(below.y, second?.box.y ?? 0) }, ornaments, 8 * unit);
  const small = {
    ...styleLike(second ?? heading, sample, "body", 0),
    size: 18 * unit,
    bold: false,
    align: style.align,
  };
  const ground = backdropOf(sample, subtitle, ornaments.at(-1)?.shapes.at(-1)).colour;
  const colour = ground && small.colour ? legibleOn(small.colour, ground, 4.5) : small.colour;
  return [
    {
      name: "Title",
      placeholder: { type: "ctrTitle", index: undefined },
      box: title,
      anchor: anchorOf(heading, drawn, title),
      levels: [style],
    },
    {
      name: "Subtitle",
      placeholder: { type: "subTitle", index: "1" },
      box: subtitle,
      anchor: "t",
      levels: [{ ...small, colour }],
    },
  ];
}

/** Placeholders for content slides: the title where the sample has it, and the body in the room that is left. */
export function contentSlots(sample: Sheet, ornaments: Ornament[], accent: Colour | undefined): SlotPlan[] {
  const page = pageOf(sample.deck);
  const unit = page.height / 540;
  const heading = headingOf(sample);
  const atTop = heading && heading.box.y + heading.box.height / 2 < page.height * 0.22;
  const style = styleLike(heading, sample, "heading", (atTop ? 24 : 28) * unit);
  const drawn = atTop ? innerBoxOf(heading) : { x: 52 * unit, y: 32 * unit, width: 0, height: 72 * unit };
  const margin = Math.min(Math.max(drawn.x, 30 * unit), 72 * unit);
  const band = ornaments.findLast(({ box }) => coveredBy(drawn, box) > 0.7 && box.height < page.height * 0.3)?.box;
  const height = Math.max(drawn.height, Math.min(54 * unit, band ? bottom(band) - drawn.y : Infinity));
  const title = avoiding({ ...drawn, width: page.width - margin - drawn.x, height }, ornaments, 12 * unit);
  const y = Math.max(bottom(title), band ? bottom(band) + 10 * unit : 0) + 14 * unit;
  const planned = sample.parent && bodiesOf(sample.parent).at(-1);
  const end = planned ? bottom(planned.box) : page.height - 46 * unit;
  const body = avoiding({ x: margin, y, width: page.width - 2 * margin, height: end - y }, ornaments, 16 * unit);
  const frames = { ...sample, shapes: ornaments.flatMap(({ shapes }) => shapes) };
  const ground = backdropOf(frames, body).colour;
  const ink = ground && style.colour && contrast(style.colour, ground) < 7 ? blackOrWhiteOn(ground) : style.colour;
  const text = { ...plainStyle("body", 20 * unit, ink), typeface: style.typeface };
  const titleStyle = atTop ? style : { ...style, size: 28 * unit, align: "l" };
  return [
    {
      name: "Title",
      placeholder: { type: "title", index: undefined },
      box: title,
      anchor: atTop ? frameOf(heading).anchor : "ctr",
      levels: [titleStyle],
    },
    {
      name: "Content",
      placeholder: { type: "obj", index: "1" },
      box: body,
      anchor: "t",
      levels: bulletLevels(text, accent),
    },
  ];
}

function styleLike(shape: Shape | undefined, sample: Sheet, font: "heading" | "body", smallest: number): Style {
  const paragraph = shape && paragraphsOf(shape).find(({ runs }) => runs.some(({ text }) => text.trim()));
  const run = paragraph?.runs.find(({ text }) => text.trim());
  const ground = backdropOf(sample, pageOf(sample.deck)).colour ?? colourOfHex("FFFFFF");
  const plain = plainStyle(font, smallest, blackOrWhiteOn(ground));
  if (!shape || !paragraph || !run) return { ...plain, bold: font === "heading" };
  const { bold, capitals, typeface, colour = plain.colour } = run;
  return {
    ...plain,
    bold,
    capitals,
    typeface,
    colour,
    align: paragraph.align,
    size: Math.max(smallest, largestSize(shape)),
  };
}

function anchorOf(heading: Shape | undefined, drawn: Box, box: Box): string {
  return heading && box.y >= drawn.y && frameOf(heading).anchor !== "t" ? frameOf(heading).anchor : "b";
}

/** Gives way to ornaments that reach into it, as long as most of the box is left. */
function avoiding(box: Box, ornaments: Ornament[], gap: number): Box {
  return ornaments.reduce((room, ornament) => {
    const clear = coveredBy(room, ornament.box) > 0.7 ? room : clearOf(room, ornament.box, gap);
    return area(clear) > area(box) * 0.5 ? clear : room;
  }, box);
}
