import type { Content, Draw } from "../../../core/components/component.ts";
import { componentNamed } from "../../../core/components/list.ts";
import { prepare } from "../../../core/components/prepare.ts";
import { type Canvas, misfitOf, worded } from "../../../core/drawing/canvas.ts";
import { type Line, textsOf } from "../../../core/drawing/drawing.ts";
import { mirrored } from "../../../core/drawing/mirror.ts";
import { type Palette, paletteOf } from "../../../core/drawing/palette.ts";
import type { Box } from "../../../core/geometry.ts";
import type { Paragraph } from "../../pptx/text.ts";
import { atLine, type BlockOf, flatBlocks, type Outline } from "../outline.ts";
import type { Item, Look, Placed } from "./look.ts";
import { extentOf, paragraphOf, plainAt } from "./paragraphs.ts";

const ALIGNMENTS = { start: "l", centre: "ctr", end: "r" };
/** In points, on a slide of the usual size. */
const SMALLEST = { text: 12, label: 11 };
const LARGEST = 20;
/** Text grows past `size` only while its box stays so many ems across and down. Larger text would fit, and look cramped. */
const ROOMY = { size: 14, across: 38, acrossPanel: 14.5, down: 17 };
/** A little above the middle looks centred. */
const DROP = 0.35;

/** An exhibit holds more than a list does, so its text is a step smaller than the body's. */
export function exhibitSize({ size, design: { unit } }: Look): number {
  return Math.round(Math.max(SMALLEST.text * unit, Math.min(size - 2 * unit, LARGEST * unit)));
}

export function placeComponent({ content }: BlockOf<"component">, box: Box, look: Look): Placed {
  const draw = look.components.get(content);
  if (!draw) throw new Error(`The ${content.name} block was not prepared.`);
  const { unit } = look.design;
  const across = box.width / (componentNamed(content.name)?.isPanel ? ROOMY.acrossPanel : ROOMY.across);
  const size = Math.min(
    exhibitSize(look),
    Math.round(Math.max(ROOMY.size * unit, Math.min(across, box.height / ROOMY.down))),
  );
  const palette = paletteOf(look);
  const paragraphsOf = (lines: Line[]) => lines.map((line) => paragraphOfLine(line, palette, look));
  const measure = (lines: Line[], width: number) => extentOf(paragraphsOf(lines), width, look.fonts);

  const title = worded([{ words: content.settings.title ?? [], size, bold: true }]);
  const titleHeight = measure(title, box.width).height;
  const top = title.length > 0 ? titleHeight + size * 0.8 : 0;
  const small = Math.round(Math.max(SMALLEST.label * unit, size * 0.84));
  const canvas: Canvas = { width: box.width, height: box.height - top, size, small, measure };
  const drawing = look.rightToLeft ? mirrored(draw(canvas)) : draw(canvas);
  const misfit = misfitOf(drawing, canvas);
  // Titles stand at one height from slide to slide.
  const y = box.y + (title.length > 0 ? 0 : Math.max(0, canvas.height - drawing.height) * DROP);
  const heading: Item[] =
    title.length > 0
      ? [
          {
            type: "text",
            name: "Exhibit title",
            box: { ...box, y, height: titleHeight },
            paragraphs: paragraphsOf(title),
          },
        ]
      : [];
  const group: Item = {
    type: "drawing",
    name: content.name,
    box: { ...box, y: y + top, height: drawing.height },
    drawing,
    palette,
    paragraphs: new Map(textsOf(drawing).map((shape) => [shape, paragraphsOf(shape.text.lines)])),
    misfit,
  };
  return { items: [...heading, group], height: box.height, fits: misfit === null };
}

function paragraphOfLine(line: Line, palette: Palette, look: Look): Paragraph {
  const { words, size, paint = "ink", bold = false, align = "start", spaceBefore = 0 } = line;
  const hang = Math.round(size * 0.85);
  const bulleted = { bullet: { character: "•", font: "Arial", colour: palette[paint] }, margin: hang, indent: -hang };
  return paragraphOf(
    words,
    plainAt(look, 1, {
      size: Math.round(size * 2) / 2,
      bold,
      italic: false,
      letterSpacing: 0,
      colour: palette[paint],
      align: ALIGNMENTS[align],
      spaceBefore,
      ...(line.inHeadingFont && { typeface: look.heading }),
      ...(line.bullet && bulleted),
    }),
  );
}

export async function prepareComponents({ slides }: Outline): Promise<Map<Content, Draw>> {
  const prepared = new Map<Content, Draw>();
  for (const block of flatBlocks(slides.flatMap(({ blocks }) => blocks))) {
    if (block.type !== "component") continue;
    const draw = await prepare(block.content).catch((error: unknown) => {
      throw atLine(block.line, error);
    });
    prepared.set(block.content, draw);
  }
  return prepared;
}
