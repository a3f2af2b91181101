import { componentsByUse } from "../../core/components/guide.ts";
import { lastOf, runsOf } from "../../formats/runs.ts";

const EXHIBITS = componentsByUse()
  .map((line) => `  - ${line}`)
  .join("\n");

/** For whoever plans a deck, and for a writer who has no such plan. */
export const STORYLINE_GUIDE = `The storyline comes before any slide
- Decide what the audience should believe or do afterwards. Then write the titles alone. Each is a claim, with its figure if it has one, in at most twelve words (24 Chinese or Japanese characters): "Churn fell by a third", not "Churn".
- Read in order, the titles make the whole argument: the answer first, then its reasons, then the decision or next steps. Cut a title that the argument does not need. Never close on "Thank you".
- Then give each title the one exhibit that proves it. Bullets are the last resort.
  - A trend, ranking, share, or bridge between two totals: a chart, with what the claim is about highlighted
  - Exact values to look up: a table
${EXHIBITS}
- Neighbouring slides differ in form, and each fills its slide: merge two thin points into one.`;

const MOST_IN_A_ROW = 2;

/** Where the same form stands too often in a row. `forms` has null for a slide that the writer did not fill. */
export function monotonyIn(forms: (string | null)[]): string[] {
  const slides = forms.map((form, index) => ({ form, number: index + 1 }));
  return runsOf(slides, (one, other) => one.form === other.form).flatMap((run) => {
    const [first, last] = [run[0], lastOf(run)];
    if (!first.form || run.length <= MOST_IN_A_ROW) return [];
    return `Slides ${first.number} to ${last.number} all have one form (${first.form}). If another exhibit suits one of their claims, use it.`;
  });
}
