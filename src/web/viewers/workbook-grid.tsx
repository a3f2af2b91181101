import { type CSSProperties, type KeyboardEvent, type MouseEvent, memo, useEffect, useRef } from "react";
import { sum } from "../../core/sum.ts";
import type { CellView, Look, SheetView } from "../../kinds/workbook/spec/view.ts";
import { reveal } from "../ui/scroller.tsx";
import type { Tone } from "../ui/status.tsx";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-20, 0],
  PageDown: [20, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const PIXELS = { character: 7.5, rowNumbers: 44, row: 26 };

type Shown = { sheet: SheetView; looks: Look[]; showsFormulas: boolean };
type Props = Shown & { address: string; tones: Map<string, Tone>; onChoose(address: string): void };

/** A sheet as a spreadsheet shows it. `address` is the chosen cell, and `tones` mark the cells with findings. */
export function SheetGrid({ address, tones, onChoose, ...shown }: Props) {
  const { sheet } = shown;
  const table = useRef<HTMLTableElement>(null);
  const widths = widthsOf(shown);
  useEffect(() => reveal(table.current?.querySelector('[aria-selected="true"]')), []);

  function choose({ target }: MouseEvent) {
    const chosen = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (chosen) onChoose(chosen);
  }
  function move(event: KeyboardEvent) {
    const [step, from] = [STEPS[event.key], event.target as HTMLTableCellElement];
    if (!step || !from.dataset.cell) return;
    event.preventDefault();
    const within = (place: number, count: number) => Math.max(1, Math.min(count, place));
    const row = within((from.parentElement as HTMLTableRowElement).rowIndex + step[0], sheet.rows.length);
    const next = table.current?.rows[row]?.cells[within(from.cellIndex + step[1], sheet.columns.length)];
    next?.focus();
    if (next?.dataset.cell) onChoose(next.dataset.cell);
  }

  if (sheet.rows.length === 0) return null;
  const rowOf = (cell: string) => Number(cell.replace(/\D/g, "")) - 1;
  const entry = rowOf(address) >= 0 && rowOf(address) < sheet.rows.length ? address : "A1";
  return (
    <table
      ref={table}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its cells are chosen, by pointer and by key
      role="grid"
      aria-label={sheet.name}
      aria-readonly
      onClick={choose}
      onKeyDown={move}
      style={{ width: PIXELS.rowNumbers + sum(widths) }}
    >
      <thead>
        <tr>
          <td style={{ width: PIXELS.rowNumbers }} />
          {sheet.columns.map(({ letters }, column) => (
            <th key={letters} scope="col" style={{ width: widths[column], ...frozenAt(shown, widths, -1, column) }}>
              {letters}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheet.rows.map((_, row) => (
          <Row
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its number
            key={row}
            {...shown}
            row={row}
            widths={widths.join()}
            chosen={rowOf(address) === row ? address : ""}
            entry={rowOf(entry) === row ? entry : ""}
            tones={[...tones.keys()].some((cell) => rowOf(cell) === row) ? tones : undefined}
          />
        ))}
      </tbody>
    </table>
  );
}

/** `entry` is the cell that the Tab key reaches. Only rows that hold it, or a finding, are drawn again on a move. */
type RowProps = Shown & { row: number; widths: string; chosen: string; entry: string; tones?: Map<string, Tone> };

const Row = memo(function Row({ row, widths, chosen, entry, tones, ...shown }: RowProps) {
  const { sheet, looks, showsFormulas } = shown;
  const cells = sheet.rows[row] ?? [];
  const pixels = widths.split(",").map(Number);
  return (
    <tr>
      <th scope="row" style={frozenAt(shown, pixels, row, -1)}>
        {row + 1}
      </th>
      {cells.map((cell, column) => {
        const address = `${sheet.columns[column]?.letters}${row + 1}`;
        const formula = showsFormulas ? cell.formula : undefined;
        const overruns = cell.value === undefined && !formula && cell.text !== "" && !cells[column + 1]?.text;
        return (
          // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, it is a grid cell
          <td
            key={address}
            data-cell={address}
            data-tone={tones?.get(address)}
            data-overruns={overruns || undefined}
            aria-selected={address === chosen}
            tabIndex={address === entry ? 0 : -1}
            style={{ ...styleOf(cell, looks[cell.look], formula), ...frozenAt(shown, pixels, row, column) }}
          >
            <span>{formula ?? cell.text}</span>
          </td>
        );
      })}
    </tr>
  );
});

function widthsOf({ sheet, showsFormulas }: Shown): number[] {
  return sheet.columns.map(({ width }, column) => {
    const formulas = showsFormulas ? sheet.rows.map((row) => row[column]?.formula?.length ?? 0) : [];
    return Math.round(PIXELS.character * Math.max(width, Math.min(48, Math.max(0, ...formulas) + 3)));
  });
}

function styleOf({ value }: CellView, look: Look | undefined, formula: string | undefined): CSSProperties {
  return {
    color: look && `#${look.ink}`,
    backgroundColor: look?.fill && `#${look.fill}`,
    fontWeight: look?.bold ? 600 : undefined,
    fontStyle: look?.italic ? "italic" : undefined,
    fontFamily: formula && "var(--mono)",
    boxShadow: look?.ruled ? "inset 0 1px currentColor" : undefined,
    textAlign: formula ? "left" : (look?.align ?? (value === undefined ? "left" : "right")),
    textIndent: look?.align === "left" ? `${look.indent}ch` : undefined,
    whiteSpace: look?.wraps ? "pre-wrap" : undefined,
  };
}

/** Where a frozen cell sticks. Row and column -1 are the sheet's numbers and letters. */
function frozenAt({ sheet: { frozen } }: Shown, widths: number[], row: number, column: number) {
  const [inRows, inColumns] = [row < frozen.rows, column < frozen.columns];
  if (!inRows && !inColumns) return {};
  const left = column < 0 ? 0 : PIXELS.rowNumbers + sum(widths.slice(0, column));
  return {
    position: "sticky",
    top: inRows ? (row + 1) * PIXELS.row : undefined,
    "--left": inColumns ? `${left}px` : undefined,
    zIndex: (inRows ? 3 : 0) + (inColumns ? 2 : 0),
  } as CSSProperties;
}
