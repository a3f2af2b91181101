import type { Spot } from "../../core/ledger.ts";
import { cellsOfLine, type Passage } from "../../core/source.ts";
import { reveal } from "../ui/scroller.tsx";
import { Marked } from "./marked.tsx";

/** More columns than this seldom fit a panel or a phone. */
const FEW_COLUMNS = 3;
/** Any line but the rule that Markdown puts under a header. */
const ROW = /^(?!\|(?: ?:?-{3,}:? ?\|)+$).+/gm;

type Props = Pick<Passage, "text" | "highlight"> & { spot?: Spot };

/** A stored table. A cited cell keeps its labels in view, and a wide cited row is also set out downwards. */
export function StoredRows({ text, highlight, spot }: Props) {
  const rows = [...text.matchAll(ROW)].map(({ 0: line, index }) => {
    const cells = cellsOfLine(line);
    return { key: index, cells, cited: citedColumns(line, index, highlight) };
  });
  const header = rows[0]?.cells ?? [];
  const [only, ...more] = rows.filter(({ cited }) => cited.length > 0);
  if (only && spot && only.cited.length > 1) {
    const holding = only.cited.filter((column) => only.cells[column]?.includes(spot.stated));
    const meant = holding.find((column) => header[column] === spot.column) ?? holding[0];
    if (meant !== undefined) only.cited = [meant];
  }
  const column = more.length === 0 && only?.cited.length === 1 ? only.cited[0] : undefined;
  const isSetOut = only && only !== rows[0] && more.length === 0 && only.cited.length > FEW_COLUMNS;
  const isNumeric = header.map((_, at) =>
    rows.slice(1).some(({ cells }) => /^[-−\p{Sc}]*[\d.,:]+%?$/u.test(cells[at] ?? "")),
  );

  return (
    <>
      {isSetOut && (
        <dl className="cited-row" ref={reveal}>
          {only.cited.map((at) => (
            <div key={at}>
              <dt>
                <Marked text={header[at] ?? ""} />
              </dt>
              <dd>
                {only.cells[at] && (
                  <mark>
                    <Marked text={only.cells[at]} />
                  </mark>
                )}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {!(isSetOut && rows.length === 2) && (
        <table>
          <tbody>
            {rows.map((row, index) => (
              <tr key={row.key} data-cited={row.cited.length > 0 || undefined}>
                {row.cells.map((cell, at) => {
                  const Cell = index === 0 && cell && rows.length > 1 ? "th" : "td";
                  const isMarked = !isSetOut && cell !== "" && row.cited.includes(at);
                  const isFirst = row === only && at === only.cited[0] && !isSetOut;
                  return (
                    <Cell
                      // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its column
                      key={at}
                      data-numeric={at > 0 && isNumeric[at]}
                      data-cited={at === column || undefined}
                      ref={isFirst ? revealCell : undefined}
                    >
                      {isMarked ? (
                        <mark>
                          <Marked text={cell} />
                        </mark>
                      ) : (
                        <Marked text={cell} />
                      )}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** Scrolls by whole columns: under the row's label, what was left of 4330000 would read as a number of its own. */
function revealCell(cell: HTMLTableCellElement | null): void {
  const scroller = cell?.closest(".scroller");
  const [label, ...others] = cell?.closest("tr")?.cells ?? [];
  if (!cell || !scroller || !label) return;
  reveal(cell);
  const room = scroller.clientWidth - label.offsetWidth;
  const first = others.find(({ offsetLeft }) => cell.offsetLeft + cell.offsetWidth - offsetLeft <= room) ?? cell;
  const left = cell === label ? 0 : first.offsetLeft - label.offsetWidth;
  // The last columns can be scrolled that far only with room behind them.
  cell
    .closest("table")
    ?.style.setProperty(
      "border-right",
      `${Math.max(0, left + scroller.clientWidth - scroller.scrollWidth)}px solid transparent`,
    );
  scroller.scrollLeft = left;
}

function citedColumns(line: string, offset: number, highlight: Passage["highlight"]): number[] {
  let start = offset + "| ".length;
  return line
    .slice(2, -2)
    .split(" | ")
    .flatMap((cell, column) => {
      const isCited = highlight !== null && highlight.start < start + cell.length && start < highlight.end;
      start += cell.length + " | ".length;
      return isCited ? column : [];
    });
}
