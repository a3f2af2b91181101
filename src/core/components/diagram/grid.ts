import type { Side } from "../../drawing/drawing.ts";
import type { Node } from "./graph.ts";
import type { Layered } from "./layers.ts";

/** `onward` is the side at which the flow leaves it. */
export type Cell = { column: number; row: number; onward: Side };
export type Grid = { cells: Map<Node, Cell>; columns: number; rows: number } & Fold;

/** Bands of `length` layers, of which the first leaves `indent` empty, and may have its branches on the other side. */
type Fold = { isDown: boolean; length: number; bands: number; indent: number; isFlipped: boolean };

const MOST_BANDS = { across: 4, down: 3 };

/** The ways to set the layers out. A wrapped flow turns back at the end of each band, so that its arrow stays short. */
export function gridsOf({ places }: Layered): Grid[] {
  const layers = Math.max(...[...places.values()].map(({ layer }) => layer)) + 1;
  const hasBranches = [...places.values()].some(({ lane }) => lane > 0);
  const folds: Fold[] = [];
  for (const isDown of [false, true]) {
    for (let length = layers; length >= Math.min(2, layers); length--) {
      const bands = Math.ceil(layers / length);
      if (bands > MOST_BANDS[isDown ? "down" : "across"]) break;
      // A flow sets out from the top, and in the direction of its first band.
      for (const indent of new Set([0, isDown ? 0 : Math.max(0, Math.min(length - 2, bands * length - layers))]))
        for (const isFlipped of new Set([false, hasBranches && bands > 1]))
          folds.push({ isDown, length, bands, indent, isFlipped });
    }
  }
  return folds.map((fold) => folded(places, fold));
}

function folded(places: Layered["places"], fold: Fold): Grid {
  const { isDown, length, indent, isFlipped } = fold;
  const spots = [...places].map(([node, { layer, lane }]) => {
    const [band, step] = [Math.floor((layer + indent) / length), (layer + indent) % length];
    const runsBack = band % 2 === 1;
    return {
      node,
      runsBack,
      along: runsBack ? length - 1 - step : step,
      line: band * places.size + (isFlipped && band === 0 ? -lane : lane),
    };
  });
  const lines = [...new Set(spots.map(({ line }) => line))].toSorted((one, other) => one - other);
  const cells = spots.map(({ node, runsBack, along, line }): [Node, Cell] => [
    node,
    isDown
      ? { column: lines.indexOf(line), row: along, onward: runsBack ? "top" : "bottom" }
      : { column: along, row: lines.indexOf(line), onward: runsBack ? "left" : "right" },
  ]);
  return {
    cells: new Map(cells),
    columns: isDown ? lines.length : length,
    rows: isDown ? length : lines.length,
    ...fold,
  };
}
