import { isNumber, missingFrom, tokensOf } from "../loss/tally.ts";
import { asKind, asLost, type Difference, firstOf } from "./difference.ts";
import { isInEquation, lostEquations, withoutEquations } from "./equations.ts";
import { type Expected, REWORDED, textInPrint } from "./passage.ts";
import { changedRowsIn } from "./printed-rows.ts";
import { addedTo, neighboursIn, pairsIn, unsigned } from "./wording.ts";

/** A browser breaks so long a word anywhere, even over a page's end. */
const UNBROKEN = /[!-~]{30,}/g;
/** Their letters are joined or reordered in print, and a PDF need not say which they were. */
const SHAPED = /[\u0590-\u0dff\u0e80-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const LINE_END = /(?<![\p{L}\d.,])([\p{L}\d.,]{1,40}) *\n(?=([\p{L}\d.,]{1,40}))/gu;
const LIST_NUMBER = /^ *(?:\d+\. +)*\(?\d+[.)](?!\d)/gm;

/** A PDF does not say which words a line strikes, but a struck figure that ran into the next one is missed. */
export function differencesInPrint(printed: string, { passages, mayAdd }: Expected): Difference[] {
  const rejoined = brokenIn(printed);
  // Nor does it keep the order of a line in such a script.
  const isInOrder = !SHAPED.test(printed);
  const differences = passages.flatMap((passage) => {
    const written = withoutEquations(textInPrint(passage.spans)).replace(UNBROKEN, REWORDED);
    return firstOf(
      () => asLost(missingIn(written, `${printed}\n${rejoined.join(" ")}`)),
      () => asKind("moved", lostEquations(passage.equations ?? [], written, printed)),
      () => asKind("figure", isInOrder ? unsigned(written, printed) : []),
      () => asKind("moved", isInOrder ? movedIn(written, passage.tables, printed, new Set(rejoined)) : []),
    );
  });
  const known = [...passages.map(({ spans }) => textInPrint(spans)), mayAdd].join("\n");
  const broken = (known.match(UNBROKEN) ?? []).join(" ");
  const equations = passages.flatMap((passage) => passage.equations ?? []);
  const added = isInOrder ? addedTo(known, printed.replace(LIST_NUMBER, "")) : [];
  return [
    ...differences,
    ...asKind(
      "added",
      [...new Set(added)].filter((figure) => !broken.includes(figure) && !isInEquation(figure, equations)),
    ),
  ];
}

function missingIn(written: string, found: string) {
  const lettersOf = (text: string) =>
    (text.normalize("NFKD").match(/[\p{sc=Hebrew}\p{sc=Arabic}]/gu) ?? []).filter((one) => /\p{L}/u.test(one));
  const letters = new Set(lettersOf(found));
  const isLost = (word: string) => !SHAPED.test(word) || lettersOf(word).some((letter) => !letters.has(letter));
  const { numbers, words } = missingFrom(written, found);
  return { numbers, words: words.filter(isLost) };
}

/** The words and figures that appear only if a line is joined to the next. */
function brokenIn(printed: string): string[] {
  return [...printed.matchAll(LINE_END)].flatMap(([, end, start]) => {
    const apart = [...tokensOf(`${end} ${start}`)];
    return [...tokensOf(`${end}${start}`)].filter((token) => !apart.includes(token));
  });
}

/** A figure keeps its neighbours, and a row its cells. */
function movedIn(written: string, tables: string[][][], printed: string, broken: Set<string>): string[] {
  const follow = neighboursIn(printed);
  const isWhole = (tokens: string[]) => !tokens.some((token) => broken.has(token));
  const pairs = pairsIn(written).filter((pair) => pair.some(isNumber) && isWhole(pair) && !follow(pair));
  const isPlain = (cell: string) =>
    !cell.includes(REWORDED) && cell.search(UNBROKEN) < 0 && isWhole([...tokensOf(cell)]);
  const rows = tables.map((table) => table.filter((row) => row.every(isPlain)));
  return [...pairs.map((pair) => pair.join(" ")), ...changedRowsIn(rows, printed)];
}
