/** A step along an outline: a move, a line, or a curve with one or two control points. Ems, with y upwards. */
export type Step = { kind: "move" | "line" | "curve" | "close"; points: [x: number, y: number][] };

/** Filled outlines, from a baseline at 0, 0. */
export type Ink = { width: number; ascent: number; descent: number; outlines: Step[][] };

/** The height of a minus sign and of a fraction's bar, and the thickness of lines. */
export const AXIS = 0.28;
export const RULE = 0.05;

export const space = (width: number): Ink => ({ width, ascent: 0, descent: 0, outlines: [] });

function mapped({ outlines }: Ink, move: (x: number, y: number) => [number, number]): Step[][] {
  return outlines.map((steps) =>
    steps.map(({ kind, points }) => ({ kind, points: points.map(([x, y]) => move(x, y)) })),
  );
}

export function scaled(ink: Ink, across: number, up = across): Ink {
  const outlines = mapped(ink, (x, y) => [x * across, y * up]);
  return { width: ink.width * across, ascent: ink.ascent * up, descent: ink.descent * up, outlines };
}

/** It takes the room to its left as its own. */
export function moved(ink: Ink, right: number, up: number): Ink {
  const outlines = mapped(ink, (x, y) => [x + right, y + up]);
  return { width: ink.width + right, ascent: ink.ascent + up, descent: ink.descent - up, outlines };
}

export function overlaid(inks: Ink[]): Ink {
  const most = (side: "width" | "ascent" | "descent") => Math.max(0, ...inks.map((ink) => ink[side]));
  const outlines = inks.flatMap((ink) => ink.outlines);
  return { width: most("width"), ascent: most("ascent"), descent: most("descent"), outlines };
}

export function beside(inks: Ink[]): Ink {
  let right = 0;
  const placed = inks.map((ink) => {
    right += ink.width;
    return moved(ink, right - ink.width, 0);
  });
  return overlaid(placed);
}

function centred(ink: Ink, width: number): Ink {
  return { ...moved(ink, (width - ink.width) / 2, 0), width };
}

export function onAxis(ink: Ink): Ink {
  return moved(ink, 0, AXIS - (ink.ascent - ink.descent) / 2);
}

/** `base` keeps its baseline, and the others stand over and under its middle. */
export function stacked(base: Ink, { over, under }: { over?: Ink; under?: Ink }, gap: number): Ink {
  const parts = [
    base,
    ...(over ? [moved(over, 0, base.ascent + gap + over.descent)] : []),
    ...(under ? [moved(under, 0, -base.descent - gap - under.ascent)] : []),
  ];
  const width = Math.max(...parts.map((part) => part.width));
  return overlaid(parts.map((part) => centred(part, width)));
}

export function polygon(corners: [number, number][]): Ink {
  const steps = corners.map((corner, at): Step => ({ kind: at ? "line" : "move", points: [corner] }));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const outlines: Step[][] = [[...steps, { kind: "close", points: [] }]];
  return { width: Math.max(...xs), ascent: Math.max(...ys), descent: -Math.min(...ys), outlines };
}

export function bar(width: number, height = RULE): Ink {
  return polygon([
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ]);
}

/** Rows of cells about the axis. `sideOf` tells how much of a column's spare width lies to the left of its cells. */
export function grid(rows: Ink[][], gap: number, sideOf: (column: number) => number): Ink {
  const columns = Math.max(...rows.map(({ length }) => length));
  const widths = Array.from({ length: columns }, (_, at) => Math.max(...rows.map((row) => row[at]?.width ?? 0)));
  let top = 0;
  const lines = rows.map((row) => {
    const cells = widths.map((width, at) => {
      const cell = row[at] ?? space(0);
      return { ...moved(cell, (width - cell.width) * sideOf(at), 0), width: width + (at < columns - 1 ? gap : 0) };
    });
    const line = beside(cells);
    const baseline = top - Math.max(line.ascent, 0.75);
    top = baseline - Math.max(line.descent, 0.2) - 0.25;
    return moved(line, 0, baseline);
  });
  return onAxis(overlaid(lines));
}
