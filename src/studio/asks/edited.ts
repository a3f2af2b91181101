import type { EditedAsks } from "../../core/ask.ts";
import type { Step } from "../../core/plan.ts";
import type { RevisionRow, StoredAsk } from "../../store/schema.ts";
import { contractsOf, mapContracts, releasedFrom } from "./clauses.ts";
import { asksOfContracts, named, stillInForce, withNewAsks } from "./list.ts";

/**
 * The asks and steps as the plan review leaves them. An ask that is removed or reworded takes its clauses with it, and
 * one whose clause was edited gives way. `changes` are for the receipt.
 */
export function withUsersEdits(
  { asks: before, number }: RevisionRow,
  reviewed: Step[],
  edited: EditedAsks = before,
): { steps: Step[]; asks: StoredAsk[]; changes: string[] } {
  const isAsItWas = (edit: EditedAsks[number], ask: StoredAsk) => edit.id === ask.id && edit.text === ask.text;
  const kept = before.filter((ask) => edited.some((edit) => isAsItWas(edit, ask)));
  const gone = before.filter((ask) => !kept.includes(ask));
  const steps = mapContracts(reviewed, (contract) => releasedFrom(gone, kept, contract));
  const standing = stillInForce(kept, contractsOf(steps));
  const written = edited
    .filter((edit) => !kept.some((ask) => isAsItWas(edit, ask)))
    .map(({ text }) => ({ text, quote: null }));
  const added = [...written, ...asksOfContracts(contractsOf(steps), [...standing.asks, ...written])];
  return {
    steps,
    asks: withNewAsks(standing.asks, added, number, []),
    changes: [
      ...gone.map((ask) => {
        const reworded = edited.find(({ id }) => id === ask.id);
        return `The user ${reworded ? `reworded the ask ${named(ask)} as ${named(reworded)}` : `removed the ask ${named(ask)}`}`;
      }),
      ...standing.changes,
    ],
  };
}
