import { sum } from "../core/sum.ts";
/** A column's width with its text wrapped as far as it may be, and with nothing wrapped. Both include its padding. */
export type Need = { least: number; most: number };

/** A cell of up to this many characters, such as "1 234 567 €", is one figure or name, and stays on one line. */
export const SHORT_CELL = 14;

/** As a browser does it: each column gets its least, and the rest goes to those with more to say. */
export function sharedWidths(needs: readonly Need[], total: number): number[] {
  const least = sum(needs.map((need) => need.least));
  const most = sum(needs.map((need) => need.most));
  return needs.map((need) => {
    if (most <= total) return (total * need.most) / most;
    if (least >= total) return (total * need.least) / least;
    return need.least + ((need.most - need.least) * (total - least)) / (most - least);
  });
}

/** The columns of the fewest tables that each fit `room`, about equally wide. Each starts with the first column. */
export function columnGroups(widths: readonly number[], room: number): number[][] {
  const fewest = filled(widths, room);
  if (fewest.length === 1) return fewest;
  const step = room / 50;
  let narrowest = room;
  while (narrowest > step && filled(widths, narrowest - step).length === fewest.length) narrowest -= step;
  return filled(widths, narrowest);
}

function filled([first = 0, ...others]: readonly number[], room: number): number[][] {
  let group = [0];
  const groups = [group];
  let used = first;
  for (const [index, width] of others.entries()) {
    if (group.length > 1 && used + width > room) {
      group = [0];
      groups.push(group);
      used = first;
    }
    group.push(index + 1);
    used += width;
  }
  return groups;
}
