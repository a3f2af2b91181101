import { listOf } from "../../../core/words.ts";
import { scenariosOf, type WorkbookContract } from "../spec/contract.ts";
import { scenarioInWords } from "../spec/scenario-words.ts";

export const MAX_NEW_SCENARIOS = 6;

const RULES = `You write the acceptance scenarios for a spreadsheet that has not been built yet. A program changes its inputs, recomputes it, and looks at its results. The builder reads the scenarios and cannot change them. Write them so that every sound workbook for this brief passes, and one with typed-in results or a wrong link does not.

A scenario is { "name": "what it shows, as a short sentence", "change": [ … ], "expect": [ … ], "proves": [ … ] }. Each starts from the workbook as it was saved.

A change is one of:
{ "input": "price", "scale": 1.1 }     10% more
{ "input": "rent", "add": 500 }
{ "input": "growth", "set": 0 }        5% is 0.05

An expectation is one of:
{ "output": "revenue", "ratio": 1.1 }  its new value over its old one
{ "output": "profit", "by": -500 }     its new value less its old one
{ "output": "tax", "equals": 0 }
{ "output": "cash", "moves": "up" }    or "down", or "no". "up" means that some period rises and none falls

A name stands for one cell, or for a row with one cell a period. Add "period": 1, 2, … or "last" to mean one of them; without it, every one is meant.

How to write them:
- 2 to ${MAX_NEW_SCENARIOS} scenarios, most important first: each relation that the brief states, then one for each main input. Give each something that must move, and where it is certain, something that must not.
- Names are short, in snake_case and in the brief's language, never like a cell (q1, fy27), and never just period, month, quarter or year. The builder must define exactly these, so use few, only for things that the brief names or plainly needs, and one meaning for each. Put the period in the name where it could be in doubt: monthly_rent, annual_revenue. Costs are positive numbers.
- Expect only what follows from the brief by arithmetic, whatever else the builder assumes. A ratio holds only where the result is wholly proportional to the input: with a second source of revenue, a fixed fee, a cap or rounding to whole units, say "moves". Tax, interest and losses carried forward bend profit and cash, so give those a direction, in the "last" period.
- Use "equals" or "by" only where the brief, or your own "set", gives every figure that goes into it. Work it out with care. It must agree to the last digit that you give.
- Leave the layout free. Never divide by zero, and never expect anything of text, dates or an input itself.

"proves" names what the user asked for that this scenario shows to hold in full. When it passes, the user is told that this is proved.
- Copy the user's words exactly: the shortest phrase that holds the whole wish. One wish an entry. Copy a listed ask whole.
- Never for the layout, a chart or the workbook as a whole. When in doubt, leave it out: [] is a good answer.`;

export const PROMPTS = {
  write: `${RULES}

Answer with { "scenarios": [ … ] }.`,
  revise: `${RULES}

The workbook exists, and the user has asked for a change. Its earlier scenarios stay, so that the change breaks nothing. Keep to their names. Answer with:
- "contradicted": only those earlier scenarios that cannot pass once the change is made, as when it alters a figure that an "equals" or "by" rests on. Give each as { "name": its exact name, "because": the words of the follow-up that rule it out, quoted exactly }. Usually there are none.
- "scenarios": one new one for each new input or relation, at most 3, and a corrected version of each contradicted one whose relation remains. None, if the change is one of looks.`,
  tooEasy:
    "A workbook without a formula would pass these, so they prove nothing. Write ones in which an input moves a result:",
};

/** A paragraph for the builder, or none without scenarios. */
export function scenarioGuidance(contract: WorkbookContract): string[] {
  const scenarios = scenariosOf(contract);
  if (scenarios.length === 0) return [];
  const inputs = new Set(scenarios.flatMap(({ change }) => change.map(({ input }) => input)));
  const outputs = new Set(scenarios.flatMap(({ expect }) => expect.map(({ output }) => output)));
  const lines = [
    "Code will change the built workbook's inputs, recompute it, and hold it to these scenarios.",
    `Use exactly these names: ${listOf([...inputs])} for inputs, and ${listOf([...outputs])} for results. A period is a cell of the named row, counted from 1.`,
    ...scenarios.map((scenario) => `- ${scenario.name}: ${scenarioInWords(scenario).join("; ")}.`),
    "You cannot change a scenario. If one contradicts the brief, do not bend the workbook to it: call workbook_dispute.",
  ];
  return [lines.join("\n")];
}
