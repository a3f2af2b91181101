import { useEffect, useMemo, useState } from "react";
import { droppedAfter, droppedAmong } from "../../../core/change-needs.ts";
import type { ChangeSet, ListedChange } from "../../../core/choice.ts";
import { useAction } from "../../client/use-action.ts";
import { useUnsent } from "../../ui/use-unsent.ts";

export type Verb = "drop" | "take";
type Pending = Record<Verb, string[]>;

/** The changes that the last step took along, because of what they need. */
export type Along = { verb: Verb; count: number; others: ListedChange[] };

const NOTHING: Pending = { drop: [], take: [] };

export type ChoiceState = ReturnType<typeof useChoice>;

/**
 * What the user has taken and dropped, and not yet applied. It is kept as ids, so it outlives a reload, and still
 * holds when another tab or a follow-up has made a newer revision. An earlier revision has none.
 */
export function useChoice(projectId: string, { path, revision, changes }: ChangeSet, isNewest: boolean) {
  const [kept, keep, forget] = useUnsent(`choice:${projectId}:${path}`, NOTHING);
  const [along, setAlong] = useState<Along>();
  const action = useAction(projectId, "/changes", { inline: true, onDone: () => setAlong(undefined) });
  const wished = isNewest ? kept : NOTHING;
  const dropped = useMemo(() => droppedAfter(changes, droppedAmong(changes), wished), [changes, wished]);
  const pending = pendingFor(changes, dropped);
  const isPending = pending.drop.length + pending.take.length > 0;

  // It is forgotten when the list shows it and not when it is sent, or the old list would flash in between.
  useEffect(() => {
    if (wished !== NOTHING && !isPending) forget();
  });

  function choose(verb: Verb, ids: string[]): void {
    const next = droppedAfter(changes, dropped, { [verb]: ids });
    const others = changes.filter(({ id }) => next.has(id) !== dropped.has(id) && !ids.includes(id));
    setAlong(others.length > 0 ? { verb, count: ids.length, others } : undefined);
    keep(pendingFor(changes, next));
    action.reset();
  }

  return {
    dropped,
    pending,
    isPending,
    along,
    choose,
    error: action.error,
    isSending: action.isPending,
    apply: () => action.mutate({ path, base: revision, ...pending }),
    reset() {
      forget();
      setAlong(undefined);
      action.reset();
    },
  };
}

function pendingFor(changes: ListedChange[], dropped: ReadonlySet<string>): Pending {
  const turned = changes.filter((change) => change.dropped !== dropped.has(change.id)).map(({ id }) => id);
  return { drop: turned.filter((id) => dropped.has(id)), take: turned.filter((id) => !dropped.has(id)) };
}
