import type { Span } from "../../core/marks.ts";
import { missingFrom } from "../loss/tally.ts";
import { misplacedIn } from "./cells.ts";
import { asKind, asLost, type Difference, firstOf } from "./difference.ts";
import { type Expected, textOf } from "./passage.ts";
import type { Shown } from "./shown.ts";
import { readingsOf } from "./values.ts";
import { addedTo, neighboursIn, pairsIn, unshifted, unsigned } from "./wording.ts";

export function differencesInOffice(shown: Shown, expected: Expected): Difference[] {
  const found = textOf(shown.spans);
  const stored = new Set(shown.values.values());
  const differences = expected.passages.flatMap((passage) => {
    const written = textOf(passage.spans);
    // A cell that may have become a value is looked for in its place alone.
    const worded = passage.cells.filter((cell) => !readingsOf(cell).some((value) => stored.has(value)));
    return firstOf(
      () => asLost(missingFrom(`${written}\n${worded.join("\n")}`, found)),
      () => asKind("figure", [...unsigned(written, found), ...unshifted(written, found)]),
      () => asKind("unstruck", Object.values(missingFrom(struckIn(passage.spans), struckIn(shown.spans))).flat()),
      () => asKind("moved", misplacedIn(passage.tables, shown.grids)),
      () => asKind("moved", parted(written, found)),
    );
  });
  return [...differences, ...asKind("added", addedIn(shown, expected))];
}

const struckIn = (spans: Span[]) => textOf(spans.map((span) => (span.struck ? span : { ...span, text: " " })));

function parted(written: string, found: string): string[] {
  const follow = neighboursIn(found);
  return pairsIn(written).flatMap((pair) => (follow(pair) ? [] : pair.join(" ")));
}

function addedIn({ spans, values }: Shown, { passages, mayAdd }: Expected): string[] {
  const cells = passages.flatMap((passage) => passage.cells);
  const readings = new Set(cells.flatMap(readingsOf));
  const known = [...passages.map((passage) => textOf(passage.spans)), ...cells, mayAdd].join("\n");
  return addedTo(known, textOf(spans.filter((span) => !readings.has(values.get(span) ?? ""))));
}
