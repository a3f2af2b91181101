import { plural } from "../../../../core/words.ts";
import { integerOf, settingOf } from "../../../../formats/docx/markup.ts";
import { child, children, type Element } from "../../../../formats/ooxml/xml.ts";
import type { Effect } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { whereIs } from "./clauses.ts";
import { containerOf, create, isNamed, lookOf, membersOf } from "./elements.ts";
import { linesOf, lookLike, newParagraph } from "./insert.ts";
import type { Manuscript } from "./manuscript.ts";
import type { OperationOf } from "./operations.ts";
import { type Position, positionOf, settle } from "./targets.ts";
import { isStruck, MADE_BY, markBlock, type Pen, signed } from "./tracking.ts";

export function insertRow(manuscript: Manuscript, operation: OperationOf<"insert_row">, pen: Pen): Effect {
  const position = positionOf(manuscript, operation, "row");
  const { above, below, isFirst } = rowsAround(position);
  // A table's first row is its header, and its last often a total.
  const models = [isFirst ? undefined : above, below, above, position.anchor].filter((row) => row !== undefined);
  const model = models.find((row) => membersOf(row, "tc").length === operation.cells.length);
  if (!model) {
    const count = plural(membersOf(models[0], "tc").length, "cell");
    throw refusal(
      `A row there has ${count}, not ${operation.cells.length}.`,
      'Give the text of each, with "" for an empty one.',
    );
  }

  const continued = new Set(mergedColumnsOf(below, "continue"));
  const newCell = ({ cell, column }: { cell: Element; column: number }, at: number) => {
    const text = operation.cells[at] ?? "";
    const properties = lookOf(child(cell, "tcPr"), "vMerge") ?? create(model, "tcPr");
    if (continued.has(column)) {
      if (text.trim()) throw refusal(`Cell ${at + 1} of a row there is merged with the one above.`, 'Give "" for it.');
      const later = children(properties).find((one) => !isNamed(one, "cnfStyle", "tcW", "gridSpan", "hMerge"));
      properties.insertBefore(create(model, "vMerge"), later ?? null);
    }
    const look = lookLike(membersOf(cell, "p")[0]);
    return create(
      model,
      "tc",
      {},
      properties,
      linesOf(manuscript, text).map((line) => newParagraph(model, line, look, pen)),
    );
  };
  const [id = ""] = pen.changes;
  const places = settle(manuscript, id, position, () => {
    const properties = [
      lookOf(child(model, "tblPrEx")),
      lookOf(child(model, "trPr"), ...(model === below && !above ? [] : ["tblHeader"])),
    ];
    const row = signed(create(model, "tr", {}, properties, columnsOf(model).map(newCell)), MADE_BY, pen);
    markBlock(row, "ins", pen);
    return [row];
  });
  const row = manuscript.one(`${id}.r1`);
  const cells = membersOf(row, "tc").map((cell) => membersOf(cell, "p").map((one) => manuscript.textOf(one)));
  return {
    action: "insert",
    where: whereIs(manuscript, row),
    address: `${id}.r1`,
    before: "",
    after: manuscript.textOf(row),
    places: places.map((place) => ({ ...place, cells })),
    needs: [],
  };
}

export function rowsAround({ neighbour, side }: Pick<Position, "neighbour" | "side">) {
  const rows = membersOf(containerOf(neighbour), "tr");
  const at = rows.indexOf(neighbour) + (side === "after" ? 1 : 0);
  const [earlier, later] = [rows.slice(0, at), rows.slice(at)].map((some) => some.filter((row) => !isStruck(row)));
  return { above: earlier?.at(-1), below: later?.[0], isFirst: earlier?.length === 1 };
}

/** The columns in which a row starts a cell that spans several rows, or goes on with one. */
export function mergedColumnsOf(row: Element | undefined, how: "restart" | "continue"): number[] {
  return columnsOf(row)
    .filter(({ cell }) => child(cell, "tcPr", "vMerge") && (settingOf(cell, "tcPr", "vMerge") ?? "continue") === how)
    .map(({ column }) => column);
}

function columnsOf(row: Element | undefined): { cell: Element; column: number }[] {
  let next = integerOf(row, "trPr", "gridBefore") ?? 0;
  return membersOf(row, "tc").map((cell) => {
    const column = next;
    next += integerOf(cell, "tcPr", "gridSpan") ?? 1;
    return { cell, column };
  });
}
