import type { KnownAsk } from "../../core/ask.ts";
import { knownError } from "../../core/errors.ts";
import type { Receipt } from "../../core/receipt.ts";
import { sha256OfFile } from "../../store/hash.ts";
import type { PlannedDeliverable, StoredRequest } from "../../store/schema.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import { changedFilesIn } from "../changed-files.ts";
import { originalOf } from "../original.ts";

/** What a receipt says of the user's own file. Words may have been taken out of it so that nobody else reads them. */
export async function changesForReceipt(
  request: StoredRequest,
  stored: StoredFiles,
  { planned, asks, withOriginal }: { planned: PlannedDeliverable[]; asks: KnownAsk[]; withOriginal: boolean },
): Promise<Pick<Receipt, "original" | "changes">> {
  const original = originalOf(request);
  if (!original) return {};
  // A list that cannot be read is a finding of the checks, which the receipt must still be able to tell.
  const files = await changedFilesIn(stored, planned).catch((error) => {
    if (!knownError(error)) throw error;
    return [];
  });
  return {
    original: { path: original.name, sha256: await sha256OfFile(await stored.records.resolve(original.record)) },
    changes: files.flatMap(({ path, changes }) =>
      changes.map(({ lead, tail, grid, needs, before, sources, ...change }) => ({
        path,
        ...change,
        askText: asks.find(({ id }) => id === change.ask)?.text ?? null,
        ...(withOriginal && { before, sources }),
      })),
    ),
  };
}

/** With those that a follow-up withdrew, under which changes may still stand. */
export function asksIn({ asks, changes = [], revision }: Receipt): KnownAsk[] {
  const withdrawn = changes.flatMap(({ ask: id, askText: text }) =>
    text === null || asks.some((ask) => ask.id === id) ? [] : { id, text, quote: null, revision, inForce: false },
  );
  return [...asks.map((ask) => ({ ...ask, inForce: true })), ...withdrawn];
}
