import { HEADINGS } from "../../source/lines.ts";
import type { List, ListRow } from "../../source/model.ts";
import type { Grid, Slot } from "./grid.ts";
import type { Plan } from "./plan.ts";

/** Sets a list from the sheet's first column, and returns the row of its header. */
export function layOutList(list: List, grid: Grid, plan: Plan): number {
  const { columns, rows, totals, line } = list;
  const [sheet, top] = [grid.name, grid.rows.length];
  const isFigures = (at: number) =>
    columns[at]?.formula !== undefined ||
    rows.some(({ cells: { [at]: cell } }) => cell && ("formula" in cell || typeof cell.value === "number"));
  const wordsIn = (at: number) => (columns[at]?.isRemark && at === columns.length - 1 ? "remark" : "label");
  const headingOf = (label: string) =>
    HEADINGS.source.test(label) ? plan.words.source : HEADINGS.note.test(label) ? plan.words.note : label;
  grid.rows.push({
    kind: "header",
    line,
    slots: columns.map(({ label }, at) => ({ role: isFigures(at) ? "result" : wordsIn(at), value: headingOf(label) })),
  });
  for (const [column, { name, label, unit }] of columns.entries())
    if (name) plan.define({ sheet, row: top + 1, column, along: list, name, label, unit, line });

  function slotsOf({ cells, line }: ListRow, index: number): Slot[] {
    const [row, isRecord] = [grid.rows.length, index < rows.length];
    const site = { sheet, index, along: isRecord ? list : undefined };
    const label = String(cells.flatMap((cell) => (cell && "value" in cell ? cell.value : []))[0] ?? "");
    return columns.map((measure, column): Slot => {
      const cell = cells[column];
      if (cell && "formula" in cell) {
        if (cell.name) plan.define({ sheet, row, column, name: cell.name, label, unit: measure.unit, line });
        return { role: "result", measure, working: () => plan.formula(cell.formula, site) };
      }
      const { formula, name } = measure;
      if (isRecord && formula)
        return { role: "result", measure, line: list.line, working: () => plan.formula(formula, site) };
      const role = !isFigures(column) || !isRecord ? wordsIn(column) : name ? "input" : "result";
      return { role, measure, value: cell?.value, format: cell?.format, input: cell };
    });
  }
  for (const [index, row] of [...rows, ...totals].entries()) {
    const emphasis = index === rows.length || (index > rows.length && row.isBold) ? "total" : undefined;
    grid.rows.push({ kind: "item", line: row.line, emphasis, slots: slotsOf(row, index) });
  }
  return top;
}
