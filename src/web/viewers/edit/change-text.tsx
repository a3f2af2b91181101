import { snippetOf } from "../../../core/change-snippet.ts";
import type { ListedChange } from "../../../core/choice.ts";
import { formatNumber, truncate } from "../../../core/words.ts";

const MAX_CELLS = 6;

/** A change's old and new words. With `labelled`, what stands around them is a cell's labels, and no sentence. */
export function ChangeText({ change, labelled }: { change: ListedChange; labelled?: boolean }) {
  const { action, grid } = change;
  if (action === "comment") {
    return (
      <>
        {change.before && <q className="change-subject">{truncate(change.before, 90)}</q>}
        <span className="change-words" dir="auto">
          {truncate(change.after, 400)}
        </span>
      </>
    );
  }
  const cells = grid ? changedCells(grid) : [];
  if (cells.length > 0) {
    return (
      <span className="change-cells">
        {cells.slice(0, MAX_CELLS).map(({ key, label, before, after }) => (
          <span key={key}>
            <span className="clip muted">{label}</span>
            <span>
              <Swap before={truncate(before, 80)} after={truncate(after, 80)} />
            </span>
          </span>
        ))}
        {cells.length > MAX_CELLS && <span className="muted">and {formatNumber(cells.length - MAX_CELLS)} more</span>}
      </span>
    );
  }
  if (action === "move") return <span className="change-words">{truncate(change.after || change.before, 160)}</span>;
  const { lead, before, after, tail } = snippetOf(labelled ? { before: change.before, after: change.after } : change);
  return (
    <>
      {labelled && <span className="clip hint">{[change.lead, change.tail].filter(Boolean).join(" · ")}</span>}
      <span className="change-words" dir="auto">
        <span className="muted">{lead}</span>
        <Swap before={before} after={after} />
        <span className="muted">{tail}</span>
      </span>
    </>
  );
}

export function Swap({ before, after }: { before: string; after: string }) {
  return (
    <>
      {before && <del>{before}</del>}
      {after && <ins>{after}</ins>}
    </>
  );
}

/** Cells are paired by their labels, so that a new row does not make all those after it differ. */
function changedCells({ before, after }: NonNullable<ListedChange["grid"]>) {
  const cellsOf = ([header = [], ...rows]: string[][]) =>
    new Map(
      rows.flatMap(([label = "", ...values], row) => {
        const nth = rows.slice(0, row).filter(([other]) => other === label).length;
        return values.map((value, column) => {
          const labels = [label, header[column + 1]];
          return [JSON.stringify([...labels, nth]), { label: labels.filter(Boolean).join(" · "), value }] as const;
        });
      }),
    );
  const [old, next] = [cellsOf(before), cellsOf(after)];
  return [...new Map([...old, ...next])]
    .map(([key, { label }]) => ({ key, label, before: old.get(key)?.value ?? "", after: next.get(key)?.value ?? "" }))
    .filter((cell) => cell.before !== cell.after);
}
