import type { Anchor, Drawing, Part, Shape } from "./drawing.ts";

const OPPOSITE = { left: "right", right: "left", top: "top", bottom: "bottom" } as const;

/** The same drawing for a language that is read from the right. */
export function mirrored(drawing: Drawing): Drawing {
  const moved = <Boxed extends Pick<Shape, "box">>(part: Boxed): Boxed => ({
    ...part,
    box: { ...part.box, x: drawing.width - part.box.x - part.box.width },
  });
  const shapes = new Map(
    drawing.parts.flatMap((part) => (part.type === "shape" ? [[part, turnedRound(moved(part))]] : [])),
  );
  const opposite = (anchor?: Anchor) =>
    anchor && { shape: shapes.get(anchor.shape) ?? anchor.shape, side: OPPOSITE[anchor.side] };
  const parts = drawing.parts.map((part): Part => {
    if (part.type !== "connector") return part.type === "icon" ? moved(part) : (shapes.get(part) ?? part);
    const points = part.points.map(({ x, y }) => ({ x: drawing.width - x, y }));
    return { ...part, points, from: opposite(part.from), to: opposite(part.to) };
  });
  return { ...drawing, parts };
}

function turnedRound(shape: Shape): Shape {
  const { outline } = shape;
  if (outline?.preset === "polygon")
    return { ...shape, outline: { ...outline, corners: outline.corners.map(({ x, y }) => ({ x: 1 - x, y })) } };
  return outline && "tip" in outline ? { ...shape, outline: { ...outline, pointsLeft: !outline.pointsLeft } } : shape;
}
