import { RIGHT_TO_LEFT as R } from "./scripts.ts";

const L = String.raw`(?:(?![${R}])\p{L})`;
/** After Arabic letters a hyphen parts two numbers, which then run from the right. After Hebrew it joins them. */
const number = (joiners: string) =>
  String.raw`(?:(?<!\S)[-−+])?\p{Sc}?\p{Nd}+(?:[${joiners}]\p{Nd}+)*(?:[%٪°\p{Sc}]|${L}+)?`;
const leftToRight = (joiners: string) =>
  new RegExp(String.raw`${L}(?:[^${R}]*(?:${L}|\p{Nd}%?))?|${number(joiners)}`, "gu");
const IN_HEBREW = leftToRight(".,:/-");
const IN_ARABIC = leftToRight(".,:/٫٬");
const RIGHT_TO_LEFT_RUN = new RegExp(`[${R}](?:(?:(?!${L})[^])*[${R}])?`, "gu");
const MIRRORED: Record<string, string> = { "(": ")", ")": "(", "[": "]", "]": "[" };

/** The positions in a line, which is given from the left, in the order in which they are read. */
export function readingOrder(line: string, fromTheRight: boolean): number[] {
  const order = Array.from({ length: line.length }, (_, index) => index);
  const runs = fromTheRight ? [{ 0: line, index: 0 }] : [...line.matchAll(RIGHT_TO_LEFT_RUN)];
  for (const { 0: run, index: start } of runs) {
    const kept = run.matchAll(/\p{sc=Arabic}/u.test(run) ? IN_ARABIC : IN_HEBREW);
    for (const { 0: words, index } of kept) reverse(order, start + index, words.length);
    reverse(order, start, run.length);
  }
  return order;
}

/** Programs disagree on whether a bracket among Hebrew or Arabic is stored as it looks or as it was typed. */
export function withBracketsPaired(text: string): string {
  let open = 0;
  const last = Math.max(...Object.keys(MIRRORED).map((bracket) => text.lastIndexOf(bracket)));
  return text.replace(/[()[\]]/g, (bracket, index: number) => {
    const [before = " ", after = " "] = [text[index - 1], text[index + 1]];
    const opens = open === 0 ? index < last || (before === " " && after !== " ") : before === " " && after !== " ";
    open = Math.max(0, open + (opens ? 1 : -1));
    return opens === "([".includes(bracket) ? bracket : (MIRRORED[bracket] ?? bracket);
  });
}

function reverse(order: number[], start: number, length: number): void {
  for (const [offset, position] of order
    .slice(start, start + length)
    .reverse()
    .entries())
    order[start + offset] = position;
}
