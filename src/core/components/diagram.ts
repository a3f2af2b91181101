import { type Canvas, label, tallest, worded } from "../drawing/canvas.ts";
import { type Connector, type Drawing, type Line, type Point, plain, type Shape } from "../drawing/drawing.ts";
import { narrowest, type Size, snug } from "../drawing/fit.ts";
import { badComponent, defineComponent, highlightedIn } from "./component.ts";
import { chooserOf } from "./diagram/choose.ts";
import type { Frame, Needs } from "./diagram/frame.ts";
import { type Edge, type Graph, graphOf, MOST, type Node, SIGNS } from "./diagram/graph.ts";
import { layered } from "./diagram/layers.ts";

/** In ems. Boxes get narrower before the flow is turned or wrapped. */
const BOX_WIDTHS = [11, 9, 7.5, 6.3, 5.2];
const PADDING = 0.45;
const WIDEST_LABEL = 7.5;

export const diagram = defineComponent({
  name: "diagram",
  use: 'Boxes and arrows. A label follows the colon; a name that ends in ? is a decision; "Name: words" adds words to a box; -.-> is dashed.',
  holds: { in: "list", noun: "line", least: 1, most: MOST.edges },
  lengths: `${MOST.nodes} boxes of 3 words, or 12 with up to 4 abreast, and 2 words a label`,
  partedBy: SIGNS,
  namesOnce: true,
  example: {
    claim: "Items that fail the test go back to the bench",
    text: `highlight: Repair

- Book in -> Worth fixing?
- Worth fixing? -> Repair: Yes
- Worth fixing? -> Recycle: No
- Repair -> Test -> Hand back
- Test -> Repair: Fails`,
  },
  checkBareList: graphOf,
  async prepare(content) {
    const graph = graphOf(content);
    const names = graph.nodes.map(({ name }) => name);
    const chosen = graph.nodes[highlightedIn(content, names)];
    const choose = chooserOf(graph.edges, await layered(graph));
    if (!choose)
      throw badComponent(content, "has arrows too tangled to be told apart", "Cut some, or split it in two.");
    return (room) => {
      const sizings = [...new Set([room.size, room.small])].flatMap((size) => {
        const canvas = { ...room, size };
        return BOX_WIDTHS.map((ems) => ({
          canvas,
          needs: needsOf(canvas, graph, ems * size),
          isCramped: ems === BOX_WIDTHS.at(-1),
        }));
      });
      const { canvas, frame } = choose(room, sizings);
      return drawingOf(canvas, graph, frame, chosen);
    };
  },
});

function linesOf({ size, small }: Canvas, { name, detail }: Node): Line[] {
  return worded([
    { words: name, size, bold: true, align: "centre" },
    ...detail.map((words): Line => ({ words, size: small, align: "centre" })),
  ]);
}

function labelOf({ small }: Canvas, { label }: Edge): Line[] {
  return worded([{ words: label, size: small, paint: "muted", align: "centre" }]);
}

/** Boxes are alike, but for one that a long word widens. A diamond has room for text in half its width and height. */
function needsOf(canvas: Canvas, { nodes, edges }: Graph, width: number): Needs {
  const { size } = canvas;
  const sides = 2 * PADDING * size;
  const widthOf = (node: Node) => Math.max(width, narrowest(canvas, linesOf(canvas, node)) + sides);
  const heights = nodes.flatMap((node) =>
    node.isDecision ? [] : tallest(canvas, [linesOf(canvas, node)], widthOf(node) - sides),
  );
  const questions = nodes.flatMap((node) => (node.isDecision ? snug(canvas, linesOf(canvas, node), width * 0.62) : []));
  const across = Math.max(width * 0.9, ...questions.map((text) => text.width * 2));
  const diamond = { width: across, height: Math.max(across / 2, ...questions.map((text) => text.height * 2 + 1)) };
  const sizeOf = (node: Node): Size =>
    node.isDecision ? diamond : { width: widthOf(node), height: Math.max(...heights) + size * 0.8 };
  const labelled = edges.filter((edge) => labelOf(canvas, edge).length > 0);
  return {
    boxes: new Map(nodes.map((node) => [node, sizeOf(node)])),
    labels: new Map(
      labelled.map((edge) => [edge, snug(canvas, labelOf(canvas, edge), Math.min(width * 0.7, WIDEST_LABEL * size))]),
    ),
  };
}

function drawingOf(
  canvas: Canvas,
  { edges }: Graph,
  { boxes, courses, labels, bounds }: Frame,
  chosen?: Node,
): Drawing {
  const width = Math.max(canvas.width, bounds.width);
  const moved = <At extends Point>(at: At): At => ({
    ...at,
    x: at.x - bounds.x + (width - bounds.width) / 2,
    y: at.y - bounds.y,
  });
  const shapes = new Map(
    [...boxes].map(([node, box]): [Node, Shape] => {
      const lines = linesOf(canvas, node).map(
        (line): Line => ({ ...line, paint: node === chosen ? "onAccent" : "ink" }),
      );
      const look: Partial<Shape> = node.isDecision
        ? {
            outline: { preset: "diamond" },
            stroke: { paint: "accent", width: 1.25 },
            fill: "ground",
            text: { lines, anchor: "middle" },
          }
        : { fill: "soft", text: { lines, anchor: "middle", padding: { x: PADDING * canvas.size, y: 0 } } };
      return [node, { type: "shape", box: moved(box), ...look, ...(node === chosen && { fill: "accent" }) }];
    }),
  );
  const arrows = edges.flatMap((edge, at): Connector[] => {
    const { corners = [], leaves = "right", enters = "left" } = courses[at] ?? {};
    const [from, to] = [shapes.get(edge.from), shapes.get(edge.to)];
    const arrow: Connector = {
      type: "connector",
      points: corners.map(moved),
      stroke: { paint: "muted", width: Math.min(1.25, canvas.size / 12), dashed: edge.isDashed },
      arrow: true,
      from: from && { shape: from, side: leaves },
      to: to && { shape: to, side: enters },
      description: [`${plain(edge.from.name)} → ${plain(edge.to.name)}`, plain(edge.label)].filter(Boolean).join(": "),
    };
    if (!edge.isMutual) return [arrow];
    const description = `${plain(edge.to.name)} → ${plain(edge.from.name)}`;
    return [arrow, { ...arrow, points: arrow.points.toReversed(), from: arrow.to, to: arrow.from, description }];
  });
  // A label that found no place is given no height, and so is reported as not fitting.
  const labelAt = (edge: Edge, at: number) => {
    const { label: size, corners: [start = bounds] = [] } = courses[at] ?? {};
    return size ? label(moved(labels[at] ?? { ...start, width: size.width, height: 0 }), labelOf(canvas, edge)) : [];
  };
  const read = [...shapes].flatMap(([node, shape]) => [
    shape,
    ...edges.flatMap((edge, at) => (edge.from === node ? labelAt(edge, at) : [])),
  ]);
  return { width, height: bounds.height, parts: [...arrows, ...read] };
}
