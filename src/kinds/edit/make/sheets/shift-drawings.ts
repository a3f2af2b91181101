import { attribute, child, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import { elementPattern } from "../../addresses/sheets/markup.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { parentOf } from "./elements.ts";
import type { Shift } from "./shift.ts";

const VML_SHAPE = elementPattern("shape", "g");
const VML_ANCHOR = /(<(?:\w+:)?Anchor>)([^<]*)/;
/** An anchor lists the left column, the top row, the right column and the bottom row, each with an offset. */
const ANCHOR_PLACES = { columns: [0, 4], rows: [2, 6] };

/** Moves charts, pictures, controls and the boxes of comments with their cells, as far as each is set to. */
export function shiftDrawings(workbook: EditedWorkbook, shift: Shift): void {
  const { sheet } = shift;
  const drawings = workbook.related(sheet.part, "drawing").map((part) => workbook.xml(part));
  for (const from of [workbook.worksheet(sheet).root, ...drawings].flatMap((root) => descendants(root, "from"))) {
    const anchor = parentOf(from);
    if (anchor && attribute(anchor, "editAs") !== "absolute") shiftAnchor(workbook, anchor, shift);
  }
  for (const part of workbook.related(sheet.part, "vmlDrawing"))
    workbook.rewrite(part, (vml) => vml.replace(VML_SHAPE, (shape) => shiftedShape(shape, shift)));
}

function shiftAnchor(workbook: EditedWorkbook, anchor: Element, shift: Shift): void {
  const [from, to] = ["from", "to"].map((end) => child(anchor, end, shift.axis === "rows" ? "row" : "col"));
  if (!from) return;
  const [first, last] = [Number(from.textContent), Number((to ?? from).textContent)];
  const stretches = anchor.localName === "twoCellAnchor" && (attribute(anchor, "editAs") ?? "twoCell") === "twoCell";
  const wouldVanish = shift.deletes(first) && shift.line(last) === shift.line(first);
  if (wouldVanish)
    workbook.notes.add(
      `A picture or chart on ${shift.sheet.name} stood on deleted cells. It is kept, on the next ones.`,
    );
  from.textContent = String(shift.line(first));
  if (to) to.textContent = String(stretches && !wouldVanish ? shift.line(last) : last + shift.line(first) - first);
}

/** A comment's box goes as far as its cell, and goes away with it. */
function shiftedShape(shape: string, shift: Shift): string {
  const cell = new RegExp(`(<(?:\\w+:)?${shift.axis === "rows" ? "Row" : "Column"}>\\s*)(\\d+)`);
  const places = ANCHOR_PLACES[shift.axis];
  const own = cell.exec(shape)?.[2];
  if (own !== undefined && shift.deletes(Number(own))) return "";
  const first = Number(VML_ANCHOR.exec(shape)?.[2]?.split(",")[places[0] ?? 0] ?? 0);
  const line = Number(own ?? first);
  const by = Math.max(shift.line(line) - line, -first);
  let place = 0;
  const moved = (number: string) => (places.includes(place++) ? String(Number(number) + by) : number);
  return shape
    .replace(cell, (_, tag: string) => tag + shift.line(line))
    .replace(VML_ANCHOR, (_, tag: string, numbers: string) => tag + numbers.replace(/-?\d+/g, moved));
}
