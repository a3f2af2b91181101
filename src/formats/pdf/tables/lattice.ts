import { groupBy } from "../../../core/group-by.ts";
import { runsOf } from "../../runs.ts";
import { around, Bands, grown, heightOf, type Rect, transposed, widthOf } from "../text/geometry.ts";

/** Rules this close are one: a double rule, the borders of two cells, the dashes of one line. */
export const SNAP = 3;

export type Rules = { level: Rect[]; upright: Rect[] };

export function joinedRules(rules: Rect[]): Rules {
  return {
    level: joined(rules.filter((rule) => widthOf(rule) >= heightOf(rule))),
    upright: joined(rules.filter((rule) => widthOf(rule) <= heightOf(rule)).map(transposed)).map(transposed),
  };
}

function joined(level: Rect[]): Rect[] {
  const lines = runsOf(
    level.toSorted((one, other) => one.top - other.top),
    (rule, _, [first]) => rule.top - first.top < SNAP,
  );
  return lines.flatMap((line) => {
    const whole: Rect[] = [];
    const y = line[0].top;
    for (const { left, right } of line.sort((one, other) => one.left - other.left)) {
      const last = whole.at(-1);
      if (last && left <= last.right + SNAP) last.right = Math.max(last.right, right);
      else whole.push({ left, right, top: y, bottom: y });
    }
    return whole.filter((rule) => widthOf(rule) > SNAP * 2);
  });
}

/** The sets of rules that touch each other, the smallest first. */
export function latticesOf({ level, upright }: Rules): (Rules & Rect)[] {
  const parents = new Map<Rect, Rect>();
  const rootOf = (rule: Rect): Rect => {
    let root = rule;
    for (let parent = parents.get(root); parent; parent = parents.get(root)) root = parent;
    if (root !== rule) parents.set(rule, root);
    return root;
  };
  const bands = new Bands(level);
  for (const rule of upright) {
    for (const crossing of bands.touching(grown(rule, SNAP))) {
      const [one, other] = [rootOf(rule), rootOf(crossing)];
      if (one !== other) parents.set(one, other);
    }
  }
  const levels = groupBy(level, rootOf);
  return [...groupBy(upright, rootOf)]
    .map(([root, uprights]) => {
      const crossing = levels.get(root) ?? [];
      return { ...around([...crossing, ...uprights]), level: crossing, upright: uprights };
    })
    .filter((lattice) => lattice.level.length > 0)
    .sort((one, other) => widthOf(one) * heightOf(one) - widthOf(other) * heightOf(other));
}

/** In order, without those that all but repeat another. */
export function distinct(positions: number[]): number[] {
  return runsOf(
    positions.toSorted((one, other) => one - other),
    (position, _, [first]) => position - first <= SNAP + 1,
  ).map(([first]) => first);
}
