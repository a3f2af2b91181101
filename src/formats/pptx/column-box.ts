import type { Block } from "../content/content.ts";
import { isBlank, splitAt } from "../content/split.ts";
import { emsOf, type Piece, wordsAt } from "./pieces.ts";
import type { Shape } from "./sheet.ts";
import { frameOf, innerBoxOf, LINE_HEIGHT, paragraphsOf } from "./text.ts";

/** Letters are reckoned narrow, and may be this much wider. */
const WIDER = 1.15;
const MOST_LINES = 60;

/** Each line of a box of several, where it stands. Blank lines take their room, since they are a column's empty cells. */
export function linesOfColumn(shape: Shape, blocks: Block[]): Piece[] | undefined {
  const read = blocks.flatMap((block) =>
    block.type === "paragraph"
      ? splitAt(block.inlines, "\n").flatMap((inlines) => (isBlank(inlines) ? [] : { ...block, inlines }))
      : [],
  );
  const { anchor, wraps, vertical, columns } = frameOf(shape);
  if (read.length < 2 || read.length > MOST_LINES || vertical || columns > 1 || shape.rotated) return undefined;
  const room = innerBoxOf(shape);
  let depth = 0;
  const lines = paragraphsOf(shape).flatMap(({ runs, align, lineSpacing, spaceBefore, spaceAfter }, at) => {
    const first = runs.find(({ text }) => text.trim()) ?? runs[0];
    const size = first?.size ?? 0;
    const texts = runs.reduce((all, { text }) => all + text, "").split("\n");
    depth += at > 0 ? spaceBefore : 0;
    const placed = texts.map((text) => {
      const [width, y] = [emsOf(text) * size, depth];
      depth += size * LINE_HEIGHT * lineSpacing;
      const x = room.x + (room.width - width) * (align === "ctr" ? 0.5 : align === "r" ? 1 : 0);
      return { text, first, ink: { x, y, width, height: size * Math.min(lineSpacing, 1) } };
    });
    depth += spaceAfter;
    return placed.filter(({ text }) => text.trim());
  });
  const top = room.y + (room.height - depth) * (anchor === "ctr" ? 0.5 : anchor === "b" ? 1 : 0);
  // A line that wraps pushes down all those after it, and only the font knows whether it does.
  const mayWrap = wraps && lines.slice(0, -1).some(({ ink }) => ink.width * WIDER > room.width);
  return lines.map(({ first, ink }, at) => {
    const y = top + ink.y;
    const piece = wordsAt({ ...shape.box, y, height: ink.height }, { ...ink, y }, read.slice(at, at + 1), first);
    return { ...piece, adrift: mayWrap || lines.length !== read.length };
  });
}
