import { type GridCell, isRich, type Marks, type RichCell, type Span } from "../content/content.ts";
import { formatted } from "../ooxml/number-format.ts";
import { textOfCell } from "../table.ts";
import { type RichText, unescaped } from "./strings.ts";
import type { Style } from "./styles.ts";

/** A cell as the file writes it. `value` is the text of its `v`. */
export type WrittenCell = { type: string; style: Style | undefined; value: string; inline: RichText };

const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d(?::\d\d)?)?[\d.]*Z?$/;
/** A format whose section for text is empty, such as `;;;`. */
const HIDES_TEXT = /^[^;]*;[^;]*;[^;]*;$/;

export function cellOfWritten({ type, style, value, inline }: WrittenCell, strings: RichText[]): GridCell {
  if (type === "inlineStr") return textCell(inline || unescaped(value).trim(), style);
  if (value === "") return textCell(inline, style);
  switch (type) {
    case "s":
      return textCell(strings[Number(value)] ?? "", style);
    case "str":
      return textCell(unescaped(value).trim(), style);
    case "e":
      return marked(value, style?.marks);
    case "b":
      return marked(value === "1" || value === "true" ? "TRUE" : "FALSE", style?.marks);
    case "d":
      return marked(momentOf(value), style?.marks);
    default:
      return Number.isFinite(Number(value))
        ? marked(numberCell(Number(value), style), style?.marks)
        : textCell(value, style);
  }
}

export function withMore(cell: GridCell, more: Partial<RichCell>): RichCell {
  if (isRich(cell)) return { ...cell, ...more };
  return { shown: textOfCell(cell), ...(typeof cell === "number" && { stored: cell }), ...more };
}

function numberCell(value: number, style: Style | undefined): GridCell {
  if (!style?.format) return value;
  const { shown, exact, stored, unit, scale = 1 } = style.format(value);
  if (shown === "" && value !== 0) return withMore(value, { hidden: true });
  if (shown === exact && shown === textOfCell(stored)) return stored;
  return { shown, stored, ...(exact !== shown && { exact }), ...(unit && { unit }), ...(scale !== 1 && { scale }) };
}

function textCell(text: RichText, style: Style | undefined): GridCell {
  if (text === "") return null;
  const cell =
    typeof text === "string"
      ? marked(formatted(text, style?.code ?? "") || text, style?.marks)
      : runsCell(text, style?.marks);
  return style?.format && HIDES_TEXT.test(style.code) ? withMore(cell, { hidden: true }) : cell;
}

function runsCell(runs: Span[], marks: Marks | undefined): RichCell {
  return { shown: [{ type: "paragraph", inlines: runs.map((run) => ({ ...marks, ...run })) }] };
}

function marked(cell: GridCell, marks: Marks | undefined): GridCell {
  if (!marks) return cell;
  const { shown, exact, ...rest } = withMore(cell, {});
  return { ...rest, ...runsCell([{ type: "text", text: exact ?? String(shown) }], marks) };
}

function momentOf(value: string): string {
  const [, day = "", time] = ISO_MOMENT.exec(value) ?? [];
  // A time of day is stored as a moment on the day before the calendar starts.
  if (time && (!day || day.startsWith("1899-12-3"))) return time;
  return day ? `${day} ${time ?? ""}`.replace(/ (?:00:00(?::00)?)?$/, "") : value;
}
