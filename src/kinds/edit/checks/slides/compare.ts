import { plural, truncate } from "../../../../core/words.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { type Fact, linesOfFact, textOfFact } from "./facts.ts";
import { pictureFaults } from "./picture.ts";
import { animationsOf } from "./timing.ts";
import { chartFaults, textsOfChart } from "./told-charts.ts";
import { tableFaults } from "./told-tables.ts";
import { unmet } from "./traits.ts";
import { workbookFaults } from "./workbook.ts";

export type Difference = { fact: Fact; problem: string };

/** Where a slide of the edited file, or anything on it, is not as expected. */
export async function differencesOf(expected: Fact, found: Fact, edited: Package): Promise<Difference[]> {
  const differs = (problem: string) => [{ fact: expected, problem }];
  if (expected.words !== undefined)
    return linesOfFact(found) === expected.words ? [] : differs(wording(expected.words, linesOfFact(found)));
  if (expected.sort !== found.sort)
    return differs(`It is a ${found.what} where the listed changes leave a ${expected.what}.`);
  const [wanted, present] = [textsOfChart(expected), textsOfChart(found)];
  if (wanted.length !== present.length) return differs(counting(wanted, present));
  if (expected.sort === "paragraph" && textOfFact(expected) !== textOfFact(found))
    return differs(wording(textOfFact(expected), textOfFact(found)));
  const aspects = [...unmet(expected.traits, found.traits), ...(await faultsOf(expected, found, edited))];
  const differences = [...new Set(aspects)].flatMap((aspect) =>
    differs(`No listed change accounts for a difference in its ${aspect}.`),
  );
  for (const [index, member] of wanted.entries())
    differences.push(...(await differencesOf(member, present[index] ?? member, edited)));
  return differences;
}

async function faultsOf(expected: Fact, found: Fact, edited: Package): Promise<string[]> {
  if (expected.sort === "slide") return animationsOf(expected) === animationsOf(found) ? [] : ["animations"];
  if (expected.sort === "table") return tableFaults(expected, found);
  if (expected.picture !== undefined) return pictureFaults(expected.picture, found, edited);
  if (expected.chart && found.chart) {
    const { chart } = expected;
    const series = chart.series.flatMap((traits, index) =>
      unmet(traits, found.chart?.series[index] ?? {}).map((aspect) => `series' ${aspect}`),
    );
    return [
      ...series,
      ...chartFaults(chart, found.chart),
      ...(chart.isSet ? await workbookFaults(chart, found.chart) : []),
    ];
  }
  const text = textOfFact(found);
  const faults = expected.letters.flatMap(({ traits }, at) =>
    unmet(traits, found.letters[at]?.traits ?? {}).map((aspect) => ({ aspect, at })),
  );
  return faults.slice(0, 1).map(({ aspect, at }) => `${aspect} at “${truncate(text.slice(at), 30)}”`);
}

function wording(expected: string, found: string): string {
  const common = expected.split("").findIndex((character, at) => character !== found[at]);
  const from = Math.max(0, (common < 0 ? expected.length : common) - 30);
  const [wanted, present] = [expected, found].map(
    (text) => `“${from > 0 ? "…" : ""}${truncate(text.slice(from), 100)}”`,
  );
  return `It says ${present}, where the listed changes leave ${wanted}.`;
}

function counting(wanted: Fact[], present: Fact[]): string {
  const [first] = [...wanted, ...present];
  const name =
    first?.sort === "column" ? ["row or column", "rows and columns"] : [first?.ids ? "item" : (first?.sort ?? "item")];
  return `It has ${plural(present.length, name[0] ?? "", name[1])}, where the listed changes leave ${wanted.length}.`;
}
