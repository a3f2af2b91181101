import type { ELK, ElkNode } from "elkjs/lib/elk-api.js";
import { groupBy } from "../../group-by.ts";
import type { Edge, Graph, Node } from "./graph.ts";

/** Arrows lead from one layer to a later one, but for `loops`. A lane runs through the layers. */
export type Layered = { places: Map<Node, { layer: number; lane: number }>; loops: Set<Edge> };

const OPTIONS = {
  "elk.algorithm": "layered",
  "elk.direction": "RIGHT",
  "elk.separateConnectedComponents": "false",
  "elk.layered.considerModelOrder.strategy": "PREFER_EDGES",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
};
const UNIT = 100;

/**
 * ELK chooses the layers and the order that crosses least. It is given boxes of one size, since it is asynchronous and
 * real sizes are known only when drawing.
 */
export async function layered({ nodes, edges }: Graph): Promise<Layered> {
  const loops = loopsOf({ nodes, edges });
  const onward = edges.filter((edge) => !loops.has(edge));
  const main = mainEdgesOf(onward);
  const idOf = (node: Node) => `n${nodes.indexOf(node)}`;
  const portAt = (id: string, x: number) => ({
    id,
    x,
    y: UNIT / 2,
    width: 0,
    height: 0,
    layoutOptions: { "elk.port.side": x ? "EAST" : "WEST" },
  });
  const graph: ElkNode = {
    id: "diagram",
    layoutOptions: OPTIONS,
    children: nodes.map(idOf).map((id) => ({
      id,
      width: UNIT,
      height: UNIT,
      layoutOptions: { "elk.portConstraints": "FIXED_POS" },
      ports: [portAt(`${id}-in`, 0), portAt(`${id}-out`, UNIT)],
    })),
    edges: onward
      .toSorted((one, other) => Number(main.has(other)) - Number(main.has(one)))
      .map((edge, at) => ({
        id: `e${at}`,
        sources: [`${idOf(edge.from)}-out`],
        targets: [`${idOf(edge.to)}-in`],
        layoutOptions: { "elk.layered.priority.straightness": main.has(edge) ? "10" : "0" },
      })),
  };
  // Its types name its default export wrongly for Node.
  const { default: Elk } = (await import("elkjs/lib/elk.bundled.js")) as unknown as { default: new () => ELK };
  const { children = [] } = await new Elk().layout(graph);
  const spots = nodes.map((node) => {
    const { x = 0, y = 0 } = children.find(({ id }) => id === idOf(node)) ?? {};
    return { node, x: Math.round(x), y: Math.round(y) };
  });
  return { places: withEndsByDecisions(onGrid(spots), onward), loops };
}

/** A branch that ends at once stands right beside its decision, where that place is free. */
function withEndsByDecisions(places: Layered["places"], edges: Edge[]): Layered["places"] {
  for (const { from, to } of edges) {
    const [decision, end] = [places.get(from), places.get(to)];
    const isDeadEnd = edges.filter((edge) => edge.from === to || edge.to === to).length === 1;
    if (!from.isDecision || !isDeadEnd || !decision || !end || end.lane === decision.lane) continue;
    const beside = { layer: decision.layer, lane: decision.lane + Math.sign(end.lane - decision.lane) };
    if (![...places.values()].some(({ layer, lane }) => layer === beside.layer && lane === beside.lane))
      places.set(to, beside);
  }
  return places;
}

/** The arrows that lead back, to a reader who starts with the first name. */
function loopsOf({ nodes, edges }: Graph): Set<Edge> {
  const [loops, seen] = [new Set<Edge>(), new Set<Node>()];
  const walk = (node: Node, path: Node[]) => {
    if (seen.has(node)) return;
    seen.add(node);
    for (const edge of edges.filter(({ from }) => from === node)) {
      if ([...path, node].includes(edge.to)) loops.add(edge);
      else walk(edge.to, [...path, node]);
    }
  };
  for (const node of nodes) walk(node, []);
  return loops;
}

/** From each box, the arrow that leads furthest runs straight on. Equal branches fan out, unless a decision has them. */
function mainEdgesOf(edges: Edge[]): Set<Edge> {
  const leaving = groupBy(edges, ({ from }) => from);
  const reach = ({ to }: Edge): number => 1 + Math.max(0, ...(leaving.get(to) ?? []).map(reach));
  return new Set(
    [...leaving].flatMap(([{ isDecision }, branches]) => {
      const furthest = Math.max(...branches.map(reach));
      const longest = branches.filter((edge) => reach(edge) === furthest);
      return isDecision || longest.length === 1 ? longest.slice(0, 1) : [];
    }),
  );
}

/** Boxes that ELK set level stay level, and lanes merge where no layer has a box in both. */
function onGrid(spots: { node: Node; x: number; y: number }[]): Layered["places"] {
  const starts = spots.map(({ x }) => x).toSorted((one, other) => one - other);
  const layers = starts.filter((x, at) => x - (starts[at - 1] ?? -UNIT) >= UNIT);
  const places: Layered["places"] = new Map();
  let lane = 0;
  for (const level of groupBy(
    spots.toSorted((one, other) => one.y - other.y),
    ({ y }) => y,
  ).values()) {
    const own = level.map(({ node, x }) => ({ node, layer: layers.findLastIndex((start) => start <= x) }));
    if ([...places.values()].some((place) => place.lane === lane && own.some(({ layer }) => layer === place.layer)))
      lane++;
    for (const { node, layer } of own) places.set(node, { layer, lane });
  }
  return places;
}
