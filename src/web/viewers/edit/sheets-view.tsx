import "./sheets.css";
import { Fragment, memo, use } from "react";
import { plural } from "../../../core/words.ts";
import type { Cell, CellPair, Line, SheetPair, SheetPairs } from "../../../kinds/edit/spec/before-and-after.ts";
import { Empty } from "../../ui/empty.tsx";
import { placeOf } from "./canvas.tsx";
import { ReviewContext, type Side } from "./review-context.ts";

type Paired = Pick<Line, "before" | "after">;

const isOn = (side: Side) => (line: Paired) => side === "changes" || line[side] !== undefined;
const nameOn = (side: Side, { before, after }: Paired) => (side === "before" ? before : (after ?? before));
const keyOf = ({ before, after }: Paired) => `${before}:${after}`;

function lookOn(side: Side, { before, after }: Paired) {
  if (side !== "changes") return undefined;
  return before === undefined ? "inserted" : after === undefined ? "deleted" : undefined;
}

export const SheetsView = memo(({ book: { sheets } }: { book: SheetPairs }) => {
  const { side, byId, dropped } = use(ReviewContext);
  const isPending = [...byId.values()].some((change) => change.dropped !== dropped.has(change.id));
  const shown = sheets.filter(isOn(side));
  if (shown.length === 0)
    return (
      <Empty title={sheets.length === 0 ? "Every cell is as it was" : "Only whole sheets were added or removed"} />
    );
  return (
    <div className="sheet-pairs">
      {shown.map((sheet) => (
        <SheetView key={keyOf(sheet)} sheet={sheet} side={side} />
      ))}
      {side === "changes" && (
        <p className="hint row wrap">
          <span className="swatch" data-cell="changed" /> Changed
          <span className="swatch" data-cell="followed" /> Follows from a change
          {isPending && <span className="recomputed">Rows and results follow your choice once you apply it.</span>}
        </p>
      )}
    </div>
  );
});

const SheetView = memo(({ sheet, side }: { sheet: SheetPair; side: Side }) => {
  const look = lookOn(side, sheet);
  const columns = sheet.columns.map((column, index) => ({ ...column, index })).filter(isOn(side));
  const isRenamed = side === "changes" && !look && sheet.before !== sheet.after;
  return (
    <div className="sheet-pair">
      <header className="row" {...placeOf(sheet.changes)}>
        <h3 className="clip">{nameOn(side, sheet)}</h3>
        {look && (
          <span className="tag" data-tone={look === "inserted" ? "good" : "bad"}>
            {look === "inserted" ? "Added" : "Removed"}
          </span>
        )}
        {isRenamed && <span className="hint clip">was {sheet.before}</span>}
      </header>
      {sheet.rows.length === 0 ? (
        <p className="hint">{look ? "It has no cells." : "Its cells are as they were."}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <div className="sheet-grid" tabIndex={0} data-scrolls-sideways>
          <table aria-label={nameOn(side, sheet)}>
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th
                    key={column.index}
                    scope="col"
                    data-look={lookOn(side, column)}
                    data-after-gap={column.skipped > 0}
                    {...placeOf(column.changes)}
                  >
                    {nameOn(side, column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {sheet.rows.filter(isOn(side)).map((row) => (
                <Fragment key={keyOf(row)}>
                  {row.skipped > 0 && (
                    <tr className="gap">
                      <td colSpan={columns.length + 1}>{plural(row.skipped, "row")} not shown</td>
                    </tr>
                  )}
                  <tr data-look={lookOn(side, row)} {...placeOf(row.changes)}>
                    <th scope="row">{nameOn(side, row)}</th>
                    {columns.map(({ index, skipped }) => (
                      <CellView key={index} pair={row.cells[index] ?? {}} side={side} isAfterGap={skipped > 0} />
                    ))}
                  </tr>
                </Fragment>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {sheet.unshown > 0 && (
        <p className="hint">
          {plural(sheet.unshown, "more cell differs", "more cells differ")}. The file has them all.
        </p>
      )}
    </div>
  );
});

function CellView({ pair, side, isAfterGap }: { pair: CellPair; side: Side; isAfterGap: boolean }) {
  const { before, changes } = pair;
  const review = changes && use(ReviewContext);
  const isDropped = changes?.every((id) => review?.dropped.has(id));
  // A change that is still in the file, and is to be dropped, is shown as undone.
  const after = isDropped && changes?.some((id) => !review?.byId.get(id)?.dropped) ? before : pair.after;
  const differs = before?.shown !== after?.shown || before?.formula !== after?.formula;
  const state =
    changes && !isDropped ? "changed" : differs && before && after ? "followed" : isDropped ? "dropped" : undefined;
  const [old, next] = side === "changes" ? [before, after] : side === "before" ? [before, before] : [after, after];
  return (
    <td
      data-cell={side === "changes" ? state : undefined}
      data-numeric={(next ?? old)?.isNumber}
      data-after-gap={isAfterGap}
      title={next?.formula && `=${next.formula}`}
      {...placeOf(changes)}
    >
      <Both before={old?.shown} after={next?.shown} />
      {(changes || differs) && (old?.formula || next?.formula) && (
        <code>
          <Both before={formulaOf(old)} after={formulaOf(next)} />
        </code>
      )}
    </td>
  );
}

const formulaOf = (cell: Cell | undefined) => cell?.formula && `=${cell.formula}`;

function Both({ before, after }: { before?: string; after?: string }) {
  if (before === after) return <span dir="auto">{after}</span>;
  return (
    <>
      {before && <del dir="auto">{before}</del>}
      {after && <ins dir="auto">{after}</ins>}
    </>
  );
}
