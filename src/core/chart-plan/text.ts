import { type Box, bottom, right } from "../geometry.ts";
import { LEADING } from "./plan.ts";

const BOLD = 1.08;
const LONGEST_LINE = 200;

/** An estimate on the wide side, since no font is at hand: Chinese and Japanese characters are square. */
export function widthOf(text: string, size: number, bold = false): number {
  const emsOf = (character: string) => {
    if (character >= "\u2e80") return 1;
    return /[ .,:;'!|()ijl]/.test(character)
      ? 0.32
      : /[%mwMW]/.test(character)
        ? 0.9
        : /\p{Lu}/u.test(character)
          ? 0.68
          : 0.57;
  };
  return [...text].reduce((sum, character) => sum + emsOf(character), 0) * size * (bold ? BOLD : 1);
}

export function extentOf(lines: string[], size: number, bold = false): Pick<Box, "width" | "height"> {
  return {
    width: Math.max(0, ...lines.map((line) => widthOf(line, size, bold))),
    height: lines.length * size * LEADING,
  };
}

/** At most `most` lines within `width`. One that does not fit ends in an ellipsis. */
export function wrap(text: string, width: number, size: number, most: number): string[] {
  return linesOf(text, width, size, most).map((line) => {
    const characters = [...line].slice(0, LONGEST_LINE);
    if (widthOf(characters.join(""), size) <= width) return characters.join("");
    while (characters.length > 1 && widthOf(`${characters.join("")}…`, size) > width) characters.pop();
    return `${characters.join("").trim()}…`;
  });
}

/** All of the text, so a line is wider than `width` where a word is, or where the lines run out. */
export function linesOf(text: string, width: number, size: number, most = Infinity): string[] {
  const lines = [""];
  const words = /[\u2e80-\u{10ffff}][、。，）」]*|[^ \t\u2e80-\u{10ffff}]+[ \t]*|[ \t]+/gu;
  for (const word of text.match(words) ?? []) {
    const line = lines.pop() ?? "";
    const breaks = line !== "" && lines.length + 1 < most && widthOf((line + word).trim(), size) > width;
    lines.push(...(breaks ? [line, word] : [line + word]));
  }
  return lines.map((line) => line.trim());
}

export const isCut = (lines: string[]) => lines.some((line) => line.endsWith("…"));

/** Boxes that only touch do not overlap. */
export function overlaps(one: Box, other: Box): boolean {
  const slack = 0.5;
  return (
    one.x < right(other) - slack &&
    other.x < right(one) - slack &&
    one.y < bottom(other) - slack &&
    other.y < bottom(one) - slack
  );
}

/** Where stretches begin that keep their order, do not overlap, and are as near as may be to their wanted middles. */
export function spread(wanted: { middle: number; length: number }[], from: number, to: number): number[] {
  const order = wanted.map((each, at) => ({ ...each, at })).sort((one, other) => one.middle - other.middle);
  type Run = { items: typeof order; start: number; length: number };
  const runs: Run[] = [];
  for (const item of order) {
    let run = runOf([item]);
    for (let last = runs.at(-1); last && last.start + last.length > run.start; last = runs.at(-1))
      run = runOf([...(runs.pop()?.items ?? []), ...run.items]);
    runs.push(run);
  }
  const starts: number[] = [];
  for (const { items, start } of runs) {
    let next = start;
    for (const { at, length } of items) [starts[at], next] = [next, next + length];
  }
  return starts;

  function runOf(items: typeof order): Run {
    const length = items.reduce((sum, item) => sum + item.length, 0);
    const middle = items.reduce((sum, item) => sum + item.middle, 0) / items.length;
    return { items, length, start: Math.max(from, Math.min(middle - length / 2, to - length)) };
  }
}
