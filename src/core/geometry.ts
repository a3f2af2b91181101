export type Box = { x: number; y: number; width: number; height: number };

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const area = (box: Box): number => box.width * box.height;

/** The share of `box` that lies under `other`, from 0 to 1. A line counts as one point thick. */
export function coveredBy(box: Box, other: Box): number {
  const share = (start: number, length: number, from: number, to: number) => {
    const thick = Math.max(length, 1);
    return Math.max(0, Math.min(start + thick, to) - Math.max(start, from)) / thick;
  };
  return share(box.x, box.width, other.x, right(other)) * share(box.y, box.height, other.y, bottom(other));
}

export function inset(box: Box, sides: number, ends = sides): Box {
  return { x: box.x + sides, y: box.y + ends, width: box.width - 2 * sides, height: box.height - 2 * ends };
}

export function union(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  return { x, y, width: Math.max(...boxes.map(right)) - x, height: Math.max(...boxes.map(bottom)) - y };
}

/** Of no width or height where they do not meet. */
export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(0, Math.min(right(a), right(b)) - x),
    height: Math.max(0, Math.min(bottom(a), bottom(b)) - y),
  };
}

/** Side by side, in proportion to `weights`. */
export function columnsOf(box: Box, weights: number[], gap: number): Box[] {
  const unit = (box.width - gap * (weights.length - 1)) / weights.reduce((sum, weight) => sum + weight, 0);
  let x = box.x;
  return weights.map((weight) => {
    const column = { ...box, x, width: weight * unit };
    x += column.width + gap;
    return column;
  });
}

/** The largest part of `box` that stays `gap` away from `obstacle`. */
export function clearOf(box: Box, obstacle: Box, gap: number): Box {
  if (coveredBy(obstacle, box) === 0) return box;
  const wide = inset(obstacle, -gap);
  return [
    { ...box, width: wide.x - box.x },
    { ...box, height: wide.y - box.y },
    { ...box, x: right(wide), width: right(box) - right(wide) },
    { ...box, y: bottom(wide), height: bottom(box) - bottom(wide) },
  ].reduce((best, part) => (area(part) > area(best) ? part : best));
}

export function isNear(a: Box, b: Box, tolerance: number): boolean {
  return [a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height].every((gap) => Math.abs(gap) <= tolerance);
}
