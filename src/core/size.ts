import { describeBounds } from "./length.ts";

/** How large a deliverable is to be. The unit is a plural, such as "words". */
export type Size = { min?: number; max?: number; unit: string };

/** Whether nothing can be of both sizes. */
export function sizesClash(a: Size, b: Size): boolean {
  return a.unit === b.unit && Math.max(a.min ?? 0, b.min ?? 0) > Math.min(a.max ?? Infinity, b.max ?? Infinity);
}

export function describeSize(size: Size): string {
  return `${describeBounds(size)} ${size.unit}`;
}
