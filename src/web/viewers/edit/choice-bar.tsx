import { formatNumber, listOfFirst, plural } from "../../../core/words.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import type { Along, ChoiceState } from "./use-choice.ts";

type Props = { choice: ChoiceState; isLive: boolean; onApply(): void };

/** The foot of the list: the keys, or a choice that waits to be applied. */
export function ChoiceBar({ choice, isLive, onApply }: Props) {
  const { pending, isPending, along, error, isSending, reset } = choice;
  const counts = (["drop", "take"] as const)
    .filter((verb) => pending[verb].length > 0)
    .map((verb) => `${formatNumber(pending[verb].length)} to ${verb}`);
  return (
    <footer className="choice-bar" data-pending={isPending}>
      <div role="status">{along && <Notice tone="warn">{alongInWords(along)}</Notice>}</div>
      <ErrorNotice error={error} />
      {isPending ? (
        <div className="row">
          <p className="grow two-lines" role="status">
            <strong>{counts.join(", ")}</strong>
            <span className="hint">{isLive ? "Kept until the run has ended" : "A new revision, at no cost"}</span>
          </p>
          <Button variant="quiet" onClick={reset}>
            Reset
          </Button>
          <Button variant="primary" busy={isSending} disabled={isLive} title="Ctrl or ⌘ Enter" onClick={onApply}>
            Apply
          </Button>
        </div>
      ) : (
        <p className="hint wide-only">
          <kbd>J</kbd> <kbd>K</kbd> step · <kbd>D</kbd> drop · <kbd>T</kbd> take · <kbd>Shift</kbd> whole ask
        </p>
      )}
    </footer>
  );
}

function alongInWords({ verb, count, others }: Along): string {
  const named = listOfFirst(
    others.map(({ id, where }) => `${id} (${where})`),
    3,
  );
  const [many, it] = [others.length > 1, count > 1 ? "them" : "it"];
  const more = plural(others.length, "more change");
  return verb === "drop"
    ? `${more} ${many ? "need" : "needs"} ${it}, and ${many ? "are" : "is"} dropped too: ${named}.`
    : `${more} ${many ? "are" : "is"} needed for ${it}, and taken too: ${named}.`;
}
