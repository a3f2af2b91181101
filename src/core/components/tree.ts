import { type Canvas, tallest, worded } from "../drawing/canvas.ts";
import { type Connector, type Drawing, type Line, plain, type Shape, type Words } from "../drawing/drawing.ts";
import { firstThatFits, levelled, loosest, narrowest, snug } from "../drawing/fit.ts";
import { siteOf } from "../drawing/sites.ts";
import type { Box } from "../geometry.ts";
import { sum } from "../sum.ts";
import { badComponent, type Content, defineComponent, type Entry, highlightedIn } from "./component.ts";
import { quoted } from "./unplaced.ts";

type Node = { head: Words; text: Words; level: number; children: Node[]; isChosen: boolean };
/** Where a node lies among its siblings and cousins. */
type Stretch = { start: number; length: number };

const MOST_LEVELS = 4;
/** Longer texts read badly in boxes side by side. In ems, as if in one line. */
const LONGEST_IN_A_ROW = 14;
const PADDING = { x: 0.6, y: 0.25 };

export const tree = defineComponent({
  name: "tree",
  use: "An issue tree or organisation chart: one item, with the rest nested below it.",
  holds: { in: "list", noun: "item", least: 3, most: 22, isNested: true },
  lengths: "4 levels and 12 items with none below them, of 6 words each",
  example: {
    claim: "Waiting for parts is why items stay so long",
    text: `highlight: Parts arrive late

- Why do repairs take so long?
  - Parts arrive late
    - Few are kept in stock
    - Orders go out once a week
  - Diagnosis is slow
    - Few know electronics
    - Manuals are hard to find
  - Owners collect late
    - Nobody sends a reminder`,
  },
  checkBareList: rootOf,
  prepare(content) {
    const root = rootOf(content);
    const nodes = nodesOf(root);
    const names = nodes.map(({ head }) => head);
    const chosen = nodes[highlightedIn(content, names)];
    if (chosen) chosen.isChosen = true;
    const asks = /[?？؟]$/.test(plain(root.head));
    return (canvas) => {
      const way = (arrange: typeof across) => () => drawingOf(canvas, root, arrange(canvas, root), arrange === down);
      const isWordy = nodes.some((node) => snug(canvas, linesOf(canvas, node)).width > LONGEST_IN_A_ROW * canvas.size);
      return firstThatFits(canvas, asks || isWordy ? [way(across), way(down)] : [way(down), way(across)]);
    };
  },
});

function rootOf(content: Content<unknown>): Node {
  const [top, second] = content.entries;
  if (top && !second) return nodeOf(content, top, 0);
  const problem = `has a second item at the top, ${quoted(second?.head ?? [])}`;
  throw badComponent(content, problem, "Nest every item below the first.");
}

function nodeOf(content: Content<unknown>, { head, text, icon, entries }: Entry<unknown>, level: number): Node {
  if (!plain(head)) throw badComponent(content, "has an item with no words", "Write it, or cut it.");
  if (icon) throw badComponent(content, `has no place for the icon of ${quoted(head)}`, "Take the icons out.");
  if (level >= MOST_LEVELS)
    throw badComponent(
      content,
      `has no place for ${quoted(head)}; it shows ${MOST_LEVELS} levels`,
      "Move it up a level, or cut it.",
    );
  return { head, text, level, isChosen: false, children: entries.map((entry) => nodeOf(content, entry, level + 1)) };
}

function nodesOf(node: Node): Node[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

function levelsOf(root: Node): Node[][] {
  const nodes = nodesOf(root);
  return Array.from({ length: Math.max(...nodes.map(({ level }) => level)) + 1 }, (_, at) =>
    nodes.filter(({ level }) => level === at),
  );
}

function linesOf({ size, small }: Canvas, { head, text, children, level }: Node): Line[] {
  return worded([
    { words: head, size, bold: level < 2 || children.length > 0 || text.length > 0 },
    { words: text, size: small },
  ]);
}

/** Leaves follow each other, with more room between cousins than siblings, and a parent is level with its middle child. */
function spread(
  root: Node,
  lengthOf: (node: Node) => number,
  gap: number,
): { stretches: Map<Node, Stretch>; length: number } {
  const stretches = new Map<Node, Stretch>();
  const middleOf = (node?: Node) => {
    const { start = 0, length = 0 } = (node && stretches.get(node)) ?? {};
    return start + length / 2;
  };
  const place = (node: Node, from: number): number => {
    const { children } = node;
    const length = lengthOf(node);
    const apart = children.some((child) => child.children.length > 0) ? gap * 2 : gap;
    const end = children.reduce((at, child) => place(child, at) + apart, from) - apart;
    const inner = [Math.floor, Math.ceil].map((round) => middleOf(children[round((children.length - 1) / 2)]));
    const middle = children.length > 0 ? sum(inner) / 2 : from + length / 2;
    stretches.set(node, { start: middle - length / 2, length });
    const overhang = Math.max(0, from - (middle - length / 2));
    for (const stretch of nodesOf(node).flatMap((each) => stretches.get(each) ?? [])) stretch.start += overhang;
    return Math.max(end, middle + length / 2) + overhang;
  };
  return { length: place(root, 0), stretches };
}

function across(canvas: Canvas, root: Node): Map<Node, Box> {
  const { width, size } = canvas;
  const levels = levelsOf(root);
  const [gap, sides] = [Math.min(size * 3, width * 0.05), size * PADDING.x * 2];
  const widest = (widthOf: (lines: Line[]) => number) =>
    levels.map((level) => Math.max(...level.map((node) => widthOf(linesOf(canvas, node)))) + sides);
  const [least, unwrapped] = [
    widest((lines) => narrowest(canvas, lines)),
    widest((lines) => snug(canvas, lines).width),
  ];
  const room = width - gap * (levels.length - 1);
  // Leaves set the height, so they are the last to wrap.
  const fair = levelled(least, room, room / levels.length / 1.35);
  const widths = levelled(
    levelled(
      levelled(
        fair,
        room,
        unwrapped.map((most, at) => (at === levels.length - 1 ? most : 0)),
      ),
      room,
      unwrapped,
    ),
    room,
    room,
  );
  const needOf = (node: Node) =>
    tallest(canvas, [linesOf(canvas, node)], (widths[node.level] ?? 0) - sides) + size * PADDING.y * 2;
  const needs = new Map(nodesOf(root).map((node) => [node, needOf(node)]));
  const tallestIn = levels.map((level) => Math.max(...level.map(needOf)));
  const { stretches } = loosest(canvas.height, (looseness) => {
    const heightOf = (node: Node) => {
      const even = Math.min(1, looseness * 4) * (tallestIn[node.level] ?? 0);
      return Math.max(needs.get(node) ?? 0, even) + looseness * size * (node === root ? 3.5 : 2.2);
    };
    return spread(root, heightOf, size * (0.2 + looseness));
  });
  const boxOf = ({ level }: Node, { start, length }: Stretch) => ({
    x: sum(widths.slice(0, level)) + gap * level,
    y: start,
    width: widths[level] ?? 0,
    height: length,
  });
  return new Map([...stretches].map(([node, stretch]) => [node, boxOf(node, stretch)]));
}

function down(canvas: Canvas, root: Node): Map<Node, Box> {
  const { width, size } = canvas;
  const levels = levelsOf(root);
  const sides = size * PADDING.x * 2;
  const least = levels.map(
    (level) => Math.max(size * 4, ...level.map((node) => narrowest(canvas, linesOf(canvas, node)))) + sides,
  );
  const { stretches, length } = loosest(width, (looseness) => {
    const widthOf = ({ level }: Node) =>
      Math.max(
        least[level] ?? 0,
        looseness * size * 14,
        level < levels.length - 1 ? size * 8 + looseness * size * 8 : 0,
      );
    return spread(root, widthOf, size * (0.4 + looseness * 0.8));
  });
  const needOf = (node: Node) =>
    tallest(canvas, [linesOf(canvas, node)], (stretches.get(node)?.length ?? 0) - sides) + size * 0.8;
  const needs = levels.map((level) => Math.max(...level.map(needOf)));
  const heights = levelled(needs, canvas.height - size * 2.4 * (levels.length - 1), Math.max(size * 4.2, ...needs));
  const gap = Math.max(size * 1.4, Math.min(size * 4, (canvas.height - sum(heights)) / (levels.length - 1)));
  const margin = Math.max(0, width - length) / 2;
  const boxOf = ({ level }: Node, { start, length }: Stretch) => ({
    x: margin + start,
    y: sum(heights.slice(0, level)) + gap * level,
    width: length,
    height: heights[level] ?? 0,
  });
  return new Map([...stretches].map(([node, stretch]) => [node, boxOf(node, stretch)]));
}

function drawingOf(canvas: Canvas, root: Node, boxes: Map<Node, Box>, isDown: boolean): Drawing {
  const nodes = nodesOf(root);
  const chosen = nodes.find(({ isChosen }) => isChosen);
  const branch = chosen ? nodesOf(chosen) : nodes.filter(({ level }) => level < 2);
  const padding = { x: canvas.size * PADDING.x, y: 0 };
  const shapeOf = (node: Node): Shape => {
    const isStrong = node === (chosen ?? root);
    const lines = linesOf(canvas, node).map(
      (line): Line => ({ ...line, paint: isStrong ? "onAccent" : "ink", align: isDown ? "centre" : "start" }),
    );
    return {
      type: "shape",
      box: boxes.get(node) ?? { x: 0, y: 0, width: 0, height: 0 },
      fill: isStrong ? "accent" : branch.includes(node) ? "soft" : "wash",
      ...(node === root && !isStrong && { stroke: { paint: "ink", width: 1 } }),
      text: { lines, anchor: "middle", padding },
    };
  };
  const [shapes, lines]: [Shape[], Connector[]] = [[], []];
  const draw = (node: Node, parent?: Shape) => {
    const shape = shapeOf(node);
    shapes.push(shape);
    if (parent) lines.push(elbowOf(parent, shape, isDown));
    for (const child of node.children) draw(child, shape);
  };
  draw(root);
  return {
    width: Math.max(canvas.width, ...shapes.map(({ box }) => box.x + box.width)),
    height: Math.max(...shapes.map(({ box }) => box.y + box.height)),
    parts: [...lines, ...shapes],
  };
}

function elbowOf(parent: Shape, child: Shape, isDown: boolean): Connector {
  const [from, to] = [
    { shape: parent, side: isDown ? "bottom" : "right" },
    { shape: child, side: isDown ? "top" : "left" },
  ] as const;
  const [start, end] = [siteOf(parent.box, from.side), siteOf(child.box, to.side)];
  const [along, aside] = isDown ? (["y", "x"] as const) : (["x", "y"] as const);
  const bends =
    Math.abs(start[aside] - end[aside]) < 0.01
      ? []
      : [start, end].map((point) => ({ ...point, [along]: (start[along] + end[along]) / 2 }));
  const [above, below] = [parent, child].map(({ text }) => plain(text?.lines[0]?.words ?? []));
  return {
    type: "connector",
    points: [start, ...bends, end],
    stroke: { paint: "grey", width: 1 },
    from,
    to,
    description: `${above} → ${below}`,
  };
}
