import { equationsIn } from "../../../core/markdown/find-maths.ts";

const NUMBER = /\d+(?:(?:[.,]|\{[.,]\}|\\,)\d+)*/;
const WORD = /(?<![\\a-zA-Z])[a-zA-Z]+/g;

/** Gives what to write between two places in `markdown`: the text itself, or within an equation, its TeX. */
export function spellerFor(markdown: string): (edit: { start: number; end: number; text: string }) => string {
  const equations = equationsIn(markdown);
  return ({ start, end, text }) =>
    equations.some((one) => one.start < start && end < one.end) ? speltAsTex(markdown.slice(start, end), text) : text;
}

/** A new figure in the TeX of the old one: `\$1{,}200` and "$1,350" give `\$1{,}350`. Braces and commands stay. */
function speltAsTex(old: string, figure: string): string {
  const [was, now] = [NUMBER.exec(old), NUMBER.exec(figure)];
  if (!was || !now) return figure;
  const lead = figure.slice(0, now.index).replace("$", "\\$");
  const separator = /\{,\}|\\,/.exec(was[0])?.[0] ?? ",";
  const [oldEnd, newEnd] = [old.slice(was.index + was[0].length), figure.slice(now.index + now[0].length)];
  const words = newEnd.match(WORD) ?? [];
  const end = /[\\{}]/.test(oldEnd) ? oldEnd.replace(WORD, () => words.shift() ?? "") : newEnd;
  // A command or a brace before the digits is kept, unless it is the dollar sign that `lead` has.
  const oldLead = old.slice(0, was.index);
  const start = /[{}]|\\[a-z]/.test(oldLead) ? (/^[-−+]/.exec(lead)?.[0] ?? "") + oldLead.replace(/^[-−+]/, "") : lead;
  return start + now[0].replaceAll(",", separator) + end;
}
