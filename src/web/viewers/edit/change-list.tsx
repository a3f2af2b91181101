import { Undo2, X } from "lucide-react";
import { type MouseEvent, memo, useEffect, useRef } from "react";
import { ACTIONS, type ChangeGroup } from "../../../core/change-words.ts";
import type { ListedChange } from "../../../core/choice.ts";
import type { SourceNames } from "../../../core/source-names.ts";
import { formatNumber } from "../../../core/words.ts";
import { Button } from "../../ui/button.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { ChangeSources } from "./change-sources.tsx";
import { ChangeText } from "./change-text.tsx";
import { holdInView } from "./hold-in-view.ts";
import type { Verb } from "./use-choice.ts";

type Props = {
  groups: ChangeGroup[];
  current?: string;
  dropped: ReadonlySet<string>;
  /** The changes are to cells. */
  labelled: boolean;
  names: SourceNames;
  onShow(change: string): void;
  onCite(change: string): void;
  /** Left out where nothing can be chosen. */
  onChoose?(verb: Verb, ids: string[]): void;
};

export function ChangeList({ groups, current, dropped, labelled, names, onShow, onCite, onChoose }: Props) {
  const list = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the row is found by what `current` has drawn
  useEffect(() => {
    const opener = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (list.current?.contains(document.activeElement) && !opener?.parentElement?.contains(document.activeElement))
      opener?.focus({ preventScroll: true });
    return holdInView(opener?.parentElement);
  }, [current]);

  // One handler serves all rows, so that those which stay as they are need not be drawn again.
  function act({ target }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>("[data-act]");
    const { act: verb, id } = button?.dataset ?? {};
    if (!id) return;
    if (verb === "drop" || verb === "take") onChoose?.(verb, [id]);
    if (verb === "cite") onCite(id);
    onShow(id);
  }

  const entry = current ?? groups[0]?.changes[0]?.id;
  return (
    <Scroller className="change-list" label="Changes" tabIndex={-1} ref={list} onClick={act}>
      {groups.map(({ ask, text, changes }) => {
        const taken = changes.filter(({ id }) => !dropped.has(id)).length;
        const [verb, word] = taken > 0 ? (["drop", "Drop all"] as const) : (["take", "Take all"] as const);
        const ids = changes.map(({ id }) => id);
        return (
          <div key={ask} className="change-group">
            <header>
              <h3 title={text}>{text}</h3>
              <span className="measure">
                {taken < changes.length && `${formatNumber(taken)} of `}
                {formatNumber(changes.length)}
              </span>
              {onChoose && changes.length > 1 && (
                <Button variant="quiet" aria-label={`${word}: ${text}`} onClick={() => onChoose(verb, ids)}>
                  {word}
                </Button>
              )}
            </header>
            <ol>
              {changes.map((change) => (
                <ChangeRow
                  key={change.id}
                  change={change}
                  labelled={labelled}
                  names={names}
                  isCurrent={change.id === current}
                  isEntry={change.id === entry}
                  isDropped={dropped.has(change.id)}
                  canChoose={Boolean(onChoose)}
                />
              ))}
            </ol>
          </div>
        );
      })}
    </Scroller>
  );
}

type RowProps = Pick<Props, "labelled" | "names"> &
  Record<"isCurrent" | "isEntry" | "isDropped" | "canChoose", boolean> & { change: ListedChange };

/** Tab stops only at one row, and the arrows go from there. */
const ChangeRow = memo(({ change, labelled, names, isCurrent, isEntry, isDropped, canChoose }: RowProps) => {
  const { id, where, action } = change;
  const tabIndex = isEntry ? 0 : -1;
  const isPending = isDropped !== change.dropped;
  const state = isPending ? (isDropped ? "To be dropped" : "To be taken") : isDropped && "Dropped";
  return (
    <li className="change" data-dropped={isDropped}>
      <button
        type="button"
        className="change-opener"
        data-act="show"
        data-id={id}
        aria-current={isCurrent}
        tabIndex={tabIndex}
      >
        <span className="change-head">
          <strong className="clip">{where}</strong>
          <span className="measure" data-tone={isPending ? "live" : undefined}>
            {id} · {state || ACTIONS[action]}
          </span>
        </span>
        <ChangeText change={change} labelled={labelled} />
      </button>
      {canChoose && (
        <Button
          variant="quiet"
          icon={isDropped ? Undo2 : X}
          data-act={isDropped ? "take" : "drop"}
          data-id={id}
          aria-label={`${isDropped ? "Take" : "Drop"} ${id}: ${where}`}
          tabIndex={tabIndex}
        >
          {isDropped ? "Take" : "Drop"}
        </Button>
      )}
      <ChangeSources change={change} names={names} tabIndex={tabIndex} />
    </li>
  );
});
