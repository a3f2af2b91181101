import { prepare } from "../../src/core/components/prepare.ts";
import { misfitOf } from "../../src/core/drawing/canvas.ts";
import { plain, textsOf } from "../../src/core/drawing/drawing.ts";
import { bottom, inset, right, union } from "../../src/core/geometry.ts";
import { contentOf } from "../../src/core/markdown/component-content.ts";
import { wordsOfNodes } from "../../src/core/markdown/component-words.ts";
import { parseMarkdown } from "../../src/core/markdown/parse.ts";

export const SLIDE = { width: 860, height: 350, size: 17, small: 14 };
export const PAGE = { width: 450, height: 300, size: 10, small: 9 };

/** Every letter is half an em wide, whatever fonts the machine has. */
function measure(lines, room) {
  const extent = { width: 0, height: 0, breaksWord: false };
  for (const [index, { words, size, spaceBefore = 0 }] of lines.entries()) {
    let used = 0;
    extent.height += size * 1.2 + (index > 0 ? spaceBefore : 0);
    for (const word of plain(words).split(" ")) {
      const width = (word.length * size) / 2;
      extent.breaksWord ||= width > room;
      if (used > 0 && used + width > room) [used, extent.height] = [0, extent.height + size * 1.2];
      extent.width = Math.max(extent.width, used + width);
      used += width + size / 2;
    }
  }
  return extent;
}

/** A component's block, drawn. `texts` are in reading order, and `shapeOf` finds the shape that says one. */
export async function drawn(name, text, room = SLIDE) {
  const [block] = parseMarkdown(`\`\`\`${name}\n${text}\n\`\`\`\n`).children;
  const canvas = { ...room, measure };
  const drawing = (await prepare(contentOf(block, wordsOfNodes)))(canvas);
  const says = (shape) => shape.text.lines.map(({ words }) => plain(words));
  return {
    ...drawing,
    misfit: misfitOf(drawing, canvas),
    texts: textsOf(drawing).flatMap(says),
    shapeOf: (words) => textsOf(drawing).find((shape) => says(shape).includes(words)),
    outlined: (preset) => drawing.parts.filter(({ outline }) => outline?.preset === preset),
    filled: (fill) => drawing.parts.filter((part) => part.fill === fill),
  };
}

/** The pairs of shapes that lie on each other, and with `withLines` the lines that run through a shape. */
export function overlapsIn(parts, { withLines = false } = {}) {
  const shapes = parts.filter(({ type }) => type === "shape").map(({ box }) => inset(box, 0.6));
  const stretches = parts.flatMap(({ points = [] }) =>
    points.slice(1).map((end, at) => union([points[at], end].map((point) => ({ ...point, width: 0, height: 0 })))),
  );
  const meet = (one, other) =>
    one.x < right(other) && other.x < right(one) && one.y < bottom(other) && other.y < bottom(one);
  return shapes.flatMap((box, at) =>
    [...shapes.slice(0, at), ...(withLines ? stretches : [])].flatMap((other) =>
      meet(box, other) ? [[box, other]] : [],
    ),
  );
}
