import { isNumber, Tally, tokensOf } from "../loss/tally.ts";
import { REWORDED } from "./passage.ts";

const SHIFTED = /[⁰¹²³⁴-⁹]+|[₀-₉]+/g;
const NUMBER = new RegExp(`\\d+(?:[.,]\\d+)*|${SHIFTED.source}`, "g");
const SIGNS_BEFORE = /[-−⁻+<>≤≥±\p{Sc}]{1,2}$/u;
const SIGN_AFTER = /^[%‰\p{Sc}]/u;
const LINE_END = new RegExp(`[\n${REWORDED}]`);

/** Each figure with each of its signs: -$40 and $40, 12%. Read `loosely`, a line's end may stand between them. */
export function signedIn(text: string, { loosely = false } = {}): string[] {
  const near = (from: number, to: number) => text.slice(Math.max(0, from), to).replace(loosely ? /\s/g : "", "");
  return [...text.matchAll(NUMBER)].flatMap(({ 0: figure, index }) => {
    const [before = ""] = SIGNS_BEFORE.exec(near(index - 6, index)) ?? [];
    const [after] = SIGN_AFTER.exec(near(index + figure.length, index + figure.length + 6)) ?? [];
    return [...[...before].map((_, at) => before.slice(at) + figure), ...(after ? [figure + after] : [])];
  });
}

/** The figures that `found` has without their sign. */
export function unsigned(expected: string, found: string): string[] {
  return lacking(signedIn(expected), signedIn(found, { loosely: true }));
}

/** The digits that `found` no longer has raised or lowered. */
export function unshifted(expected: string, found: string): string[] {
  return lacking(expected.match(SHIFTED) ?? [], found.match(SHIFTED) ?? []);
}

function lacking(expected: string[], found: string[]): string[] {
  const tally = new Tally();
  for (const one of found) tally.count(one);
  return expected.filter((one) => !tally.take(one));
}

/** The figures of `found`, with or without a sign, that `known` has nowhere. */
export function addedTo(known: string, found: string): string[] {
  const all = new Set([...tokensOf(known), ...signedIn(known, { loosely: true })]);
  return [...[...tokensOf(found)].filter(isNumber), ...signedIn(found)].filter((figure) => !all.has(figure));
}

export type Pair = [string, string];

/** The words and figures that follow each other in a line. */
export function pairsIn(text: string): Pair[] {
  return text.split(LINE_END).flatMap((line) => {
    const tokens = [...tokensOf(line)];
    return tokens.slice(1).map((token, at): Pair => [tokens[at] ?? "", token]);
  });
}

/** Tells whether two words still follow each other in `found`, wherever its lines end. Each place counts once. */
export function neighboursIn(found: string): (pair: Pair) => boolean {
  const tally = new Tally();
  for (const pair of pairsIn(found.replaceAll("\n", " "))) tally.count(pair.join(" "));
  return (pair) => tally.take(pair.join(" "));
}
