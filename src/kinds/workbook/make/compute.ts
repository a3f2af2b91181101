import { listOfFirst } from "../../../core/words.ts";
import { addressOf, type Book, type Cell, keyOf } from "../../../formats/calc/book.ts";
import { calculate } from "../../../formats/calc/calculation.ts";
import { fault } from "../source/faults.ts";
import { extent } from "./formula/ranges.ts";
import { slotsIn } from "./layout/grid.ts";
import type { Plan } from "./layout/plan.ts";

const FIXES: Record<string, string> = {
  "#DIV/0!": "It divides by zero. Before the first period, prev is 0: guard it with IF.",
  "#N/A": "A look-up finds nothing. Spell what it seeks as the list does.",
  "#VALUE!": "It calculates with text, or with ranges of different lengths.",
  "#NUM!": "There is no such number. IRR needs flows of both signs.",
  "#REF!": "INDEX reaches beyond its range.",
};

export const namesOf = ({ ranges }: Plan) =>
  ranges.all
    .map((range) => ({ name: range.name, formula: extent(range) }))
    .sort((one, other) => (one.name < other.name ? -1 : 1));

/** Gives every formula its result. It throws with each line where an error or a cycle starts. */
export async function compute(plan: Plan): Promise<void> {
  const { grids, faults } = plan;
  const outcomes = await calculate(bookOf(plan));
  const worked = [...slotsIn(grids)].flatMap((placed) => {
    const outcome = outcomes.get(keyOf(placed));
    return outcome ? [{ ...placed, outcome, line: placed.slot.line ?? placed.line }] : [];
  });
  const told = new Set<number>();
  for (const { slot, outcome, line, label, ...place } of worked) {
    if (outcome.state === "value") slot.value = outcome.value;
    if (outcome.state === "value" || outcome.root !== keyOf(place) || told.has(line)) continue;
    told.add(line);
    const subject = `"${label}"${slot.at ? ` in ${slot.at}` : ""}`;
    if (outcome.state === "error")
      faults.add(
        line,
        fault(`${subject} gives ${outcome.error}.`, FIXES[outcome.error] ?? "Check the function's arguments."),
      );
    else if (outcome.state === "unknown")
      faults.add(line, fault(`${subject} ${outcome.reason}.`, "Write it another way."));
    else {
      const caught = worked.filter((other) => other.outcome.state === "cycle" && other.slot.role === "result");
      const labels = listOfFirst([...new Set(caught.map((other) => `"${other.label}"`))], 8);
      faults.add(
        line,
        fault(
          `${subject} depends on itself, which leaves ${labels} without a result.`,
          "Break the circle with prev, as with interest on the opening balance.",
        ),
      );
    }
  }
  faults.throwIfAny();
}

function bookOf(plan: Plan): Book {
  const sheets = plan.grids.map((grid) => {
    const cells = [...slotsIn([grid])]
      .filter(({ slot: { formula, value = "" } }) => formula || value !== "")
      .map(({ slot: { formula, value = null }, row, column }): Cell => ({ row, column, value, formula }));
    return { name: grid.name, cells: new Map(cells.map((cell) => [addressOf(cell), cell])) };
  });
  return { sheets, names: namesOf(plan), tables: [] };
}
